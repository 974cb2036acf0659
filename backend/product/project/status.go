package project

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// GetStatus returns a whole project.
var GetStatus = action.DefineOn(action.Spec{
	Name: "get_product_project_status", Title: "查看进度", Who: action.Only(action.Member), Reads: true,
	Description: "Show a project's stage, and all of its records that the caller may see.",
}, state.Find, getStatus)

func getStatus(c *action.Call, p *state.Project, _ product.Input) (product.Status, error) {
	v, err := p.View(c)
	if err != nil {
		return product.Status{}, err
	}
	var members, inspirations []int64
	quotes, err := v.Quotes()
	state.Read(c, &err, &members, c.DB.Members, p.ID)
	state.Read(c, &err, &inspirations, c.DB.ProjectInspirations, p.ID)
	if err != nil {
		return product.Status{}, err
	}
	payments, err := v.Payments()
	if err != nil {
		return product.Status{}, err
	}
	history, err := timeline(c, p)
	concepts := v.ConceptList(p.Concepts)
	status := product.Status{
		Project: p.Head(c),
		Members: seq.Map(members, p.NameOf), Inspirations: seq.Map(inspirations, action.KindInspiration.Code),
		References: v.Files(asset.References), Links: v.Attached.Links(p.Code()),
		Generations: concepts.Generations, Concepts: concepts.Items, Figures: v.LineUp(p.LeadingTask()),
		Briefs: seq.Map(seq.Where(p.Briefs, func(b db.Brief) bool {
			return !b.Discarded
		}), func(b db.Brief) product.Brief { return v.Brief(b.ID) }),
		ModelNotes:     modelNoteList(v),
		SeesTargetCost: p.ShowsCostTo(c.Actor),
		Tasks: seq.Map(p.Tasks, func(row db.SampleTasksRow) product.SampleTask {
			return taskToWorkOn(v, row.SampleTask.ID)
		}),
		SignOffs: v.SignOffStates(),
		Quotes:   quotes, Payments: payments, Approvals: make([]product.Approval, len(p.Approvals)),
		History: history,
		Allowed: seq.Where(flow.Actions(), func(name string) bool { return c.May(name, p) }),
	}
	if p.Kind() != "" && err == nil {
		status.Route, err = p.LoadRoute(c)
	}
	for i := range p.Approvals {
		status.Approvals[i] = v.Approval(i, quotes)
	}
	c.Say("现在是「%s」%s", status.StageLabel, progressOf(status, p.Waits(c)[0]))
	if p.IsSeries() {
		c.Say("%s", status.Figures.Tally())
	}
	return status, err
}

// progressOf says in a few words how far the stage has come.
func progressOf(s product.Status, w state.Wait) string {
	switch s.Stage {
	case flow.Collecting:
		return fmt.Sprintf("，有 %d 份参考资料", len(s.References)+len(s.Links))
	case flow.Concept:
		return fmt.Sprintf("，有 %d 张方案图", len(s.Concepts))
	case flow.Modeling:
		if len(s.Briefs) == 0 {
			return "，还没有" + s.Kind.BriefName()
		}
		brief := s.Briefs[len(s.Briefs)-1]
		if !brief.Confirmed {
			return fmt.Sprintf("，%s v%d 待确认", s.Kind.BriefName(), brief.Version)
		}
		return fmt.Sprintf("，%s v%d 已确认，%s", s.Kind.BriefName(), brief.Version, w.Words)
	case flow.Sampling:
		return strings.Join(seq.Map(seq.Where(s.Tasks, func(t product.SampleTask) bool {
			return t.Status == product.TaskOpen
		}),
			taskProgress),
			"")
	case flow.Approval:
		level, _ := seq.Last(s.Approvals[len(s.Approvals)-1].Levels, func(l product.ApprovalLevel) bool {
			return l.WaitingFor != nil
		})
		if len(level.WaitingFor) == 0 {
			return "，但「" + level.Name + "」已经没有人可以签，请撤回后重新提交"
		}
		return "，在等 " + strings.Join(level.WaitingFor, "、") + " 审批"
	}
	return ""
}

func taskProgress(t product.SampleTask) string {
	round := t.Current()
	words := fmt.Sprintf("；%s 第 %d 轮%s%s", t.Factory.Name, round.Number, round.Type, round.Status.Label())
	switch {
	case round.Superseded:
		words += "但已作废"
	case round.DaysLate > 0:
		words += fmt.Sprintf("，交期 %s，已逾期 %d 天", round.Due, round.DaysLate)
	case round.Status == product.Making && round.Due != "":
		words += "，交期 " + round.Due
	}
	words += state.Because(t.DueInBreak)
	blockers := seq.Where(t.Revisions, func(r product.Revision) bool { return r.Blocking && !r.Status.Settled() })
	if len(blockers) > 0 {
		words += fmt.Sprintf("，%d 条必改未解决", len(blockers))
	}
	return words
}

// taskToWorkOn is a sample task with what its reader can do about it.
func taskToWorkOn(v state.View, id int64) product.SampleTask {
	t, result := v.Task(id), v.SampleTask(id)
	if t.CheckOpen() != nil {
		return result
	}
	for i, row := range t.Revisions {
		result.Revisions[i].Allowed = revisionVerbs(v.Call, v.Project, t, row)
	}
	result.Restorable = seq.Map(seq.Where(v.Revisions, func(row db.Revision) bool {
		return row.TaskID == id && !row.DeletedAt.IsZero() && !v.FigureIsGone(row) &&
			v.Call.May(flow.RestoreRevision, state.Authored{Project: v.Project, AuthorID: row.AuthorID})
	}), v.Revision)
	if err := v.Submittable(t); err != nil {
		result.Hindrance = err.Error()
	}
	return result
}

func modelNoteList(v state.View) []product.ModelNote {
	return seq.Where(seq.Map(v.ModelNotes, v.ModelNote), func(note product.ModelNote) bool {
		return !note.Deleted || note.Retractable
	})
}

// revisionVerbs names what the actor may do to a revision as it stands.
func revisionVerbs(c *action.Call, p *state.Project, t state.Task, row db.Revision) []string {
	if t.CheckOpen() != nil {
		return nil
	}
	asAuthor := state.Authored{Project: p, AuthorID: row.AuthorID}
	var names []string
	for name, fits := range map[string]bool{
		flow.ResolveRevision: state.Unsettled(row),
		flow.ReopenRevision:  t.CheckMark(row, product.RevisionOpen) == nil,
		flow.WaiveRevision:   state.Unsettled(row) && p.OwnedBy(c.Actor),
		flow.PinRevision:     state.Unsettled(row),
		flow.EditRevision:    state.Untouched(row),
		flow.DeleteRevision:  state.Untouched(row),
	} {
		if fits && c.May(name, asAuthor) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
