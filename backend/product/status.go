package product

import (
	"fmt"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// Status is all of a project that the reader may see. Its lists are oldest first.
type Status struct {
	Project

	Members      []string      `json:"members"`
	Inspirations []string      `json:"inspirations"`
	References   []asset.Asset `json:"references"`
	Links        []string      `json:"links"`
	Generations  []Generation  `json:"generations"`
	Concepts     []Concept     `json:"concepts"`
	// Briefs holds every version. The last is the current one.
	Briefs []Brief `json:"briefs"`
	// SeesTargetCost says whether the reader may read and set a brief's target cost.
	SeesTargetCost bool         `json:"sees_target_cost,omitempty"`
	ModelNotes     []ModelNote  `json:"model_notes"`
	Tasks          []SampleTask `json:"tasks"`
	// Quotes is left out for those who may not see prices.
	Quotes    []Quote    `json:"quotes,omitempty"`
	Approvals []Approval `json:"approvals"`
	History   []Event    `json:"history"`
	// Allowed names the writes that the reader's rights and the stage allow. A verb's own guards may still refuse.
	Allowed []string `json:"allowed"`
}

// Event is one line of a project's history. From and To are set when the stage changed.
type Event struct {
	At      time.Time  `json:"at"`
	Actor   string     `json:"actor"`
	Action  string     `json:"action"`
	Summary string     `json:"summary"`
	From    flow.Stage `json:"from,omitempty"`
	To      flow.Stage `json:"to,omitempty"`
}

// GetStatus returns a whole project.
var GetStatus = action.DefineOn(action.Spec{
	Name: "get_product_project_status", Title: "查看进度", Who: action.Only(action.Member), Reads: true,
	Description: "Show a project's stage, and all of its records that the caller may see.",
}, find, getStatus)

func getStatus(c *action.Call, p *project, _ Input) (Status, error) {
	v, err := p.view(c)
	if err != nil {
		return Status{}, err
	}
	var members, inspirations []int64
	quotes, err := v.quotes()
	read(c, &err, &members, c.DB.Members, p.ID)
	read(c, &err, &inspirations, c.DB.ProjectInspirations, p.ID)
	if err != nil {
		return Status{}, err
	}
	history, err := c.DB.HistorySince(c, p.Code(), 0)
	concepts := v.conceptList(p.concepts)
	status := Status{
		Project: newProject(c, p.Project, p.name(p.OwnerID)),
		Members: each(members, p.name), Inspirations: each(inspirations, action.KindInspiration.Code),
		References: v.files(asset.References), Links: v.attached.Links(p.Code()),
		Generations: concepts.Generations, Concepts: concepts.Items,
		Briefs:         each(where(p.briefs, func(b db.Brief) bool { return !b.Discarded }), func(b db.Brief) Brief { return v.brief(b.ID) }),
		ModelNotes:     v.modelNoteList(),
		SeesTargetCost: p.showsCostTo(c.Actor),
		Tasks:          each(p.tasks, func(row db.SampleTasksRow) SampleTask { return v.taskToWorkOn(row.SampleTask.ID) }),
		Quotes:         quotes, Approvals: make([]Approval, len(p.approvals)),
		History: each(history, func(row db.History) Event { return newEvent(c, row) }),
		Allowed: where(flow.Actions(), func(name string) bool { return flow.Allows(name, p.stage()) && c.May(name, p) }),
	}
	for i := range p.approvals {
		status.Approvals[i] = v.approval(i, quotes)
	}
	c.Say("现在是「%s」%s", status.StageLabel, status.progress(p.waits(c)[0]))
	return status, err
}

func newEvent(c *action.Call, row db.History) Event {
	return Event{
		At: c.Local(row.CreatedAt), Actor: row.Actor, Action: row.Action, Summary: row.Summary,
		From: flow.Stage(row.FromStage), To: flow.Stage(row.ToStage),
	}
}

// progress says in a few words how far the stage has come.
func (s Status) progress(w wait) string {
	switch s.Stage {
	case flow.Collecting:
		return fmt.Sprintf("，有 %d 份参考资料", len(s.References)+len(s.Links))
	case flow.Concept:
		return fmt.Sprintf("，有 %d 张方案图", len(s.Concepts))
	case flow.Modeling:
		if len(s.Briefs) == 0 {
			return "，还没有建模需求单"
		}
		brief := s.Briefs[len(s.Briefs)-1]
		if !brief.Confirmed {
			return fmt.Sprintf("，建模需求单 v%d 待确认", brief.Version)
		}
		return fmt.Sprintf("，建模需求单 v%d 已确认，%s", brief.Version, w.words)
	case flow.Sampling:
		return strings.Join(each(where(s.Tasks, func(t SampleTask) bool { return t.Status == TaskOpen }), SampleTask.progress), "")
	case flow.Approval:
		level, _ := last(s.Approvals[len(s.Approvals)-1].Levels, func(l ApprovalLevel) bool { return l.WaitingFor != nil })
		if len(level.WaitingFor) == 0 {
			return "，但「" + level.Name + "」已经没有人可以签，请撤回后重新提交"
		}
		return "，在等 " + strings.Join(level.WaitingFor, "、") + " 审批"
	}
	return ""
}

func (t SampleTask) progress() string {
	round := t.Current()
	words := fmt.Sprintf("；%s 第 %d 轮%s%s", t.Factory.Name, round.Number, round.Type, round.Status.Label())
	switch {
	case round.Superseded:
		words += "但已作废"
	case round.DaysLate > 0:
		words += fmt.Sprintf("，交期 %s，已逾期 %d 天", round.Due, round.DaysLate)
	case round.Status == Making && round.Due != "":
		words += "，交期 " + round.Due
	}
	blockers := where(t.Revisions, func(r Revision) bool { return r.Blocking && !r.Status.Settled() })
	if len(blockers) > 0 {
		words += fmt.Sprintf("，%d 条必改未解决", len(blockers))
	}
	return words
}
