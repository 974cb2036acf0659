// Package ideaapi serves the Ideas API, whose routes, bodies and errors its existing clients fix.
package ideaapi

import (
	"log/slog"
	"net/http"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/web/api/internal/rest"
	"github.com/lingxi-zaowu/lingxi/web/internal/bearer"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

type server struct {
	runner *action.Runner
	log    *slog.Logger
}

// Register adds the routes.
func Register(mux *http.ServeMux, guard *bearer.Guard, runner *action.Runner, log *slog.Logger) {
	s := server{runner: runner, log: log}
	const get, post, put, ok, created = http.MethodGet, http.MethodPost, http.MethodPut, http.StatusOK, http.StatusCreated
	for path, handlers := range map[string]rest.Methods{
		"/api/ideas": {
			get:  route(s, idea.List, ok, newListBody),
			post: route(s, idea.Create, created, newIdeaBody),
		},
		"/api/ideas/{id}": {
			get: route(s, idea.Get, ok, newThreadBody),
			put: route(s, idea.Update, ok, newIdeaBody),
		},
		"/api/ideas/{id}/messages": {
			get:  route(s, idea.Get, ok, newMessageBodies),
			post: route(s, idea.Reply, created, newMessageBody),
		},
		"/api/ideas/{id}/execute":  {post: move(s, idea.Execute)},
		"/api/ideas/{id}/cancel":   {post: move(s, idea.Cancel)},
		"/api/ideas/{id}/release":  {post: move(s, idea.Release)},
		"/api/agent/poll":          {get: route(s, idea.Poll, ok, newListBody)},
		"/api/agent/claim/{id}":    {post: move(s, idea.Claim)},
		"/api/agent/start/{id}":    {post: move(s, idea.Start)},
		"/api/agent/feedback/{id}": {post: move(s, idea.Feedback)},
		"/api/agent/ask/{id}":      {post: move(s, idea.Ask)},
		"/api/agent/complete/{id}": {post: move(s, idea.Complete)},
		"/api/agent/fail/{id}":     {post: move(s, idea.Fail)},
	} {
		for method, handler := range handlers {
			mux.Handle(method+" "+path, bearer.OrAPIKey(guard.ProtectWith(refuse, handler)))
		}
		mux.Handle(path, handlers.RefuseOthers(func(message string) any { return failure{message} }))
	}
	mux.HandleFunc("/api/ideas/", func(w http.ResponseWriter, _ *http.Request) {
		refuse(w, action.NotFound("没有这个接口。请对照想法接口的文档检查地址。"))
	})
}

func move[In any](s server, a action.Action[In, idea.Change]) http.Handler {
	return route(s, a, http.StatusOK, func(change idea.Change) idea.Change { return change })
}

// route runs an action, and answers with its result in the route's shape.
func route[In, Out, Body any](s server, a action.Action[In, Out], status int, shape func(Out) Body) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		result, err := run(s, w, r, a)
		if err != nil {
			refuse(w, wire.Explain(r.Context(), s.log, r.Pattern, err))
			return
		}
		wire.Write(w, status, shape(result))
	})
}
