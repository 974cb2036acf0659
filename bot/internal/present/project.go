// Package present puts records on cards: a project at its stage, an inspiration, an idea, a plan or a draft.
package present

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

const (
	// MaxButtons is how many buttons a card may have and still be read at a glance.
	MaxButtons = 4
	// MaxLines is how many records a card lists.
	MaxLines = 8

	maxConcepts = 9
	maxPictures = 3
)

// Project adds what the project's stage has to show, a button for each of the reader's next steps, and a link
// to the page, which defaults to that of the stage.
func Project(r *records.Reader, v *view.View, p records.Project, page link.Page) error {
	v.Subject = p.ID
	showStage(v, p)
	if p.CallsFor(brief.Confirm.Name) {
		Brief(v, p.Brief())
	}
	steps := Steps(p)
	if len(steps) > 0 && p.Stage != flow.Concept {
		steps[0].Primary = true
	}
	v.Buttons = append(v.Buttons, steps...)
	open, err := PageButton(r, cmp.Or(page, product.PageAt(p.Stage)), p.ID)
	if err == nil {
		open.Label = p.Kind.Reword(open.Label)
		v.Buttons = append(v.Buttons, open)
	}
	return err
}

// Steps returns a button for each of the reader's next steps, the most pressing first.
func Steps(p records.Project) (buttons []view.Button) {
	for _, step := range p.Next {
		req := view.StepRequest(step, p.Version)
		switch step.Action {
		case concept.Add.Name, modeling.Deliver.Name: // The page takes uploads.
		case concept.Select.Name:
			buttons = append(buttons, Choose(step.Label, req, "concept", ConceptChoices(p))...)
		case revision.Resolve.Name:
			buttons = append(buttons, resolveButtons(p)...)
		default:
			buttons = append(buttons, view.Button{Label: step.Label, Request: &req})
		}
	}
	if !p.CallsFor(revision.Resolve.Name) && p.Allows(revision.Resolve.Name) {
		buttons = slices.Insert(buttons, min(len(buttons), 1), resolveButtons(p)...)
	}
	if def := helpfulDraft(p); def != nil && p.Allows(def.Name) {
		req := view.NewRequest(def.Name, view.Input{"project": p.ID})
		buttons = append(buttons, view.Button{Label: p.Kind.Reword(def.Title), Request: &req})
	}
	return buttons
}

// resolveButtons closes the first open revision. The others are closed by words, or on the page.
func resolveButtons(p records.Project) (buttons []view.Button) {
	for _, raised := range view.Head(p.OpenRevisions(), 1) {
		req := view.NewRequest(revision.Resolve.Name, view.Input{"project": p.ID, "revision": raised.ID})
		req.Seen = p.Version
		buttons = append(buttons, view.Button{Label: raised.ID + " 改好了", Request: &req})
	}
	return buttons
}

// helpfulDraft returns the draft that helps most at the project's stage, or nil.
func helpfulDraft(p records.Project) *action.Definition {
	switch {
	case p.Stage == flow.Collecting:
		return draft.Directions.Definition
	case p.Stage == flow.Modeling && p.Brief().Version > 0 && p.Brief().Size == "":
		return draft.Brief.Definition
	case p.Stage == flow.Approval, p.Stage == flow.Sampling && p.CallsFor(approval.Submit.Name):
		return draft.ApprovalSummary.Definition
	}
	return nil
}

// Choose returns one button that sends a list to choose a field's value from.
func Choose(label string, req view.Request, field string, choices []action.Choice) []view.Button {
	if len(choices) == 0 {
		return nil
	}
	list := card.Input{Name: field, Label: "哪一个", Kind: card.Select, Required: true}
	for _, choice := range choices {
		list.Options = append(list.Options, card.Option(choice))
	}
	return []view.Button{{Label: label, Request: &req, Form: []card.Input{list}, Primary: true}}
}

// ConceptChoices returns the concepts that a card shows.
func ConceptChoices(p records.Project) (choices []action.Choice) {
	for _, concept := range view.Tail(p.Candidates(), maxConcepts) {
		choices = append(choices, action.Choice{Value: concept.ID, Label: fmt.Sprintf("第 %d 张", concept.Number)})
	}
	return choices
}

const conceptLabel = "选定的方案"

// WithoutConcept takes the chosen concept off a project's card.
func WithoutConcept(v *view.View) {
	v.Pictures = nil
	v.Fields = slices.DeleteFunc(v.Fields, func(f card.Field) bool { return f.Label == conceptLabel })
}

