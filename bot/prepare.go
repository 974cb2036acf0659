package bot

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/plan"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

const mostReferences = 4

// prepare fills in what follows from the project's records. p is zero when the request names no project.
func prepare(req *request, p project) error {
	switch req.Action {
	case inspiration.Create.Name:
		return needAny(*req, "note", "assets", "url", "title")
	case asset.AttachReferences.Name:
		return needAny(*req, "assets", "links")
	case product.Create.Name:
		return needAny(*req, "title", "inspirations")
	case product.Generate.Name:
		return prepareImages(req, p)
	case product.SelectConcept.Name:
		return pickConcept(req, p)
	case product.WriteBrief.Name:
		return prepareBrief(req, p)
	case plan.Create.Name:
		return preparePlan(req)
	case product.RecordFeedback.Name:
		if !req.Verbatim && req.Input["blocking"] != false && rambles(req.Text("text")) {
			*req = feedbackDraft(*req)
		}
	case product.ConfirmBrief.Name:
		completeBriefFirst(req, p)
	case product.CreateTask.Name:
		if p.Result.Stage == flow.Modeling && !p.brief().Confirmed {
			return action.Refused("%s 的建模需求单还没有确认，确认之后才能打样。", p.label())
		}
	}
	return pickTask(req, p)
}

// needAny asks for the first of the fields when the request has none of them.
func needAny(req request, fields ...string) error {
	if slices.ContainsFunc(fields, req.Has) {
		return nil
	}
	return lacks(fields[0])
}

// prepareImages draws from the pictures just sent, else from the concept that was named, else from the references.
func prepareImages(req *request, p project) error {
	if !req.Has("assets") {
		references := head(pictureIDs(p.Result.References), mostReferences)
		if req.Index > 0 {
			base, err := numbered(p, req.Index)
			if err != nil {
				return action.NotFound("%s", err.Message)
			}
			references = []string{base.Image.ID}
		}
		*req = req.With("assets", references)
	}
	if !req.Has("prompt") {
		*req = req.With("prompt", lines("产品概念图："+p.Result.Title, clip(p.Result.Description, 300), req.Wish))
	}
	return nil
}

func numbered(p project, number int) (product.Concept, *action.Error) {
	found := p.concept(func(c product.Concept) bool { return c.Number == number })
	if found.ID == "" {
		return found, action.NotFound("%s 一共有 %d 张方案图，没有第 %d 张。", p.label(), len(p.Result.Concepts), number).In("concept")
	}
	return found, nil
}

func pickConcept(req *request, p project) error {
	switch {
	case req.Has("concept"):
		return nil
	case len(p.Result.Concepts) == 0:
		return action.Refused("%s 还没有方案图。请先说「出几版 AI 图」，或把方案图发给我。", p.label())
	case req.Index == 0:
		return lacks("concept")
	}
	chosen, err := numbered(p, req.Index)
	if req.Index = 0; err != nil {
		return err
	}
	*req = req.With("concept", chosen.ID)
	return nil
}

// prepareBrief puts the choice of a concept first when "this picture" is not the chosen one yet.
func prepareBrief(req *request, p project) error {
	code, brief := req.Text("concept"), req.With("concept", nil).With("assets", nil)
	brief.Index, brief.Spends = 0, false
	choose := ask(product.SelectConcept.Name, input{"project": p.Subject, "concept": code})
	choose.Index, choose.Then = req.Index, &brief
	selected, pictures := p.selected(), req.List("assets")
	undecided := p.Result.Stage == flow.Collecting || p.Result.Stage == flow.Concept
	switch named := code != "" || req.Index > 0; {
	case undecided && !named && len(pictures) == 1:
		*req = spending(ask(product.AddConcepts.Name, input{"project": p.Subject}), pictures)
		req.Then = &choose
	case undecided, p.Subject == "":
		*req = choose
		return pickConcept(req, p)
	case named && selected.ID != "" && code != selected.ID && req.Index != selected.Number:
		return action.Refused("%s 已经选定了第 %d 张方案。要换方案，请先在看板上退回到方案筛选。", p.label(), selected.Number)
	case brief.Then != nil && p.brief().Version > 0 && !brief.Has("due"): // Only its draft is new.
		*req = brief.Then.With("project", p.Subject)
	default:
		*req = brief
	}
	return nil
}

// completeBriefFirst turns a confirmation that must fail into questions for what the brief lacks.
func completeBriefFirst(req *request, p project) {
	write := ask(product.WriteBrief.Name, input{"project": p.Subject})
	if p.brief().Size == "" {
		write.Need = append(write.Need, "size")
	}
	if p.brief().Material == "" {
		write.Need = append(write.Need, "material")
	}
	if len(write.Need) > 0 && p.allows(req.Action) {
		*req = write
	}
}

// pickTask finds the sample task of the factory that was named, and asks rather than act on another factory's.
func pickTask(req *request, p project) error {
	tasks := p.openTasks()
	if req.Factory == "" || req.Has("task") || len(tasks) == 0 {
		return nil
	}
	var all, fitting []action.Choice
	for _, task := range tasks {
		choice := action.Choice{Value: task.ID, Label: task.ID + " " + task.Factory.Name}
		if all = append(all, choice); strings.Contains(task.Factory.Name, req.Factory) {
			fitting = append(fitting, choice)
		}
	}
	if len(fitting) == 1 {
		*req = req.With("task", fitting[0].Value)
		return nil
	}
	problem := lacks("task")
	problem.Choices = all
	return problem
}

func pictureIDs(files []asset.Asset) (ids []string) {
	for _, file := range files {
		if file.IsPicture() {
			ids = append(ids, file.ID)
		}
	}
	return ids
}
