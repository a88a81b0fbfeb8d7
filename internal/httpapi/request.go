package httpapi

import (
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"strings"

	"github.com/99designs/gqlgen/graphql"

	"kith/internal/apperr"
)

// refusal is a request that is not GraphQL at all.
type refusal struct {
	status int
	err    *apperr.Error
}

func malformed(status int, format string, args ...any) *refusal {
	return &refusal{status, apperr.New(apperr.InvalidInput, format, args...)}
}

var bodyTooLarge = &refusal{http.StatusRequestEntityTooLarge, apperr.New(apperr.TooLarge, "a request's body is at most 1 MiB")}

// parameters are those of the GraphQL over HTTP specification.
type parameters struct {
	Query         string         `json:"query"`
	OperationName string         `json:"operationName"`
	Variables     map[string]any `json:"variables"`
	Extensions    map[string]any `json:"extensions"`
}

func readRequest(w http.ResponseWriter, r *http.Request) (*graphql.RawParams, *refusal) {
	var given parameters
	var refused *refusal
	switch r.Method {
	case http.MethodPost:
		refused = given.readBody(w, r)
	case http.MethodGet:
		refused = given.readURL(r.URL.RawQuery)
	default:
		w.Header().Set("Allow", "GET, POST")
		refused = malformed(http.StatusMethodNotAllowed, "use GET or POST")
	}
	if refused == nil && given.Query == "" && given.Extensions["persistedQuery"] == nil {
		refused = malformed(http.StatusBadRequest, `the request has no query; POST {"query": "{ site { today } }"}, or open /playground`)
	}
	return &graphql.RawParams{Query: given.Query, OperationName: given.OperationName, Variables: given.Variables, Extensions: given.Extensions}, refused
}

func (p *parameters) readBody(w http.ResponseWriter, r *http.Request) *refusal {
	mediaType, options, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if charset := options["charset"]; mediaType != "application/json" || charset != "" && !strings.EqualFold(charset, "utf-8") {
		return malformed(http.StatusUnsupportedMediaType, "a POST needs the header Content-Type: application/json, in UTF-8")
	}
	if r.ContentLength > MaxBody {
		return bodyTooLarge
	}
	return decode("the body", http.MaxBytesReader(w, r.Body, MaxBody), p)
}

func (p *parameters) readURL(rawQuery string) (refused *refusal) {
	values, err := url.ParseQuery(rawQuery)
	if err != nil {
		return malformed(http.StatusBadRequest, "the URL's parameters are not percent-encoded")
	}
	p.Query, p.OperationName = values.Get("query"), values.Get("operationName")
	if text := values.Get("variables"); text != "" {
		refused = decode("variables", strings.NewReader(text), &p.Variables)
	}
	if text := values.Get("extensions"); text != "" && refused == nil {
		refused = decode("extensions", strings.NewReader(text), &p.Extensions)
	}
	return refused
}

// decode keeps numbers as text, so that a long ID is not rounded.
func decode(what string, from io.Reader, into any) *refusal {
	decoder := json.NewDecoder(from)
	decoder.UseNumber()
	err := decoder.Decode(into)
	if err == nil {
		if _, err = decoder.Token(); errors.Is(err, io.EOF) {
			return nil
		}
	}
	if _, past := errors.AsType[*http.MaxBytesError](err); past {
		return bodyTooLarge
	}
	if wrong, isWrongType := errors.AsType[*json.UnmarshalTypeError](err); isWrongType && wrong.Field != "" {
		return malformed(http.StatusBadRequest, "%s cannot be a JSON %s", wrong.Field, wrong.Value)
	}
	return malformed(http.StatusBadRequest, "%s must be one JSON object", what)
}
