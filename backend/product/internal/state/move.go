package state

import (
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// Move is the only place where a stage changes, and it follows the table. The phrase says what moved the project.
func (p *Project) Move(c *action.Call, to flow.Stage, format string, args ...any) error {
	from := p.Stage()
	if !flow.Leads(c.Action(), from, to) {
		return fmt.Errorf("the table has no move by %s from %s to %s", c.Action(), from, to)
	}
	if to == flow.Sampling && (from == flow.OnHold || from == flow.Approval) {
		if err := p.extendDues(c); err != nil {
			return err
		}
	}
	p.Project.Stage = string(to)
	p.HeldFrom = ""
	p.MovedAt = c.Stamp()
	if to == flow.OnHold {
		p.HeldFrom = string(from)
	}
	summary := fmt.Sprintf(format, args...) + "，进入「" + p.StageLabel(to) + "」"
	c.RecordEvent(action.Event{Topic: action.Life, Summary: summary, From: string(from), To: string(to)})
	err := c.DB.MoveProject(c, db.MoveProjectParams{
		ID: p.ID, Stage: p.Project.Stage, HeldFrom: p.HeldFrom, MovedAt: p.MovedAt,
	})
	if err != nil || p.ChatID == "" {
		return err
	}
	return p.News(notice.StageChanged, link.ProgressBoard, "%s %s", c.Actor.Name, summary).Post(c, p.ChatID)
}

// RecordOrMove records work that moves the project on when it is the first of its kind.
func (p *Project) RecordOrMove(c *action.Call, to flow.Stage, format string, args ...any) error {
	if flow.Leads(c.Action(), p.Stage(), to) {
		return p.Move(c, to, format, args...)
	}
	c.Record(action.Aside, format, args...)
	return nil
}

// GoBack supersedes the work that came after the stage, and deletes nothing.
func (p *Project) GoBack(c *action.Call, to flow.Stage) error {
	if to == flow.Sampling {
		if err := p.dropPasses(c); err != nil {
			return err
		}
		return Supersede(c, seq.Where(p.Rounds, func(r db.Round) bool { return r.Status == string(product.Passed) }))
	}
	if err := Supersede(c, p.Rounds); err != nil {
		return err
	}
	if err := p.closeTasks(c); err != nil {
		return err
	}
	if err := c.DB.VoidPendingSignOffs(c, p.ID); err != nil {
		return err
	}
	if current, ok := p.CurrentBrief(); ok && Confirmed(current) {
		spec := current.Spec
		if DaysSince(c, Decode[product.BriefSpec](spec).Due) > 0 { // That date was for the first model.
			spec = Encode(Decode[product.BriefSpec](spec, Blanks([]string{"due"})))
		}
		if _, err := p.AddBrief(c, spec, false); err != nil {
			return err
		}
	}
	if to == flow.Modeling {
		return nil
	}
	if _, err := EndInvitations(c, p.Invitations); err != nil {
		return err
	}
	if err := c.DB.ClearSelection(c, p.ID); err != nil {
		return err
	}
	if err := c.DB.ClearFigureConcepts(c, p.ID); err != nil {
		return err
	}
	return c.DB.PointDraftAt(c, p.ID, 0)
}

// BackEffects says what goBack would do.
func BackEffects(to flow.Stage) string {
	return map[flow.Stage]string{
		flow.Sampling: "已通过的样品作废，重新打一轮",
		flow.Modeling: "打样任务关闭，已通过的样品作废，需求单要重新确认",
		flow.Concept:  "选定的方案取消，打样任务关闭，已通过的样品作废，需求单要重新确认",
	}[to]
}

// WindUp ends whatever is still running in a project that is closing.
func (p *Project) WindUp(c *action.Call) error {
	if err := p.closeTasks(c); err != nil {
		return err
	}
	if err := c.DB.VoidPendingSignOffs(c, p.ID); err != nil {
		return err
	}
	if _, err := EndInvitations(c, p.Invitations); err != nil {
		return err
	}
	return c.DB.CancelGenerations(c, p.ID)
}

// News returns a notice about the project, which is yet to be sent.
func (p *Project) News(kind notice.Kind, page link.Page, format string, args ...any) notice.Notice {
	return notice.Notice{Kind: kind, Subject: p.Code(), Page: page, Text: p.Label() + "：" + fmt.Sprintf(format, args...)}
}

// TellEveryone tells the owner, the members, and those who have a hand in the brief, the model, the samples
// or the submission.
func (p *Project) TellEveryone(c *action.Call, n notice.Notice) error {
	people, err := c.DB.Members(c, p.ID)
	if err != nil {
		return err
	}
	for _, brief := range p.Briefs {
		people = append(people, int64(brief.ConfirmedBy))
	}
	people = append(people, p.ModelMakers()...)
	for _, t := range p.OpenTasks() {
		people = append(people, t.PlacedBy)
	}
	if pending, ok := p.pendingApproval(); ok {
		people = append(people, pending.SubmittedBy)
	}
	return n.Tell(c, append(people, p.OwnerID)...)
}

// Because returns a reason as an aside in a sentence.
func Because(reason string) string {
	if reason == "" {
		return ""
	}
	return "（" + reason + "）"
}

// CheckWayBack refuses a stage that the running action cannot lead to, and offers those that it can.
func (p *Project) CheckWayBack(c *action.Call, to flow.Stage) error {
	if flow.Leads(c.Action(), p.Stage(), to) {
		return nil
	}
	err := action.Refused("%s 不能从「%s」退回到「%s」。可以退回到：", p.Label(), p.StageLabel(p.Stage()), p.StageLabel(to)).In("stage")
	for _, stage := range flow.Stages() {
		if flow.Leads(c.Action(), p.Stage(), stage) {
			err.Choices = append(err.Choices, action.Choice{Value: string(stage), Label: p.StageLabel(stage)})
			err.Message += "「" + p.StageLabel(stage) + "」"
		}
	}
	return err
}
