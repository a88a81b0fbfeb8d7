package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

// A snapshot is freshly loaded data. Scenarios work on copies, so none sees another's writes, and
// with -keep every run starts from the same state.
const (
	dumpFile     = "dump.rdb"
	accountsFile = "accounts.json"
)

func (b *bench) snapshotDir(kind string, users int) string {
	return filepath.Join(cmp.Or(b.keepDir, b.dir), fmt.Sprintf("%s-%d", kind, users))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// writeSnapshot replaces dir with what fill writes, so that an interrupted run leaves no half snapshot.
func writeSnapshot(dir string, fill func(draft string) error) error {
	draft := dir + ".partial"
	if err := os.RemoveAll(draft); err != nil {
		return err
	}
	if err := os.MkdirAll(draft, 0o700); err != nil {
		return err
	}
	if err := fill(draft); err != nil {
		return err
	}
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	return os.Rename(draft, dir)
}

func (s *site) save(ctx context.Context, dir string) error {
	if err := s.redis.client.Save(ctx).Err(); err != nil {
		return err
	}
	encoded, err := json.Marshal(s.accounts)
	if err != nil {
		return err
	}
	return writeSnapshot(dir, func(draft string) error {
		if err := os.WriteFile(filepath.Join(draft, accountsFile), encoded, 0o600); err != nil {
			return err
		}
		return runQuietly(exec.CommandContext(ctx, "mv", filepath.Join(s.dir, dumpFile), draft))
	})
}

func (b *bench) restoreSite(ctx context.Context, dir string) (*site, error) {
	log.Printf("starting from %s", dir)
	encoded, err := os.ReadFile(filepath.Join(dir, accountsFile))
	if err != nil {
		return nil, err
	}
	s, err := b.startSite(ctx, filepath.Join(dir, dumpFile))
	if err != nil {
		return nil, err
	}
	if err = json.Unmarshal(encoded, &s.accounts); err == nil {
		err = s.redis.persist(ctx)
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

// loadSite starts an empty site and fills it. It saves a snapshot in dir, if that is not empty.
func (b *bench) loadSite(ctx context.Context, dir string, load func(*site) error, flags ...string) (*site, error) {
	s, err := b.startSite(ctx, "", flags...)
	if err != nil {
		return nil, err
	}
	if err = load(s); err == nil {
		err = s.finishLoading(ctx)
	}
	if err == nil && dir != "" {
		err = s.save(ctx, dir)
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

// usualSite returns an untouched site that holds d, for the caller to close.
func (b *bench) usualSite(ctx context.Context, d *dataset) (*site, error) {
	dir := b.snapshotDir("kith", d.users)
	if exists(dir) {
		return b.restoreSite(ctx, dir)
	}
	return b.loadSite(ctx, dir, func(s *site) error { return s.loadDataset(ctx, d, noPause) })
}

func (b *bench) crowdSize() int { return b.users * b.factor }

// crowdSite returns the site with the most users. It is slow to copy, so the first scenario to ask
// says what it holds, and the later ones, which need only its users, share it.
func (b *bench) crowdSite(ctx context.Context, kind string, load func(*site) error) (_ *site, err error) {
	switch dir := b.snapshotDir(kind, b.crowdSize()); {
	case b.crowd != nil:
	case exists(dir):
		b.crowd, err = b.restoreSite(ctx, dir)
	case b.keepDir == "":
		b.crowd, err = b.loadSite(ctx, "", load)
	default:
		b.crowd, err = b.loadSite(ctx, dir, load)
	}
	return b.crowd, err
}

func (b *bench) crowdOfUsers(ctx context.Context) (*site, error) {
	return b.crowdSite(ctx, "users", func(s *site) error { return s.loadUsers(ctx, b.crowdSize()) })
}
