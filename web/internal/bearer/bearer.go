// Package bearer lets in the requests that carry a good API token, at no more than a set rate.
package bearer

import (
	"context"
	"log/slog"
	"net/http"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/web/internal/throttle"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

// Guard checks tokens. All the handlers behind one guard share each token's allowance.
type Guard struct {
	people  *team.Directory
	limiter *throttle.Limiter
	log     *slog.Logger
}

// NewGuard returns a guard that allows each token perSecond requests a second, or any number if that is 0.
func NewGuard(people *team.Directory, perSecond float64, log *slog.Logger) *Guard {
	return &Guard{people: people, limiter: throttle.New(perSecond), log: log}
}

type actorKey struct{}

// Actor returns who is behind a request that a guard let in. For any other, that is nobody.
func Actor(ctx context.Context) action.Actor {
	actor, _ := ctx.Value(actorKey{}).(action.Actor)
	return actor
}

// Protect puts the guard in front of a handler.
func (g *Guard) Protect(next http.Handler) http.Handler { return g.ProtectWith(wire.Refuse, next) }

// ProtectWith is Protect for routes whose errors have a form of their own.
func (g *Guard) ProtectWith(refuse func(http.ResponseWriter, *action.Error), next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var actor action.Actor
		err := g.limiter.Admit(w, r, r.Header.Get("Authorization"), func() (caller string, err error) {
			actor, err = g.identify(r)
			return action.KindToken.Code(actor.Token.ID), err
		})
		if err != nil {
			refuse(w, wire.Explain(r.Context(), g.log, "check a token", err))
			return
		}
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), actorKey{}, actor)))
	})
}

// OrAPIKey goes in front of a guard, and lets the token come as X-API-Key when there is no Authorization header.
func OrAPIKey(guarded http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		key := r.Header.Get("X-Api-Key")
		if key != "" && r.Header.Get("Authorization") == "" {
			r = r.Clone(r.Context())
			r.Header.Set("Authorization", "Bearer "+key)
		}
		guarded.ServeHTTP(w, r)
	})
}

// Token returns the request's bearer token, or "" if it has none.
func Token(r *http.Request) string {
	words := strings.Fields(r.Header.Get("Authorization"))
	if len(words) == 2 && strings.EqualFold(words[0], "Bearer") {
		return words[1]
	}
	return ""
}

func (g *Guard) identify(r *http.Request) (action.Actor, error) {
	token := Token(r)
	if token == "" {
		return action.Actor{}, action.Errorf(action.CodeUnauthenticated,
			"请求没有带令牌。请加上请求头 Authorization: Bearer 令牌；令牌由管理员用 lingxi token create 生成。")
	}
	return g.people.ByToken(r.Context(), token)
}
