package api

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/chain"
	"github.com/lingxi-zaowu/lingxi/web/internal/bearer"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

const chainTasksPath = "/api/v1/tasks"

// chainEndpoint answers one route of the task API, or returns why it cannot.
type chainEndpoint func(http.ResponseWriter, *http.Request) error

func (s server) routeChain(mux *http.ServeMux, guard *bearer.Guard) {
	route := func(pattern string, do chainEndpoint) {
		mux.Handle(pattern, guard.ProtectWith(refuseChain, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if err := do(w, r); err != nil {
				refuseChain(w, wire.Explain(r.Context(), s.log, r.URL.Path, err))
			}
		})))
	}
	route("POST "+chainTasksPath, s.createChainTask)
	route("GET "+chainTasksPath, s.listChainTasks)
	route("GET "+chainTasksPath+"/stats", s.countChainTasks)
	route("GET "+chainTasksPath+"/{id}", func(w http.ResponseWriter, r *http.Request) error {
		return readChain(s, w, r, chain.Get, chain.Input{ID: r.PathValue("id")})
	})
	route(chainTasksPath, chainMethods("GET, POST"))
	route(chainTasksPath+"/{id}", chainMethods("GET"))
}

// acceptedChainTask is the one reply that calls a task's id task_id.
type acceptedChainTask struct {
	TaskID string `json:"task_id"`
	chain.Task

	ID struct{} `json:"id,omitzero"` // It hides the task's own.
}

func (s server) createChainTask(w http.ResponseWriter, r *http.Request) error {
	actor := bearer.Actor(r.Context())
	var in chain.CreateInput
	// A request that made no task, or a task that cannot run, leaves its context in the log.
	fail := func(failure chainFailure, cause any) error {
		s.log.WarnContext(r.Context(), "a chain task was not queued", "caller", actor.String(), "code", failure.Code, "cause", cause,
			"goal", clipForLog(in.Goal), "chain_action", clipForLog(in.ChainAction), "address", clipForLog(in.Address))
		failure.write(w)
		return nil
	}
	body, err := wire.ReadBody(w, r)
	if err != nil {
		return fail(chainFailureOf(action.Explain(err)), err)
	}
	// Unlike an action's own route, this one ignores unknown fields, as the API's clients expect.
	if err := json.Unmarshal(body, &in); err != nil || !utf8.Valid(body) {
		return fail(chainUnreadable, err)
	}
	reply, err := chain.Create.Run(r.Context(), s.backend.Runner, restRequest(r, actor, true), in)
	if err != nil {
		if refusal := action.Explain(err); refusal.Code != action.CodeInternal {
			return fail(chainFailureOf(refusal), err)
		}
		return fail(chainNotQueued, err)
	}
	task := reply.Result
	w.Header().Set("Location", chainTasksPath+"?id="+url.QueryEscape(task.ID))
	if task.ErrorCode == chain.NoNode {
		return fail(chainNotReady, task.LastError)
	}
	wire.Write(w, http.StatusAccepted, acceptedChainTask{TaskID: task.ID, Task: task})
	return nil
}

func clipForLog(s string) string { return strings.ToValidUTF8(s[:min(len(s), 300)], "") }

func (s server) listChainTasks(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	if id := strings.TrimSpace(query.Get("id")); id != "" {
		return readChain(s, w, r, chain.Get, chain.Input{ID: id})
	}
	in, err := chainPage(query)
	if err != nil {
		return err
	}
	return readChain(s, w, r, chain.List, in)
}

func (s server) countChainTasks(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	query.Del("limit")
	in, err := chainPage(query)
	if err := cmp.Or(err, in.Validate()); err != nil {
		return err
	}
	return readChain(s, w, r, chain.GetStats, in.Filter)
}

// readChain answers with the bare result of an action.
func readChain[In, Out any](s server, w http.ResponseWriter, r *http.Request, read action.Action[In, Out], in In) error {
	result, err := read.Read(r.Context(), s.backend.Runner, bearer.Actor(r.Context()), in)
	if err == nil {
		wire.Write(w, http.StatusOK, result)
	}
	return err
}

func chainMethods(allowed string) chainEndpoint {
	return func(w http.ResponseWriter, _ *http.Request) error {
		w.Header().Set("Allow", allowed)
		chainFailure{http.StatusMethodNotAllowed, "METHOD_NOT_ALLOWED", "这个接口只接受 " + allowed + "。"}.write(w)
		return nil
	}
}
