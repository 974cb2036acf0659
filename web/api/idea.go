package api

import (
	"net/http"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/idea"
	"github.com/lingxi-zaowu/lingxi/web/internal/bearer"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

// routeIdeas serves the Ideas API, whose routes, bodies and errors its existing clients fix.
func (s server) routeIdeas(mux *http.ServeMux, guard *bearer.Guard) {
	const get, post, put, ok, created = http.MethodGet, http.MethodPost, http.MethodPut, http.StatusOK, http.StatusCreated
	for path, handlers := range map[string]methods{
		"/api/ideas": {
			get:  ideaRoute(s, idea.List, ok, newIdeaList),
			post: ideaRoute(s, idea.Create, created, newIdeaBody),
		},
		"/api/ideas/{id}": {
			get: ideaRoute(s, idea.Get, ok, newIdeaThread),
			put: ideaRoute(s, idea.Update, ok, newIdeaBody),
		},
		"/api/ideas/{id}/messages": {
			get:  ideaRoute(s, idea.Get, ok, newIdeaMessages),
			post: ideaRoute(s, idea.Reply, created, newIdeaMessage),
		},
		"/api/ideas/{id}/execute":  {post: ideaMove(s, idea.Execute)},
		"/api/ideas/{id}/cancel":   {post: ideaMove(s, idea.Cancel)},
		"/api/ideas/{id}/release":  {post: ideaMove(s, idea.Release)},
		"/api/agent/poll":          {get: ideaRoute(s, idea.Poll, ok, newIdeaList)},
		"/api/agent/claim/{id}":    {post: ideaMove(s, idea.Claim)},
		"/api/agent/start/{id}":    {post: ideaMove(s, idea.Start)},
		"/api/agent/feedback/{id}": {post: ideaMove(s, idea.Feedback)},
		"/api/agent/ask/{id}":      {post: ideaMove(s, idea.Ask)},
		"/api/agent/complete/{id}": {post: ideaMove(s, idea.Complete)},
		"/api/agent/fail/{id}":     {post: ideaMove(s, idea.Fail)},
	} {
		for method, handler := range handlers {
			mux.Handle(method+" "+path, bearer.OrAPIKey(guard.ProtectWith(refuseIdea, handler)))
		}
		mux.Handle(path, handlers.refuseOthers(func(message string) any { return ideaFailure{message} }))
	}
	mux.HandleFunc("/api/ideas/", func(w http.ResponseWriter, _ *http.Request) {
		refuseIdea(w, action.NotFound("没有这个接口。请对照想法接口的文档检查地址。"))
	})
}

func ideaMove[In any](s server, a action.Action[In, idea.Change]) http.Handler {
	return ideaRoute(s, a, http.StatusOK, func(change idea.Change) idea.Change { return change })
}

// ideaRoute runs an action, and answers with its result in the route's shape.
func ideaRoute[In, Out, Body any](s server, a action.Action[In, Out], status int, shape func(Out) Body) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		result, err := runIdeaAction(s, w, r, a)
		if err != nil {
			refuseIdea(w, wire.Explain(r.Context(), s.log, r.Pattern, err))
			return
		}
		wire.Write(w, status, shape(result))
	})
}
