package dialog

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// report returns the card for a write that succeeded: what happened to what, before and after, and what could come next.
func (t *turn) report(def *action.Definition, req view.Request, reply action.Reply[any]) (v view.View, err error) {
	verb := t.verbOf(req)
	if present.IsDraft(def.Name) {
		v, err = present.Draft(t.Reader, reply)
	} else {
		v, err = t.reportWrite(def, req, reply)
	}
	if verb.Report != nil && err == nil {
		var s *Scene
		if s, err = t.newScene(verb, t.phrase(req.Said), ""); err == nil {
			err = verb.Report(s, &v, req, reply)
		}
	}
	if v.Undo != nil {
		v.Buttons = append(v.Buttons, view.Button{Label: "撤销", Request: v.Undo, Personal: true})
	}
	return v, action.UnlessRefusal(err) // The write stands, even if its subject can no longer be shown.
}

func (t *turn) reportWrite(def *action.Definition, req view.Request, reply action.Reply[any]) (view.View, error) {
	v := view.View{Tone: card.Success, Title: cmp.Or(req.Title, t.verbOf(req).Done, def.Title), Text: reply.Summary}
	v.Subject = reply.Subject
	if def == action.Decline.Definition {
		v.Tone = card.Muted
		return v, nil
	}
	v.Wrote = true
	made, _ := records.Result[struct{ ID string }](reply) // A result of another shape just has no code.
	req.Made = made.ID
	v.Heard = &req
	if req.Title != undoneTitle {
		t.irreversible = t.irreversible || len(reply.Undo) == 0
		v.Undo = t.reversal(undoSteps(reply))
	}
	if v.Undo == nil && req.Title != undoneTitle && (def.Irreversible || def == action.Confirm.Definition || len(req.Steps) > 0) {
		v.Note = "这一步不能撤销。"
	}
	if done, err := records.Result[action.Checklist](reply); err == nil && len(done.Steps) > 0 && done.Steps[0].Summary != "" {
		showChecklist(&v, req, done)
	} else if subject, what, ok := strings.Cut(reply.Summary, "："); ok && reply.Subject != "" && strings.HasPrefix(subject, reply.Subject) {
		v.Title = view.Clip(subject, 28) + " · " + v.Title
		v.Text = what
	}
	switch {
	case def == sheet.Import.Definition:
		report, err := records.Result[sheet.Report](reply)
		if err == nil {
			err = present.Import(t.Reader, &v, report)
		}
		return v, err
	case records.IsWork(v.Subject):
		err := present.Work(t.Reader, &v, v.Subject)
		return v, err
	case records.Is(action.KindInspiration, v.Subject):
		t.showChanges(&v, def, req, reply, records.Project{})
		err := present.Inspiration(t.Reader, &v, v.Subject, reply.Next)
		return v, err
	case !records.Is(action.KindProject, v.Subject):
		t.showChanges(&v, def, req, reply, records.Project{})
		return v, nil
	}
	p, err := t.Project(v.Subject)
	if err != nil {
		return v, err
	}
	if p.Private {
		v.Title = "🔒 " + v.Title
		v.AddField("可见范围", "保密，只有项目成员、审批人和主管能看到")
	} else if def == project.Create.Definition || def == project.StartAt.Definition {
		v.AddField("可见范围", "公开，全员可见")
	}
	t.showChanges(&v, def, req, reply, p)
	for _, task := range p.Generations {
		if def == draft.Accept.Definition && task.Status == product.AwaitingUpload { // It is copied from here to another tool.
			v.Fields = []card.Field{{Label: "出图描述", Value: task.Prompt}}
		}
	}
	err = present.Project(t.Reader, &v, p, "")
	v.Thrifty = !v.Numbered
	if p.Stage == flow.Sampling { // Its writes are many and small, and the concept would push each one's title off a phone.
		present.WithoutConcept(&v)
	}
	return v, err
}

// showChecklist gives each step a line. The card is about their subject if they share one.
func showChecklist(v *view.View, req view.Request, done action.Checklist) {
	var summaries, subjects []string
	for _, step := range done.Steps {
		summaries = append(summaries, step.Summary)
		subjects = append(subjects, step.Subject)
	}
	v.Text = view.Lines(summaries...)
	if req.Title != undoneTitle {
		v.Title = fmt.Sprintf("%d 件事都办好了", len(done.Steps))
	}
	if last := req.Steps; len(last) > 0 && req.Title == correctedTitle {
		v.Title = correctedTitle
		v.Heard = &last[len(last)-1]
		subjects = view.Tail(subjects, 1)
	}
	if subjects = view.Union(subjects); len(subjects) == 1 {
		v.Subject = subjects[0]
	}
}

// showChanges shows before and after, which it reads from the write's own reversal.
func (t *turn) showChanges(v *view.View, def *action.Definition, req view.Request, reply action.Reply[any], p records.Project) {
	if len(reply.Undo) == 0 || reply.Undo[0].Action != def.Name || req.Title == undoneTitle || t.InPublic() { // The old value may be a price.
		return
	}
	back := view.StepRequest(reply.Undo[0], 0)
	for _, field := range def.Fields() {
		before := back.Input[field.Name]
		if slices.Contains(back.List("clear"), field.Name) {
			before = ""
		}
		if before == nil || !req.Has(field.Name) || field.Name == "factory" {
			continue
		}
		was := present.Value(t.names, p, field.Name, before)
		now := present.Value(t.names, p, field.Name, req.Input[field.Name])
		if before == "" {
			v.AddField(field.Label, view.Clip(now, 200))
		} else if was != now && field.Name != "cause" {
			v.AddField(field.Label, view.Clip(was, 60)+" → "+view.Clip(now, 200))
		}
	}
}
