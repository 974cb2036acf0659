package plan

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
)

var noticeKinds = map[EventType]notice.Kind{
	PlanAssigned: notice.StepReady, StepReady: notice.StepReady, ApprovalRequested: notice.StepToApprove,
	ApprovalRejected: notice.StepRejected, PlanCompleted: notice.StepApproved, PlanCancelled: notice.HandOver,
}

// announceSplit tells everyone who has a step, and then whoever has the first.
func (p *plan) announceSplit(c *action.Call) error {
	var involved []int64
	for _, step := range p.steps {
		if StepStatus(step.Status) == Pending {
			involved = append(involved, int64(step.AssigneeID))
		}
	}
	if err := p.tell(c, Event{Type: PlanAssigned, Message: "你有新任务了"}, nil, involved...); err != nil {
		return err
	}
	return p.announceTurn(c)
}

func (p *plan) announceAssignment(c *action.Call, step *db.PlanStep) error {
	if step == p.current() {
		return p.announceTurn(c)
	}
	return p.tell(c, Event{Type: PlanAssigned, Message: "你有新任务了"}, step, int64(step.AssigneeID))
}

// announceTurn calls whoever the current step waits for. Without an assignee, finding one is up to the creator.
func (p *plan) announceTurn(c *action.Call) error {
	step := p.current()
	switch {
	case StepStatus(step.Status) != Pending:
		return nil
	case step.AssigneeID == 0:
		return p.notify(c, notice.StepReady, "还没有执行人，请自己来做，或分配给别人", step, p.CreatorID)
	}
	return p.tell(c, Event{Type: StepReady, Message: "轮到你了"}, step, int64(step.AssigneeID))
}

func (t target) announceSubmission(c *action.Call, summary, url string) error {
	event := Event{Type: ApprovalRequested, Message: "有步骤等待审核：" + text.Clip(summary, 200), URL: url}
	return t.tell(c, event, t.step, t.deciders(t.step)...)
}

func (t target) announceRejection(c *action.Call, reason string) error {
	return t.tell(c, Event{Type: ApprovalRejected, Message: "需要修改：" + reason, Reason: reason}, t.step, int64(t.step.AssigneeID))
}

func (t target) announcePass(c *action.Call) error {
	if t.current() != nil {
		return t.announceTurn(c)
	}
	return t.tell(c, Event{Type: PlanCompleted, Message: "全部步骤都完成了"}, nil, t.CreatorID)
}

func (p *plan) announceCancellation(c *action.Call) error {
	var left []int64
	for _, step := range p.steps {
		if StepStatus(step.Status) != Done {
			left = append(left, int64(step.AssigneeID))
		}
	}
	return p.tell(c, Event{Type: PlanCancelled, Message: "计划已取消，你的步骤不用做了"}, nil, left...)
}

// tell gives news to some people in the chat, and to their agents on the stream. The step may be nil.
func (p *plan) tell(c *action.Call, event Event, step *db.PlanStep, userIDs ...int64) error {
	event.Plan = p.Code()
	event.Title = p.Title
	if step != nil {
		event.Step = stepCode(step)
		event.Title = step.Title
	}
	body, err := json.Marshal(event)
	// The lock makes ids commit in order, so that a reader's cursor never passes an event that is still to appear.
	if err := errors.Join(err, c.Lock("plan events")); err != nil {
		return err
	}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(userIDs))) {
		if id == 0 {
			continue
		}
		if err := c.DB.AddPlanEvent(c, id, string(body), c.Stamp()); err != nil {
			return err
		}
	}
	return p.notify(c, noticeKinds[event.Type], event.Message, step, userIDs...)
}

func (p *plan) notify(c *action.Call, kind notice.Kind, message string, step *db.PlanStep, userIDs ...int64) error {
	about := p.Label()
	if step != nil {
		about += fmt.Sprintf(" 第 %d 步「%s」", step.Place, text.Clip(step.Title, 30))
	}
	if isPerson(c.Actor) { // They know what they did, but not what their agent did.
		userIDs = slices.DeleteFunc(userIDs, c.Actor.Is)
	}
	return notice.Notice{Kind: kind, Subject: p.Code(), Text: about + "，" + message, Page: link.Plan}.Tell(c, userIDs...)
}