// showStage adds what someone needs to see before they press the stage's buttons.
func showStage(v *view.View, p records.Project) {
	v.Pictures = view.Union([]string{p.Selected().Image.ID})
	if p.Selected().AIMade {
		v.AddField(conceptLabel, "图为 AI 生成")
	}
	if passed := p.Figures.Passed(); len(passed) > 0 && len(passed) < len(p.Figures) {
		v.AddField(p.Figures.Tally().String(), "还没通过："+p.Figures.Pending().String())
	} else {
		v.AddField(fmt.Sprintf("共 %d 款", len(p.Figures)), p.Figures.String())
	}
	for _, s := range p.SignOffs {
		if s.Current != nil && s.Current.Status == product.Pending {
			SignOff(v, *s.Current)
		}
	}
	switch p.Stage {
	case flow.Collecting:
		v.Pictures = view.Head(records.PictureIDs(p.References), maxPictures)
	case flow.Concept:
		Concepts(v, p)
	case flow.Modeling:
		if brief := p.Brief(); brief.Version > 0 {
			addOnce(v, "尺寸", cmp.Or(brief.Size, "还没有填"))
			addOnce(v, "材质与工艺", cmp.Or(brief.Material, "还没有填"))
		}
		showModel(v, p)
	case flow.Sampling:
		for _, revision := range view.Head(p.OpenRevisions(), MaxLines) {
			v.AddField(view.Join(" ", revision.ID, Severity(revision), revision.Figure), view.Clip(revision.Text, 60))
		}
	case flow.Approval:
		showSubmission(v, p.Approvals[len(p.Approvals)-1])
	}
}

// Brief shows every field that a factory will read.
func Brief(v *view.View, brief product.Brief) {
	for _, line := range brief.ForFactory().Written() {
		addOnce(v, line.Label, line.Value)
	}
}

// addOnce leaves out a field that the card already shows as changed.
func addOnce(v *view.View, label, value string) {
	if !slices.ContainsFunc(v.Fields, func(f card.Field) bool { return f.Label == label }) {
		v.AddField(label, value)
	}
}

// Severity says whether a revision blocks its round.
func Severity(revision product.Revision) string {
	if revision.Blocking {
		return "必改"
	}
	return "建议"
}

func showSubmission(v *view.View, submitted product.Approval) {
	v.Pictures = view.Head(view.Union(v.Pictures, records.PictureIDs(submitted.Round.Photos)), maxPictures)
	v.AddField("样品", fmt.Sprintf("%s 第 %d 轮%s", submitted.Factory, submitted.Round.Number, submitted.Round.Type))
	v.AddField("规格", view.Join("，", submitted.Brief.Size, submitted.Brief.Material))
	for _, kept := range submitted.Round.KeptFor {
		v.AddField("沿用到新版需求单", kept.Reason)
	}
	v.AddField("提交说明", submitted.Note)
	for _, s := range submitted.SignOffs {
		SignOff(v, s)
	}
	for _, revision := range submitted.Revisions {
		if revision.Status == product.Waived {
			v.AddField("让步接收", view.Clip(revision.Text, 60)+"（"+revision.Reason+"）")
		}
	}
}

// Concepts shows the latest concepts that nobody has dropped, by their numbers.
func Concepts(v *view.View, p records.Project) {
	var numbers, aiMade []string
	v.Pictures = nil
	v.Numbered = true
	v.Thrifty = false
	for _, concept := range view.Tail(p.Candidates(), maxConcepts) {
		v.Pictures = append(v.Pictures, concept.Image.ID)
		numbers = append(numbers, strconv.Itoa(concept.Number))
		if concept.AIMade {
			aiMade = append(aiMade, strconv.Itoa(concept.Number))
		}
	}
	if len(numbers) > 0 {
		addOnce(v, "方案图", "依次是第 "+strings.Join(numbers, "、")+" 张")
	}
	if len(aiMade) > 0 {
		addOnce(v, "AI 生成", "第 "+strings.Join(aiMade, "、")+" 张")
	}
}

// Rows lists projects, with a button for the first few and a link to the board.
func Rows(r *records.Reader, v *view.View, rows []board.Row, total int, detail func(board.Row) string) error {
	for _, row := range view.Head(rows, MaxLines) {
		v.Text += "\n" + row.ID + " " + view.Clip(row.Title, 20) + "｜" + detail(row)
	}
	for _, row := range view.Head(rows, MaxButtons-1) {
		status := view.NewRequest(project.GetStatus.Name, view.Input{"project": row.ID})
		v.Buttons = append(v.Buttons, view.Button{Label: row.ID + " " + view.Clip(row.Title, 8), Request: &status})
	}
	if total > MaxLines {
		v.Note = fmt.Sprintf("这里只列了最要紧的 %d 个，全部请看看板。", MaxLines)
	}
	return Page(r, v, link.ProgressBoard, "")
}

// Standing says where a project stands and what it waits for.
func Standing(row board.Row) string {
	return view.Join("，", row.StageLabel, row.Figures.String(), row.WaitingFor)
}
