// Package chain runs chain tasks: a goal, and optionally one read-only question to an Ethereum node.
// A task is answered by a job, so it is created first and read later. Nothing here signs or sends a transaction.
package chain

import (
	"encoding/json"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// maxAttempts is a task's max_retries, which counts the first attempt too.
const maxAttempts = 3

// Status is where a task is in the queue.
type Status string

// The statuses. A task that waits for another attempt is Pending again.
const (
	Pending   Status = "pending"
	Running   Status = "running"
	Succeeded Status = "succeeded"
	Failed    Status = "failed"
)

// ErrorCode says why a task's last attempt failed.
type ErrorCode string

// The error codes.
const (
	NoNode      ErrorCode = "TASK_SERVICE_UNINITIALIZED"
	NodeFailed  ErrorCode = "CHAIN_RPC_FAILED"
	NoModel     ErrorCode = "MODEL_NOT_CONFIGURED"
	ModelFailed ErrorCode = "MODEL_FAILED"
	Interrupted ErrorCode = "TASK_INTERRUPTED"
)

// Task is a chain task. Its times are Unix seconds.
type Task struct {
	ID          string    `json:"id"`
	Goal        string    `json:"goal"`
	ChainAction string    `json:"chain_action"`
	Address     string    `json:"address"`
	Metadata    Metadata  `json:"metadata,omitzero"`
	Project     string    `json:"project,omitempty"`
	Status      Status    `json:"status"`
	Attempts    int       `json:"attempts"`
	MaxRetries  int       `json:"max_retries"`
	LastError   string    `json:"last_error,omitempty"`
	ErrorCode   ErrorCode `json:"error_code,omitempty"`
	Result      *Result   `json:"result,omitempty"`
	CreatedAt   int64     `json:"created_at"`
	UpdatedAt   int64     `json:"updated_at"`
}

// Result is the answer to a task. Its last three fields are empty when the task named no chain action.
type Result struct {
	Thought string `json:"thought"`
	Reply   string `json:"reply"`
	// ChainID and BlockNumber are in hexadecimal, and say where the observation was made.
	ChainID      string `json:"chain_id"`
	BlockNumber  string `json:"block_number"`
	Observations string `json:"observations"`
}

// record is a stored task.
type record struct{ db.ChainTask }

func lock(c *action.Call, id string) (record, error) {
	if err := c.Lock("chain task " + id); err != nil {
		return record{}, err
	}
	row, err := c.DB.ChainTask(c, id)
	return record{row}, err
}

func (r record) is(status Status) bool { return r.Status == string(status) }

func (r record) project() string { return action.KindProject.Code(int64(r.ProjectID)) }

func (r record) show() (Task, error) {
	metadata, err := storedMetadata(r.Metadata)
	if err != nil {
		return Task{}, err
	}
	task := Task{
		ID: r.PublicID, Goal: r.Goal, ChainAction: r.Method, Address: r.Address, Metadata: metadata, Project: r.project(),
		Status: Status(r.Status), Attempts: int(r.Attempts), MaxRetries: maxAttempts, LastError: r.LastError, ErrorCode: ErrorCode(r.ErrorCode),
		CreatedAt: r.CreatedAt.Unix(), UpdatedAt: r.UpdatedAt.Unix(),
	}
	if r.Result == "" {
		return task, nil
	}
	err = json.Unmarshal([]byte(r.Result), &task.Result)
	return task, err
}

// save stores the task with a new status.
func (r *record) save(c *action.Call, status Status) error {
	r.Status = string(status)
	r.UpdatedAt = c.Stamp()
	task, err := r.show()
	if err != nil {
		return err
	}
	searched := []string{r.PublicID, r.Goal, r.Method, r.Address, r.ErrorCode, r.LastError}
	result := task.Result
	if result != nil {
		searched = append(searched, result.Thought, result.Reply, result.ChainID, result.BlockNumber, result.Observations)
	}
	return c.DB.SaveChainTask(c, db.SaveChainTaskParams{
		ID: r.ID, Status: r.Status, Attempts: r.Attempts, Result: r.Result, ErrorCode: r.ErrorCode, LastError: r.LastError,
		SearchText: text.Fold(strings.Join(searched, "\n")), UpdatedAt: r.UpdatedAt,
	})
}

// news says in a sentence or two what became of the task.
func (t Task) news() string {
	about := "链上任务「" + text.Clip(t.Goal, 30) + "」"
	switch t.Status {
	case Succeeded:
		return about + "有结果了：" + t.Result.Reply
	case Failed:
		return about + "没有完成：" + t.LastError
	default:
		return about + "正在处理。"
	}
}

// report makes the task's news the reply's summary, which adds its own full stop.
func (r record) report(c *action.Call) (Task, error) {
	task, err := r.show()
	if err == nil {
		c.Say("%s", strings.TrimSuffix(task.news(), "。"))
	}
	return task, err
}
