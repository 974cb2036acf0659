// Package chainapi serves the task API of chain tasks, under /api/v1/tasks.
package chainapi

import (
	"cmp"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/chain"
	"github.com/lingxi-zaowu/lingxi/web/api/internal/rest"
	"github.com/lingxi-zaowu/lingxi/web/internal/bearer"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

const tasksPath = "/api/v1/tasks"

// endpoint answers one route of the task API, or returns why it cannot.
type endpoint func(http.ResponseWriter, *http.Request) error

type server struct {
	runner *action.Runner
	log    *slog.Logger
}

// Register adds the routes.
func Register(mux *http.ServeMux, guard *bearer.Guard, runner *action.Runner, log *slog.Logger) {
	s := server{runner: runner, log: log}
	route := func(pattern string, do endpoint) {
		mux.Handle(pattern, guard.ProtectWith(refuse, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if err := do(w, r); err != nil {
				refuse(w, wire.Explain(r.Context(), s.log, r.URL.Path, err))
			}
		})))
	}
	route("POST "+tasksPath, s.createTask)
	route("GET "+tasksPath, s.listTasks)
	route("GET "+tasksPath+"/stats", s.countTasks)
	route("GET "+tasksPath+"/{id}", func(w http.ResponseWriter, r *http.Request) error {
		return read(s, w, r, chain.Get, chain.Input{ID: r.PathValue("id")})
	})
	route(tasksPath, wrongMethod("GET, POST"))
	route(tasksPath+"/{id}", wrongMethod("GET"))
}

// acceptedTask is the one reply that calls a task's id task_id.
type acceptedTask struct {
	TaskID string `json:"task_id"`
	chain.Task

	ID struct{} `json:"id,omitzero"` // It hides the task's own.
}

func (s server) createTask(w http.ResponseWriter, r *http.Request) error {
	actor := bearer.Actor(r.Context())
	var in chain.CreateInput
	// A request that made no task, or a task that cannot run, leaves its context in the log.
	fail := func(f failure, cause any) error {
		s.log.WarnContext(r.Context(), "a chain task was not queued", "caller", actor.String(), "code", f.Code, "cause", cause,
			"goal", clipForLog(in.Goal), "chain_action", clipForLog(in.ChainAction), "address", clipForLog(in.Address))
		f.write(w)
		return nil
	}
	body, err := wire.ReadBody(w, r)
	if err != nil {
		return fail(failureOf(action.Explain(err)), err)
	}
	// Unlike an action's own route, this one ignores unknown fields, as the API's clients expect.
	if err := json.Unmarshal(body, &in); err != nil || !utf8.Valid(body) {
		return fail(unreadable, err)
	}
	reply, err := chain.Create.Run(r.Context(), s.runner, rest.Request(r, actor, true), in)
	if err != nil {
		refusal := action.Explain(err)
		if refusal.Code != action.CodeInternal {
			return fail(failureOf(refusal), err)
		}
		return fail(notQueued, err)
	}
	task := reply.Result
	w.Header().Set("Location", tasksPath+"?id="+url.QueryEscape(task.ID))
	if task.ErrorCode == chain.NoNode {
		return fail(notReady, task.LastError)
	}
	wire.Write(w, http.StatusAccepted, acceptedTask{TaskID: task.ID, Task: task})
	return nil
}

func clipForLog(s string) string { return strings.ToValidUTF8(s[:min(len(s), 300)], "") }

func (s server) listTasks(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	id := strings.TrimSpace(query.Get("id"))
	if id != "" {
		return read(s, w, r, chain.Get, chain.Input{ID: id})
	}
	in, err := listInput(query)
	if err != nil {
		return err
	}
	return read(s, w, r, chain.List, in)
}

func (s server) countTasks(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	query.Del("limit")
	in, err := listInput(query)
	if err := cmp.Or(err, in.Validate()); err != nil {
		return err
	}
	return read(s, w, r, chain.GetStats, in.Filter)
}

// read answers with the bare result of an action.
func read[In, Out any](s server, w http.ResponseWriter, r *http.Request, a action.Action[In, Out], in In) error {
	result, err := a.Read(r.Context(), s.runner, bearer.Actor(r.Context()), in)
	if err == nil {
		wire.Write(w, http.StatusOK, result)
	}
	return err
}

func wrongMethod(allowed string) endpoint {
	return func(w http.ResponseWriter, _ *http.Request) error {
		w.Header().Set("Allow", allowed)
		failure{http.StatusMethodNotAllowed, "METHOD_NOT_ALLOWED", "这个接口只接受 " + allowed + "。"}.write(w)
		return nil
	}
}
