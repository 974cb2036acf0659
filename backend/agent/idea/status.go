package idea

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// Status is how far an idea has come.
type Status string

// The statuses.
const (
	Draft        Status = "draft"
	Pending      Status = "pending"
	Claimed      Status = "claimed"
	Executing    Status = "executing"
	WaitingUser  Status = "waiting_user"
	WaitingAgent Status = "waiting_agent"
	Completed    Status = "completed"
	Failed       Status = "failed"
	Cancelled    Status = "cancelled"
)

var (
	unclaimed = []Status{Draft, Pending}
	held      = []Status{Claimed, Executing, WaitingUser, WaitingAgent}
	closed    = []Status{Completed, Failed, Cancelled}
)

func statuses() []Status { return slices.Concat(unclaimed, held, closed) }

var statusLabels = map[Status]string{
	Draft: "草稿", Pending: "等待领取", Claimed: "已领取", Executing: "执行中", WaitingUser: "等待答复", WaitingAgent: "等 Agent 继续",
	Completed: "已完成", Failed: "已失败", Cancelled: "已取消",
}

// Label is the status's Chinese name.
func (s Status) Label() string { return statusLabels[s] }

// Held reports whether an agent has the idea, so that its owner could release it.
func (s Status) Held() bool { return slices.Contains(held, s) }

// Closed reports whether the idea has ended, for good.
func (s Status) Closed() bool { return slices.Contains(closed, s) }

func (s Status) check(field string) error {
	if s == "" || s.Label() != "" {
		return nil
	}
	var names []string
	for _, status := range statuses() {
		names = append(names, string(status))
	}
	return action.Invalid("没有「%s」这个状态。可用的状态：%s。", text.Clip(string(s), 30), strings.Join(names, "、")).In(field)
}

// The names of the writes.
const (
	createName   = "idea_create"
	updateName   = "idea_update"
	shareName    = "idea_share"
	executeName  = "idea_execute"
	replyName    = "idea_reply"
	releaseName  = "idea_release"
	cancelName   = "idea_cancel"
	claimName    = "agent_claim"
	startName    = "agent_start"
	feedbackName = "agent_feedback"
	askName      = "agent_ask"
	completeName = "agent_complete"
	failName     = "agent_fail"
	handOverName = "hand_over_work"
)

// move is a row of the state machine.
type move struct {
	from []Status
	// to is empty for a write that is no step of the work.
	to Status
	// message is what programs are told, and phrase what people are.
	message, phrase string
}

// moves is the state machine. A reply is taken at any time, but leads on only from [WaitingUser].
var moves = map[string]move{
	createName:   {nil, Draft, "Idea created", "记下了想法"},
	updateName:   {from: statuses()},
	shareName:    {from: slices.Concat(unclaimed, closed)},
	executeName:  {[]Status{Draft}, Pending, "Idea marked for execution", "交给 Agent，等待领取"},
	claimName:    {[]Status{Pending}, Claimed, "Task claimed by agent", "领取了任务"},
	startName:    {[]Status{Claimed, WaitingAgent}, Executing, "Execution started", "开始执行"},
	feedbackName: {[]Status{Executing}, Executing, "Feedback recorded", "报告了进展"},
	askName:      {[]Status{Executing}, WaitingUser, "Waiting for user instruction", "提了问题，等待答复"},
	replyName:    {statuses(), WaitingAgent, "User replied", "答复了问题，等 Agent 继续"},
	completeName: {[]Status{Executing}, Completed, "Task completed", "完成了任务"},
	failName:     {[]Status{Executing}, Failed, "Task failed", "没能完成任务"},
	releaseName:  {held, Pending, "Claim released", "收回了任务，等待重新领取"},
	cancelName:   {slices.Concat(unclaimed, held), Cancelled, "Idea cancelled", "取消了任务"},
	handOverName: {slices.Concat(unclaimed, held), Draft, "Idea handed over", "交接给了新的负责人，看过后可以再交给 Agent"},
}

// Admits implements [action.Subject].
func (e *entry) Admits(name string) error {
	m, known := moves[name]
	status := e.status()
	switch {
	case !known:
		return action.Refused("%s 是交给 Agent 的想法，没有这个操作。要补充材料，请把文字或链接回复给它。", e.Label())
	case slices.Contains(m.from, status):
		return nil
	case status.Closed():
		return action.Refused("%s 已经结束（%s，%s）。还要做的话，请新建一个想法。", e.Label(), status.Label(), status)
	default:
		var fitting []string
		for _, from := range m.from {
			fitting = append(fitting, from.Label())
		}
		return action.Refused("%s 现在是「%s」（%s），这一步要在「%s」才能做。请先查看它的最新情况。",
			e.Label(), status.Label(), status, strings.Join(fitting, "」或「"))
	}
}
