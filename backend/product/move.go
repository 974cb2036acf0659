package product

import (
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// move is the only place where a stage changes, and it follows the table. The phrase says what moved the project.
func (p *project) move(c *action.Call, to flow.Stage, format string, args ...any) error {
	from := p.stage()
	if !flow.Leads(c.Action(), from, to) {
		return fmt.Errorf("the table has no move by %s from %s to %s", c.Action(), from, to)
	}
	if to == flow.Sampling && (from == flow.OnHold || from == flow.Approval) {
		if err := p.extendDues(c); err != nil {
			return err
		}
	}
	p.Stage = string(to)
	p.HeldFrom = ""
	p.MovedAt = c.Stamp()
	if to == flow.OnHold {
		p.HeldFrom = string(from)
	}
	summary := fmt.Sprintf(format, args...) + "，进入「" + to.Label() + "」"
	c.RecordEvent(action.Event{Topic: action.Life, Summary: summary, From: string(from), To: string(to)})
	err := c.DB.MoveProject(c, db.MoveProjectParams{ID: p.ID, Stage: p.Stage, HeldFrom: p.HeldFrom, MovedAt: p.MovedAt})
	if err != nil || p.ChatID == "" {
		return err
	}
	return p.news(notice.StageChanged, link.ProgressBoard, "%s %s", c.Actor.Name, summary).Post(c, p.ChatID)
}

// recordOrMove records work that moves the project on when it is the first of its kind.
func (p *project) recordOrMove(c *action.Call, to flow.Stage, format string, args ...any) error {
	if flow.Leads(c.Action(), p.stage(), to) {
		return p.move(c, to, format, args...)
	}
	c.Record(action.Aside, format, args...)
	return nil
}

// goBack supersedes the work that came after the stage, and deletes nothing.
func (p *project) goBack(c *action.Call, to flow.Stage) error {
	if to == flow.Sampling {
		return supersede(c, where(p.rounds, func(r db.Round) bool { return r.Status == string(Passed) }))
	}
	if err := supersede(c, p.rounds); err != nil {
		return err
	}
	if err := p.closeTasks(c); err != nil {
		return err
	}
	if current, ok := p.currentBrief(); ok && confirmed(current) {
		spec := current.Spec
		if daysSince(c, decode[BriefSpec](spec).Due) > 0 { // That date was for the first model.
			spec = encode(decode[BriefSpec](spec, blanks([]string{"due"})))
		}
		if _, err := p.addBrief(c, spec, false); err != nil {
			return err
		}
	}
	if to == flow.Modeling {
		return nil
	}
	if err := c.DB.ClearSelection(c, p.ID); err != nil {
		return err
	}
	return c.DB.PointDraftAt(c, p.ID, 0)
}

// backEffects says what goBack would do.
func backEffects(to flow.Stage) string {
	return map[flow.Stage]string{
		flow.Sampling: "已通过的样品作废，重新打一轮",
		flow.Modeling: "打样任务关闭，已通过的样品作废，需求单要重新确认",
		flow.Concept:  "选定的方案取消，打样任务关闭，已通过的样品作废，需求单要重新确认",
	}[to]
}

// windUp ends whatever is still running in a project that is closing.
func (p *project) windUp(c *action.Call) error {
	if err := p.closeTasks(c); err != nil {
		return err
	}
	return c.DB.CancelGenerations(c, p.ID)
}

func (p *project) news(kind notice.Kind, page link.Page, format string, args ...any) notice.Notice {
	return notice.Notice{Kind: kind, Subject: p.Code(), Page: page, Text: p.Label() + "：" + fmt.Sprintf(format, args...)}
}

// tellEveryone tells the owner, the members, and those who have a hand in the brief, the model, the samples
// or the submission.
func (p *project) tellEveryone(c *action.Call, n notice.Notice) error {
	people, err := c.DB.Members(c, p.ID)
	if err != nil {
		return err
	}
	for _, brief := range p.briefs {
		people = append(people, int64(brief.ConfirmedBy))
	}
	people = append(people, p.modelMakers()...)
	for _, t := range p.openTasks() {
		people = append(people, t.PlacedBy)
	}
	if pending, ok := p.pendingApproval(); ok {
		people = append(people, pending.SubmittedBy)
	}
	return n.Tell(c, append(people, p.OwnerID)...)
}
