package store

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/maintnotifications"
)

// Mode is a Redis topology.
type Mode string

// The values of --redis-mode.
const (
	Single   Mode = "single"
	Sentinel Mode = "sentinel"
	Cluster  Mode = "cluster"
)

const (
	// RESP3 would only add a check for push messages to every reply.
	protocol    = 2
	dialTimeout = time.Second
	dialTries   = 2
)

// connect returns a client, a description of where it points that holds no secret, and its database number.
func connect(cfg Config) (client redis.UniversalClient, where string, database int, err error) {
	defer func() {
		// A url.Error quotes the whole URL, password included.
		if _, quotesURL := errors.AsType[*url.Error](err); quotesURL {
			err = errors.New("it is not a URL; write redis://[user:password@]host:port, and percent-encode the password")
		}
		if err != nil {
			err = fmt.Errorf("--redis: %w", err)
		}
	}()
	switch cfg.Mode {
	case Sentinel:
		return connectSentinel(cfg)
	case Cluster:
		return connectCluster(cfg)
	default:
		return connectSingle(cfg)
	}
}

func connectSingle(cfg Config) (redis.UniversalClient, string, int, error) {
	o, err := redis.ParseURL(cfg.URL)
	if err != nil {
		return nil, "", 0, err
	}
	if err := trustAuthority(o.TLSConfig, cfg.CAFile); err != nil {
		return nil, "", 0, err
	}
	o.Protocol, o.ContextTimeoutEnabled, o.DisableIdentity = protocol, true, true
	o.DialTimeout, o.DialerRetries, o.ReadTimeout = dialTimeout, dialTries, Timeout
	o.MaintNotificationsConfig = &maintnotifications.Config{Mode: maintnotifications.ModeDisabled}
	return redis.NewClient(o), o.Addr, o.DB, nil
}

func connectSentinel(cfg Config) (redis.UniversalClient, string, int, error) {
	o, err := redis.ParseFailoverURL(cfg.URL)
	if err != nil {
		return nil, "", 0, err
	}
	if o.MasterName == "" {
		return nil, "", 0, errors.New("a Sentinel URL needs ?master_name=NAME")
	}
	if o.ReplicaOnly || o.RouteByLatency || o.RouteRandomly {
		return nil, "", 0, errReplicaReads
	}
	if err := trustAuthority(o.TLSConfig, cfg.CAFile); err != nil {
		return nil, "", 0, err
	}
	o.Protocol, o.ContextTimeoutEnabled, o.DisableIdentity = protocol, true, true
	o.DialTimeout, o.DialerRetries, o.ReadTimeout = dialTimeout, dialTries, Timeout
	return redis.NewFailoverClient(o), o.MasterName + " through " + strings.Join(o.SentinelAddrs, ", "), o.DB, nil
}

func connectCluster(cfg Config) (redis.UniversalClient, string, int, error) {
	o, err := redis.ParseClusterURL(cfg.URL)
	if err != nil {
		return nil, "", 0, err
	}
	if o.ReadOnly || o.RouteByLatency || o.RouteRandomly {
		return nil, "", 0, errReplicaReads
	}
	if err := trustAuthority(o.TLSConfig, cfg.CAFile); err != nil {
		return nil, "", 0, err
	}
	o.Protocol, o.ContextTimeoutEnabled, o.DisableIdentity = protocol, true, true
	o.DialTimeout, o.DialerRetries, o.ReadTimeout = dialTimeout, dialTries, Timeout
	o.MaintNotificationsConfig = &maintnotifications.Config{Mode: maintnotifications.ModeDisabled}
	// Enough tries to wait out the migration of one slot.
	o.MaxRedirects = 8
	return redis.NewClusterClient(o), strings.Join(o.Addrs, ", "), 0, nil
}

var errReplicaReads = errors.New("reading from replicas would show stale counts; remove that option from the URL")

func trustAuthority(config *tls.Config, file string) error {
	if file == "" {
		return nil
	}
	if config == nil {
		return errors.New("--redis-ca needs a rediss:// URL")
	}
	pem, err := os.ReadFile(file)
	if err != nil {
		return fmt.Errorf("--redis-ca: %w", err)
	}
	config.RootCAs = x509.NewCertPool()
	if !config.RootCAs.AppendCertsFromPEM(pem) {
		return fmt.Errorf("--redis-ca: %s holds no PEM certificate", file)
	}
	return nil
}
