package bot

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
)

const (
	mostConcepts = 9
	mostButtons  = 4
)

// pageAt is the page where the work of each stage is done.
var pageAt = map[flow.Stage]link.Page{
	flow.Collecting: link.ImageReview, flow.Concept: link.ImageReview, flow.Modeling: link.ModelBrief,
	flow.Sampling: link.SampleFeedback, flow.Approval: link.ApprovalReview,
}

// addProject adds what the project's stage has to show, a button for each of the reader's next steps, and a link
// to the page, which defaults to that of the stage.
func (t *turn) addProject(v *view, p project, page link.Page) error {
	v.Subject = p.Subject
	showStage(v, p)
	for _, step := range p.Next {
		v.Buttons = append(v.Buttons, stepButtons(step, p)...)
	}
	if !p.calls(product.ResolveRevision.Name) && p.allows(product.ResolveRevision.Name) {
		resolve := action.Step{Action: product.ResolveRevision.Name, Input: input{"project": p.Subject}}
		v.Buttons = append(v.Buttons, stepButtons(resolve, p)...) // Each revision that the card lists can be closed from it.
	}
	if len(v.Buttons) > 0 && p.Result.Stage != flow.Concept {
		v.Buttons[0].Primary = true
	}
	v.Buttons = append(v.Buttons, draftOffer(p)...)
	return t.addPage(v, cmp.Or(page, pageAt[p.Result.Stage], link.ProgressBoard), p.Subject)
}

func stepButtons(step action.Step, p project) (buttons []button) {
	req := stepRequest(step, p.Version)
	switch step.Action {
	case product.AddConcepts.Name: // The page takes uploads.
	case product.SelectConcept.Name:
		for _, concept := range candidates(p) {
			buttons = append(buttons, button{Label: "选" + conceptLabel(concept), Request: new(req.With("concept", concept.ID))})
		}
	case product.ResolveRevision.Name:
		for _, revision := range head(p.openRevisions(), mostButtons) {
			buttons = append(buttons, button{Label: revision.ID + " 改好了", Request: new(req.With("revision", revision.ID))})
		}
	default:
		buttons = append(buttons, button{Label: step.Label, Request: &req})
	}
	return buttons
}

// showStage adds what someone needs to see before they press the stage's buttons.
func showStage(v *view, p project) {
	field := func(label, value string) { v.Fields = append(v.Fields, card.Field{Label: label, Value: value}) }
	v.Pictures = union([]string{p.selected().Image.ID}, nil)
	if p.selected().AIMade {
		field("选定的方案", "图为 AI 生成")
	}
	switch brief := p.brief(); p.Result.Stage {
	case flow.Collecting:
		v.Pictures = head(pictureIDs(p.Result.References), mostPictures)
	case flow.Concept:
		showConcepts(v, p)
	case flow.Modeling:
		if brief.Version > 0 {
			field("尺寸", cmp.Or(brief.Size, "还没有填"))
			field("材质与工艺", cmp.Or(brief.Material, "还没有填"))
			field("不可改动点", brief.MustKeep)
		}
	case flow.Sampling:
		for _, revision := range head(p.openRevisions(), listed) {
			severity := map[bool]string{true: " 必改", false: " 建议"}[revision.Blocking]
			field(revision.ID+severity, clip(revision.Text, 60))
		}
	case flow.Approval:
		submitted := p.Result.Approvals[len(p.Result.Approvals)-1]
		v.Pictures = head(union(v.Pictures, pictureIDs(submitted.Round.Photos)), mostPictures)
		field("样品", fmt.Sprintf("%s 第 %d 轮%s", submitted.Factory, submitted.Round.Number, submitted.Round.Type))
		field("规格", join("，", submitted.Brief.Size, submitted.Brief.Material))
		field("提交说明", submitted.Note)
		for _, revision := range submitted.Revisions {
			if revision.Status == product.Waived {
				field("让步接收", clip(revision.Text, 60)+"（"+revision.Reason+"）")
			}
		}
	}
}

// candidates returns the latest concepts that nobody has dropped.
func candidates(p project) []product.Concept {
	dropped := func(c product.Concept) bool { return c.Verdict == inspiration.Dropped }
	return tail(slices.DeleteFunc(slices.Clone(p.Result.Concepts), dropped), mostConcepts)
}

func conceptLabel(c product.Concept) string { return fmt.Sprintf("第 %d 张", c.Number) }

func showConcepts(v *view, p project) []product.Concept {
	shown := candidates(p)
	var numbers, aiMade []string
	v.Pictures, v.Numbered, v.Thrifty = nil, true, false
	for _, concept := range shown {
		v.Pictures, numbers = append(v.Pictures, concept.Image.ID), append(numbers, strconv.Itoa(concept.Number))
		if concept.AIMade {
			aiMade = append(aiMade, strconv.Itoa(concept.Number))
		}
	}
	if len(shown) > 0 {
		v.Fields = append(v.Fields, card.Field{Label: "方案图", Value: "依次是第 " + strings.Join(numbers, "、") + " 张"})
	}
	if len(aiMade) > 0 {
		v.Fields = append(v.Fields, card.Field{Label: "AI 生成", Value: "第 " + strings.Join(aiMade, "、") + " 张"})
	}
	return shown
}

func (t *turn) addPage(v *view, page link.Page, subject string) error {
	open, err := t.pageButton(page, subject)
	if err == nil {
		v.Buttons = append(v.Buttons, open)
	}
	return err
}

// pageButton makes a link. It grants nothing: whoever opens it does so with their own rights.
func (t *turn) pageButton(page link.Page, subject string) (button, error) {
	maker, in := t.asSpeaker(), link.CreateInput{Page: page, Project: subject}
	if maker.Actor.UserID == 0 { // A notice to a group has no speaker.
		maker.Actor = action.System()
	}
	reply, err := link.Create.Run(t, t.runner, maker, in)
	return button{Label: "打开" + spaced(page.Title()) + "页", URL: reply.Result.URL}, err
}

// spaced sets a title that starts with Latin letters apart from the Chinese before it.
func spaced(title string) string {
	if title != "" && title[0] < 0x80 {
		return " " + title
	}
	return title
}
