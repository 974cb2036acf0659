// Package wire is the JSON that programs get from the HTTP API and from MCP: replies, errors and their schemas.
package wire

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"strconv"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

var statuses = map[action.ErrorCode]int{
	action.CodeInvalid:         http.StatusBadRequest,
	action.CodeUnauthenticated: http.StatusUnauthorized,
	action.CodeForbidden:       http.StatusForbidden,
	action.CodeNotFound:        http.StatusNotFound,
	action.CodeConflict:        http.StatusConflict,
	action.CodeRefused:         http.StatusConflict,
	action.CodeTooLarge:        http.StatusRequestEntityTooLarge,
	action.CodeRateLimited:     http.StatusTooManyRequests,
	action.CodeInternal:        http.StatusInternalServerError,
}

// Status returns the HTTP status of an error code, for a page as for a program.
func Status(code action.ErrorCode) int { return statuses[code] }

// Failure is the body of every reply that is not a success.
type Failure struct {
	Error *action.Error `json:"error"`
}

// Write sends a JSON reply.
func Write(w http.ResponseWriter, status int, body any) {
	marshal := json.Marshal
	if _, ours := body.(action.Reply[any]); ours { // The routes of ideas, plans and chain tasks promise null in places.
		marshal = action.MarshalResult
	}
	encoded, err := marshal(body)
	if err != nil {
		panic(err) // A value that JSON cannot hold is a fault in the program. The server logs it, and drops the connection.
	}
	encoded = append(encoded, '\n')
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.Header().Set("Content-Length", strconv.Itoa(len(encoded)))
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
	_, _ = w.Write(encoded) // It fails only when the caller has gone.
}

// Refuse sends an error with the status of its code.
func Refuse(w http.ResponseWriter, refusal *action.Error) {
	RefuseWith(w, refusal.Code, Failure{refusal})
}

// RefuseWith is Refuse with a body of the caller's making.
func RefuseWith(w http.ResponseWriter, code action.ErrorCode, body any) {
	if code == action.CodeUnauthenticated {
		w.Header().Set("WWW-Authenticate", `Bearer realm="lingxi"`)
	}
	Write(w, statuses[code], body)
}

// Explain returns err as the caller may see it. When that hides the cause, it logs the cause and what was being done.
func Explain(ctx context.Context, log *slog.Logger, what string, err error) *action.Error {
	shown := action.Explain(err)
	if shown.Code == action.CodeInternal && ctx.Err() == nil {
		log.ErrorContext(ctx, "request failed", "request", what, "error", err)
	}
	return shown
}
