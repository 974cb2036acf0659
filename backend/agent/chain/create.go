package chain

import (
	"regexp"
	"time"

	"github.com/google/uuid"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/services"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/storage"
)

var addressPattern = regexp.MustCompile(`^0x[0-9a-fA-F]{40}$`)

// CreateInput describes a chain task.
type CreateInput struct {
	Goal        string   `json:"goal" label:"任务目标" jsonschema:"What to find out."`
	ChainAction string   `json:"chain_action,omitempty" label:"链上操作" jsonschema:"A read-only JSON-RPC method, such as eth_getBalance."`
	Address     string   `json:"address,omitempty" label:"地址" jsonschema:"The account that the method asks about: 0x and 40 hex digits."`
	Metadata    Metadata `json:"metadata,omitzero" label:"附加信息" jsonschema:"Any JSON object. It is kept as given."`
	Project     string   `json:"project,omitempty" label:"项目" jsonschema:"A project to tie it to. Whoever sees the project sees the task."`
	ID          string   `json:"id,omitempty" label:"任务编号" max:"128" jsonschema:"An id of your own. Repeating it returns the existing task."`
}

// Validate checks the method, the address and the metadata.
func (in CreateInput) Validate() error {
	m, allowed := methods[in.ChainAction]
	switch {
	case in.ChainAction != "" && !allowed:
		return action.Invalid("不支持链上操作「%s」。只能用这些只读方法：%s。", text.Clip(in.ChainAction, 40), methodNames()).In("chain_action")
	case m.takesAddress && in.Address == "":
		return action.Invalid("%s 需要地址，请补上。", in.ChainAction).In("address")
	case in.Address != "" && !addressPattern.MatchString(in.Address):
		return action.Invalid("「%s」不是有效的地址。地址是 0x 加 40 位十六进制字符，请重新复制一次。", text.Clip(in.Address, 50)).In("address")
	}
	return in.Metadata.check()
}

// Create queues a task. Someone who asks in chat hears the result there.
// A task that needs a node when none is set is recorded as failed at once, with [NoNode].
var Create = action.Define(action.Spec{
	Name: "create_chain_task", Title: "查链上数据", Who: action.Only(action.Member), Creates: true, TeamMay: true,
	Irreversible: true,
	Description:  "Queue a goal, optionally with one read-only question to the Ethereum node, such as an account's balance.",
}, create)

func create(c *action.Call, in CreateInput) (Task, error) {
	if in.ID == "" {
		in.ID = uuid.NewString()
	}
	switch existing, err := lock(c, in.ID); {
	case err == nil && existing.Caller == c.Actor.Caller():
		return existing.report(c)
	case err == nil:
		return Task{}, action.Conflict("任务编号「%s」已被别人使用，请换一个，或不填。", text.Clip(in.ID, 40)).In("id")
	case !db.Missing(err):
		return Task{}, err
	}
	params := db.AddChainTaskParams{
		PublicID: in.ID, Caller: c.Actor.Caller(), Goal: in.Goal, Method: in.ChainAction, Address: in.Address, Metadata: in.Metadata.raw,
		CreatedAt: c.Stamp(),
	}
	if c.Via == action.ViaChat {
		params.TellUserID = storage.OptionalID(c.Actor.UserID)
	}
	var err error
	if params.ProjectID, err = tie(c, in); err != nil {
		return Task{}, err
	}
	row, err := c.DB.AddChainTask(c, params)
	if err != nil {
		return Task{}, err
	}
	r := record{row}
	if err := r.queue(c); err != nil {
		return Task{}, err
	}
	return r.report(c)
}

func (r *record) queue(c *action.Call) error {
	if r.Method != "" && !services.Of(c.Site).ChainNode {
		r.ErrorCode = string(errNoNode.code)
		r.LastError = errNoNode.message
		return r.save(c, Failed)
	}
	if err := r.save(c, Pending); err != nil {
		return err
	}
	return c.Enqueue(job{Task: r.PublicID}, time.Time{})
}

// tie notes the task in the history of its project, if it has one, and returns the project's id.
func tie(c *action.Call, in CreateInput) (storage.OptionalID, error) {
	if in.Project == "" {
		return 0, nil
	}
	project, err := c.Find(in.Project)
	if err != nil {
		return 0, err
	}
	id, err := action.KindProject.Parse(project.Code())
	if err != nil {
		return 0, err
	}
	// A task is one more reference, so it is welcome in the stages where those are.
	if project.Admits(flow.AttachReferenceAssets) != nil {
		return 0, action.Refused("%s 已暂停或结束，不能再关联链上任务。请去掉项目后重试。", project.Label()).In("project")
	}
	summary := "发起了链上任务「" + text.Clip(in.Goal, 30) + "」"
	c.RecordEvent(action.Event{Subject: project.Code(), Topic: action.Aside, Summary: summary})
	return storage.OptionalID(id), nil
}
