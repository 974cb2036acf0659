package api

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/web/internal/bearer"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

// endpoint does the work of one route.
type endpoint func(http.ResponseWriter, *http.Request, action.Request) (action.Reply[any], error)

// pending is the body of a 202.
type pending struct {
	Confirmation *action.Confirmation `json:"confirmation"`
}

// handle gives every endpoint the same request headers and the same replies.
func (s server) handle(do endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		seen, refusal := seenVersion(r.Header.Get("If-Match"))
		if refusal != nil {
			wire.Refuse(w, refusal)
			return
		}
		req := action.Request{Actor: bearer.Actor(r.Context()), Via: action.ViaAPI, Key: r.Header.Get("Idempotency-Key"), Seen: seen}
		reply, err := do(w, r, req)
		switch {
		case err != nil:
			wire.Refuse(w, wire.Explain(r.Context(), s.log, r.URL.Path, err))
		case reply.Confirmation != nil:
			wire.Write(w, http.StatusAccepted, pending{reply.Confirmation})
		default:
			if reply.Version != 0 {
				w.Header().Set("ETag", `"`+strconv.FormatInt(reply.Version, 10)+`"`)
			}
			wire.Write(w, http.StatusOK, reply)
		}
	}
}

// seenVersion reads If-Match. It takes a weak tag too, because a proxy that compresses a reply weakens its ETag.
func seenVersion(header string) (int64, *action.Error) {
	if header == "" || header == "*" {
		return 0, nil
	}
	version, err := strconv.ParseInt(strings.Trim(strings.TrimPrefix(header, "W/"), `"`), 10, 64)
	if err != nil || version <= 0 {
		return 0, action.Invalid(`If-Match 应是上一次回复里的 version，例如 If-Match: "12"。请改正，或去掉这个请求头。`)
	}
	return version, nil
}
