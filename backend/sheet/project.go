package sheet

import (
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/record"
)

func (im *importer) importProject(r row) (outcome, error) {
	if first, ok := im.projects[r.identity]; ok && first.details != r.details {
		return leftOut, action.Invalid("「%s」和%s同名，内容却不同。是同一个项目请并成一行，不是请改一个名字。", r.name(), first.Place)
	}
	im.projects[r.identity] = r
	if im.recognise(r) {
		return alreadyThere, nil
	}
	if r.stage() == flow.Cancelled {
		im.note(r, "「%s」已经取消，没有导入。", r.name())
		return leftOut, nil
	}
	owner, err := im.ownerOf(r)
	if err != nil {
		return leftOut, err
	}
	code, err := im.startProject(r, owner)
	if err != nil {
		return leftOut, err
	}
	im.remember(r, code)
	return added, nil
}

// startProject returns the new project's code, or "" in a dry run.
func (im *importer) startProject(r row, owner string) (string, error) {
	pictures, err := im.assetsOf(r)
	if err != nil {
		return "", err
	}
	in := startOf(r, im.stageOf(r), owner != "")
	if in.Factory != "" {
		im.factories.mention(in.Factory)
	}
	var made product.Project
	var references []string
	if in.Stage == flow.Collecting {
		references = pictures
		made, err = runOrCheck(im, project.Create, in.CreateInput)
	} else {
		in.Assets = pictures
		made, err = runOrCheck(im, project.StartAt, in)
	}
	if err != nil || !im.writes {
		return "", err
	}
	return made.ID, im.finishProject(r, made.ID, owner, references)
}

func (r row) stage() flow.Stage { return flow.Stage(r.Values[record.Stage]) }

// stageOf returns where a project starts. No spreadsheet can approve one, or pass a sample.
func (im *importer) stageOf(r row) flow.Stage {
	listed := r.stage()
	hasFactory := r.Values[record.Factory] != ""
	switch listed {
	case flow.Collecting, flow.Concept, flow.Modeling:
		return listed
	case flow.New, flow.OnHold:
		if hasFactory {
			return flow.Sampling
		}
		return flow.Collecting
	}
	stage := flow.Sampling
	if !hasFactory {
		stage = flow.Modeling
	}
	why := "审批要在灵犀里提交和签字"
	if listed == flow.Sampling {
		why = "这一行没有写工厂"
	}
	if stage != listed {
		im.note(r, "「%s」从「%s」开始，而不是「%s」：%s。", r.name(), stage.Label(), listed.Label(), why)
	}
	return stage
}

// ownerOf returns the code of the person whom a row names as owner, or "" when the caller keeps the project.
func (im *importer) ownerOf(r row) (string, error) {
	name := r.Values[record.Owner]
	if name == "" {
		return "", nil
	}
	owner, err := im.roster.FindActive("owner", name)
	if err != nil && action.Explain(err).Code != action.CodeInvalid { // A studio that is moving in has few members yet.
		im.note(r, "「%s」还不是成员或已停用，「%s」先由 %s 负责。", text.Clip(name, 20), r.name(), im.c.Actor.Name)
		return "", nil
	}
	// A paused project cannot change hands, and one that has changed hands only a manager can pause.
	mayPause := im.c.Actor.Has(action.Manager) || im.c.Actor.Is(owner.Actor().UserID)
	if err == nil && r.stage() == flow.OnHold && !mayPause {
		im.note(r, "「%s」是暂停的，先由 %s 负责，恢复后可以交给 %s。", r.name(), im.c.Actor.Name, owner.Name)
		return "", nil
	}
	return owner.ID, err
}

// startOf returns a row as a new project. What the stage has no place for yet is kept in the description.
// Notes go nowhere else: of a row, only its size and material enter the brief, which a factory reads.
func startOf(r row, stage flow.Stage, ownerFound bool) project.StartAtInput {
	lines := []string{r.Values[record.Note]}
	valueIf := func(field record.Field, fits bool) string {
		if !fits && r.Values[field] != "" {
			lines = append(lines, string(field)+"："+r.Values[field])
			return ""
		}
		return r.Values[field]
	}
	briefed := stage == flow.Modeling || stage == flow.Sampling
	in := project.StartAtInput{
		Stage:    stage,
		Size:     valueIf(record.Size, briefed),
		Material: valueIf(record.Material, briefed),
		Factory:  valueIf(record.Factory, stage == flow.Sampling),
		Due:      valueIf(record.Due, stage == flow.Sampling),
	}
	valueIf(record.Owner, ownerFound)
	kind := route.Named(r.Values[record.Category])
	valueIf(record.Category, kind != "")
	in.CreateInput = project.CreateInput{
		Kind:        kind,
		Title:       r.Values[record.Title],
		Description: strings.Join(lines, "\n"),
		Launch:      r.Values[record.Launch],
		Private:     r.Values[record.Private] != "",
	}
	return in
}

// finishProject does what needs the project to exist.
func (im *importer) finishProject(r row, code, owner string, references []string) error {
	_, id := action.ParseCode(code)
	if err := im.c.DB.MarkCarriedIn(im.c, id); err != nil {
		return err
	}
	links := strings.Fields(r.Values[record.Link])
	if len(references)+len(links) > 0 {
		in := asset.ReferenceInput{To: code, Assets: references, Links: links}
		if _, err := asset.AttachReferences.RunIn(im.c, in); err != nil {
			return err
		}
	}
	p := product.Input{Project: code}
	if owner != "" {
		if _, err := project.Update.RunIn(im.c, project.UpdateInput{Input: p, Owner: owner}); err != nil {
			return err
		}
	}
	if r.stage() != flow.OnHold {
		return nil
	}
	_, err := project.Hold.RunIn(im.c, product.ReasonInput{Input: p})
	return err
}
