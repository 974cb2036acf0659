package api

import (
	"crypto/rand"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

// restRequest is the request of a route of ideas, plans or chain tasks. Their clients expect a create without a key
// to make something new, even with the same words as the last, so it gets a key of its own.
func restRequest(r *http.Request, actor action.Actor, creates bool) action.Request {
	req := action.Request{Actor: actor, Via: action.ViaAPI, Key: r.Header.Get("Idempotency-Key")}
	if req.Key == "" && creates {
		req.Key = rand.Text()
	}
	return req
}

// methods holds the handlers of one path.
type methods map[string]http.Handler

// refuseOthers answers the methods that the path does not have, with the body that failure makes of the message.
func (m methods) refuseOthers(failure func(message string) any) http.HandlerFunc {
	allowed := strings.Join(slices.Sorted(maps.Keys(m)), ", ")
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Allow", allowed)
		wire.Write(w, http.StatusMethodNotAllowed, failure("这个接口只接受 "+allowed+"，请换一种请求方法。"))
	}
}
