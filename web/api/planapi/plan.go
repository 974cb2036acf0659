// Package planapi serves the routes of plans, whose bodies and errors their existing clients fix.
// There a plan is called a task.
package planapi

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/web/api/internal/rest"
	"github.com/lingxi-zaowu/lingxi/web/internal/bearer"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

type server struct {
	backend *backend.Backend
	session identifier
	log     *slog.Logger
}

// Register adds the routes. The people's routes also take a browser's session, unless session is nil.
func Register(mux *http.ServeMux, guard *bearer.Guard, b *backend.Backend, session identifier, log *slog.Logger) {
	s := server{backend: b, session: session, log: log}
	const get, post = http.MethodGet, http.MethodPost
	byToken := func(do endpoint) http.Handler { return guard.ProtectWith(refuse, s.serve(tokenHolder, do)) }
	orSession := func(do endpoint) http.Handler { return s.orSession(byToken(do), do) }
	for path, handlers := range map[string]rest.Methods{
		"/api/tasks":              {get: orSession(listTasks), post: orSession(createTask)},
		"/api/tasks/{id}":         {get: orSession(getTask)},
		"/api/tasks/{id}/parse":   {post: orSession(parseTask)},
		"/api/tasks/{id}/steps":   {post: orSession(addStep)},
		"/api/steps/{id}/approve": {post: orSession(approveStep)},
		"/api/steps/{id}/reject":  {post: orSession(rejectStep)},
		"/api/steps/{id}/claim":   {post: byToken(claimStep)},
		"/api/steps/{id}/submit":  {post: byToken(submitStep)},
		"/api/my/tasks":           {get: byToken(listMyTasks)},
		"/api/my/steps":           {get: byToken(listMySteps)},
		"/api/my/available-steps": {get: byToken(listAvailableSteps)},
		"/api/agent/status":       {http.MethodPatch: byToken(reportAgentStatus)},
		"/api/agent/subscribe":    {get: guard.ProtectWith(refuse, newStream(s))},
	} {
		for method, handler := range handlers {
			mux.Handle(method+" "+path, handler)
		}
		mux.Handle(path, handlers.RefuseOthers(func(message string) any { return failure{message} }))
	}
	// Its clients call more routes than are served here, and can print only an error that is a string.
	for _, family := range []string{"agent", "agents", "chat", "my", "steps", "tasks", "workspaces"} {
		mux.HandleFunc("/api/"+family+"/", unserved)
	}
	mux.HandleFunc("/api/agents", unserved)
	mux.HandleFunc("/api/workspaces", unserved)
}

func unserved(w http.ResponseWriter, _ *http.Request) {
	refuse(w, action.NotFound("灵犀没有这个接口。它提供的接口列在 docs/reference/plans.md。"))
}

// endpoint returns the body of a route's 200.
type endpoint func(call) (any, error)

// call is one request to a route of plans.
type call struct {
	context.Context

	runner *action.Runner
	actor  action.Actor
	w      http.ResponseWriter
	r      *http.Request
}

type object = map[string]any

// identifier tells who is behind a request.
type identifier = func(http.ResponseWriter, *http.Request) (action.Actor, error)

func tokenHolder(_ http.ResponseWriter, r *http.Request) (action.Actor, error) {
	return bearer.Actor(r.Context()), nil
}

// orSession lets a browser's session stand in for a token. A token that is sent decides alone, even a bad one.
func (s server) orSession(byToken http.Handler, do endpoint) http.Handler {
	if s.session == nil {
		return byToken
	}
	bySession := s.serve(s.session, do)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") == "" && len(r.Cookies()) > 0 {
			bySession.ServeHTTP(w, r)
		} else {
			byToken.ServeHTTP(w, r)
		}
	})
}

func (s server) serve(identify identifier, do endpoint) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var body any
		actor, err := identify(w, r)
		if err == nil {
			body, err = do(call{Context: r.Context(), runner: s.backend.Runner, actor: actor, w: w, r: r})
		}
		if err != nil {
			refuse(w, wire.Explain(r.Context(), s.log, r.Pattern, err))
			return
		}
		wire.Write(w, http.StatusOK, body)
	})
}

type failure struct {
	Error string `json:"error"`
}

// refuse answers 400 for a step in the wrong status, and for a field that names nothing.
func refuse(w http.ResponseWriter, refusal *action.Error) {
	code := refusal.Code
	if code == action.CodeRefused || code == action.CodeNotFound && refusal.Field != "" {
		code = action.CodeInvalid
	}
	wire.RefuseWith(w, code, failure{refusal.Detail()})
}

// id returns the code in the path. Whatever is no code of the kind names nothing.
func (c call) id(kind action.Kind) (string, error) {
	id, err := kind.Parse(c.r.PathValue("id"))
	if err != nil {
		return "", action.NotFound("%s", err)
	}
	return kind.Code(id), nil
}

// read fills body from the request, which may be empty and may hold fields that we do not know.
func (c call) read(body any) error {
	raw, err := wire.ReadBody(c.w, c.r)
	if err != nil || strings.TrimSpace(string(raw)) == "" {
		return err
	}
	err = json.Unmarshal(raw, body)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field != "" {
		return action.Invalid("%s 的类型不对，请对照接口文档改正。", mismatch.Field)
	} else if err != nil || !utf8.Valid(raw) {
		return action.Invalid("请求不是 UTF-8 编码的 JSON 对象，请检查括号、引号和编码。")
	}
	return nil
}

// run calls an action as the route's caller.
func run[In, Out any](c call, a action.Action[In, Out], in In) (none action.Reply[Out], err error) {
	if c.actor.Team && !a.Reads { // The runner would ask a person to confirm, which these routes have no reply for.
		return none, action.Forbidden("团队令牌不属于任何人，不能改动计划。请用某位成员的 Agent 令牌。")
	}
	return a.Run(c, c.runner, rest.Request(c.r, c.actor, a.Creates), in)
}
