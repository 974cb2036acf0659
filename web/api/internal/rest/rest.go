// Package rest holds what the dialects of ideas, plans and chain tasks share.
package rest

import (
	"crypto/rand"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

// Request is the request of a route of ideas, plans or chain tasks. Their clients expect a create without a key
// to make something new, even with the same words as the last, so it gets a key of its own.
func Request(r *http.Request, actor action.Actor, creates bool) action.Request {
	req := action.Request{Actor: actor, Via: action.ViaAPI, Key: r.Header.Get("Idempotency-Key")}
	if req.Key == "" && creates {
		req.Key = rand.Text()
	}
	return req
}

// Methods holds the handlers of one path.
type Methods map[string]http.Handler

// RefuseOthers answers the methods that the path does not have, with the body that failure makes of the message.
func (m Methods) RefuseOthers(failure func(message string) any) http.HandlerFunc {
	allowed := strings.Join(slices.Sorted(maps.Keys(m)), ", ")
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Allow", allowed)
		wire.Write(w, http.StatusMethodNotAllowed, failure("这个接口只接受 "+allowed+"，请换一种请求方法。"))
	}
}
