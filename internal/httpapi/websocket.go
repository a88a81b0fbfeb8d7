package httpapi

import (
	"context"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/99designs/gqlgen/graphql/handler/transport"
	"github.com/coder/websocket"

	"kith/internal/apperr"
	"kith/internal/query"
)

const initTimeout = 10 * time.Second

func (a *api) serveWebSocket(w http.ResponseWriter, r *http.Request) {
	caller := a.caller(w, r)
	// Browsers do not apply CORS to WebSockets.
	if caller.Cookies == nil && !a.Origins.allowsTokens(r.Header.Get("Origin")) {
		refuse(w, r, &refusal{http.StatusForbidden, apperr.New(apperr.Forbidden, "this origin is not listed in --cors-origins")})
		return
	}
	caller.Cookies, caller.Operations = nil, new(atomic.Int32)
	ctx, release := a.untilClosing(query.WithCaller(r.Context(), caller))
	defer release()
	transport.Websocket{
		Implementation: impatientSockets{}, PayloadReadLimit: new(int64(MaxBody)), InitTimeout: initTimeout,
		PingPongInterval: keepAliveInterval, KeepAlivePingInterval: keepAliveInterval, MissingPongOk: true,
		InitFunc: func(ctx context.Context, payload transport.InitPayload) (context.Context, *transport.InitPayload, error) {
			adopt(caller, payload)
			return ctx, nil, nil
		},
	}.Do(w, r.WithContext(ctx), a.Executor)
}

// adopt reads connection_init, where a browser says what it cannot say in headers.
func adopt(caller *query.Caller, payload map[string]any) {
	for name, value := range payload {
		text, _ := value.(string)
		switch {
		case strings.EqualFold(name, "Authorization") && bearer(text) != "":
			caller.Token = bearer(text)
		case strings.EqualFold(name, actAsHeader):
			caller.ActAs = text
		}
	}
}

// impatientSockets drop a client that has stopped reading. gqlgen's own would wait for ever.
type impatientSockets struct{}

func (impatientSockets) Accept(w http.ResponseWriter, r *http.Request, options transport.WebsocketAcceptOptions) (transport.WebsocketConn, error) {
	// serveWebSocket has checked the origin.
	accepted, err := transport.CoderWebsocketImplementation{AcceptOptions: websocket.AcceptOptions{InsecureSkipVerify: true}}.Accept(w, r, options)
	if err != nil {
		return nil, err
	}
	return impatientSocket{accepted, accepted.(transport.WebsocketReadLimiter)}, nil
}

type impatientSocket struct {
	transport.WebsocketConn
	transport.WebsocketReadLimiter
}

func (s impatientSocket) WriteJSON(message any) error {
	defer time.AfterFunc(streamWriteTimeout, func() { _ = s.Close() }).Stop()
	return s.WebsocketConn.WriteJSON(message)
}
