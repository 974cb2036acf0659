package orchestrator

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/spec"
)

// The statuses of a session. A result is completed or failed.
const (
	pending   = "pending"
	running   = "running"
	completed = "completed"
	failed    = "failed"
)

// Session is the whole state of a run, as state/session.json holds it.
type Session struct {
	ID        string `json:"session_id"`
	WorkerRef string `json:"worker_config_ref"`
	TaskRef   string `json:"task_ref"`
	Status    string `json:"status"`
	// CycleCount is what max_cycles limits. It starts again at a reset, while History keeps every cycle.
	CycleCount int     `json:"cycle_count"`
	Input      Input   `json:"input_payload"`
	LastResult *Result `json:"last_result"`
	History    []Cycle `json:"history"`

	Resets int `json:"resets"`
	// Unchecked says that LastResult still awaits the checker.
	Unchecked bool `json:"unchecked,omitempty"`
	// Question is what the worker needs a person to answer.
	Question string `json:"question,omitempty"`
	// Revision tells apart the versions of work that was claimed from a server.
	Revision string `json:"revision,omitempty"`
	// Error says why the run failed.
	Error     string    `json:"error,omitempty"`
	UpdatedAt time.Time `json:"updated_at"`
}

// Input is what the next cycle is given.
type Input struct {
	Inputs         json.RawMessage `json:"inputs,omitempty"`
	Questions      []string        `json:"your_earlier_questions,omitempty"`
	PreviousAnswer string          `json:"previous_answer,omitempty"`
	Complaint      string          `json:"complaint,omitempty"`
}

// Result is what the worker made in one cycle.
type Result struct {
	Status string `json:"status"`
	Text   string `json:"text,omitempty"`
	// Output is the answer as JSON, when a schema asks for that.
	Output json.RawMessage `json:"output,omitempty"`
	// Artifacts are the worker's files, relative to the run's folder.
	Artifacts  []string  `json:"artifacts,omitempty"`
	Error      string    `json:"error,omitempty"`
	CostUSD    float64   `json:"cost_usd,omitempty"`
	StartedAt  time.Time `json:"started_at"`
	FinishedAt time.Time `json:"finished_at"`
}

// Answer is the JSON if there is any, and otherwise the text.
func (r *Result) Answer() string {
	if r == nil {
		return ""
	}
	if compact, err := json.Marshal(r.Output); err == nil && r.Output != nil {
		return string(compact)
	}
	return r.Text
}

// Cycle is one finished try.
type Cycle struct {
	Number    int       `json:"cycle"`
	Result    Result    `json:"result"`
	Passed    bool      `json:"passed"`
	Complaint string    `json:"complaint,omitempty"`
	Question  string    `json:"question,omitempty"`
	Timestamp time.Time `json:"timestamp"`
}

func newSession(id, workerRef, taskRef string, task spec.Task) Session {
	return Session{ID: id, WorkerRef: workerRef, TaskRef: taskRef, Status: pending, Input: Input{Inputs: task.Inputs}, History: []Cycle{}}
}

// finish records a cycle and decides what follows it.
func (s *Session) finish(cycle Cycle, rules spec.Rules) {
	s.History, s.Unchecked = append(s.History, cycle), false
	if cycle.Question != "" {
		s.Status, s.Question, s.Input.Questions = pending, cycle.Question, append(s.Input.Questions, cycle.Question)
		return
	}
	s.CycleCount++
	if cycle.Result.Status == completed {
		s.Input.PreviousAnswer, s.Input.Complaint = cycle.Result.Answer(), cycle.Complaint
	} else {
		s.Input.Complaint = s.complaintAfterFailure(cycle)
	}
	switch {
	case cycle.Passed:
		s.Status = completed
	case s.CycleCount < rules.MaxCycles:
	case rules.OnMaxCycles == spec.Reset && s.Resets < rules.MaxResets:
		s.Resets, s.CycleCount = s.Resets+1, 0
		s.Input.PreviousAnswer, s.Input.Complaint = "", ""
	default:
		s.Status, s.Error = failed, fmt.Sprintf("试了 %d 轮仍未达标。最后一轮：%s", s.CycleCount, cycle.Complaint)
	}
}

// complaintAfterFailure keeps the complaint about the last real answer, which a crash has done nothing to settle.
func (s *Session) complaintAfterFailure(cycle Cycle) string {
	for i := len(s.History) - 1; i >= 0 && s.Input.PreviousAnswer != ""; i-- {
		if earlier := s.History[i]; earlier.Result.Status == completed && earlier.Question == "" {
			return earlier.Complaint + "\n" + cycle.Complaint
		}
	}
	return cycle.Complaint
}

// revise takes in a person's answer or rejection. The cycles start anew, from the last answer and its files.
func (s *Session) revise(revision string, task spec.Task) {
	s.Revision, s.Input.Inputs = revision, task.Inputs
	s.Status, s.CycleCount, s.Unchecked, s.Question, s.Error = pending, 0, false, "", ""
}

// settled says that no cycle is due. A run that failed for another reason than its limit can go on.
func (s *Session) settled(rules spec.Rules) bool {
	return s.Status == completed || s.Question != "" || s.Status == failed && s.CycleCount >= rules.MaxCycles
}
