package sheet

import (
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/record"
)

// maxProjects keeps an import within the locks that PostgreSQL has room for by default. Each new project takes one.
const maxProjects = 5000

func (t *intake) takeProject(r row) (outcome, error) {
	if first, named := t.projects[r.identity]; named && first.details != r.details {
		return leftOut, action.Invalid("「%s」和%s同名，内容却不同。是同一个项目请并成一行，不是请改一个名字。", r.name(), first.Place)
	}
	t.projects[r.identity] = r
	if t.recognise(r) {
		return known, nil
	}
	if r.stage() == flow.Cancelled {
		t.note(r, "「%s」已经取消，没有导入。", r.name())
		return leftOut, nil
	}
	owner, err := t.ownerOf(r)
	if err != nil {
		return leftOut, err
	}
	pictures, err := t.assetsOf(r)
	if err != nil {
		return leftOut, err
	}
	in := startOf(r, t.stageOf(r), owner != "")
	var made product.Project
	if in.Stage == flow.Collecting {
		made, err = step(t, product.Create, in.CreateInput)
	} else {
		in.Assets, pictures = pictures, nil
		made, err = step(t, product.StartAt, in)
	}
	if err == nil && t.writes {
		err = t.settle(r, made.ID, owner, pictures)
	}
	if err != nil {
		return leftOut, err
	}
	return added, t.remember(r, made.ID)
}

func (r row) stage() flow.Stage { return flow.Stage(r.Values[record.Stage]) }

// stageOf returns where a project starts. No spreadsheet can approve one, or pass a sample.
func (t *intake) stageOf(r row) flow.Stage {
	listed, hasFactory := r.stage(), r.Values[record.Factory] != ""
	switch listed {
	case flow.Collecting, flow.Concept, flow.Modeling:
		return listed
	case flow.New, flow.OnHold:
		if hasFactory {
			return flow.Sampling
		}
		return flow.Collecting
	}
	stage, why := flow.Sampling, "审批要在灵犀里提交和签字"
	if !hasFactory {
		stage = flow.Modeling
	}
	if listed == flow.Sampling {
		why = "这一行没有写工厂"
	}
	if stage != listed {
		t.note(r, "「%s」从「%s」开始，而不是「%s」：%s。", r.name(), stage.Label(), listed.Label(), why)
	}
	return stage
}

// ownerOf returns the code of the person whom a row names as owner, or "" when the caller keeps the project.
func (t *intake) ownerOf(r row) (string, error) {
	name := r.Values[record.Owner]
	if name == "" {
		return "", nil
	}
	owner, err := t.roster.FindActive("owner", name)
	if err != nil && action.Explain(err).Code != action.CodeInvalid { // A studio that is moving in has few members yet.
		t.note(r, "「%s」还不是成员或已停用，「%s」先由 %s 负责。", text.Clip(name, 20), r.name(), t.c.Actor.Name)
		return "", nil
	}
	// A paused project cannot change hands, and one that has changed hands only a manager can pause.
	if err == nil && r.stage() == flow.OnHold && !t.c.Actor.Has(action.Manager) && !t.c.Actor.Is(owner.Actor().UserID) {
		t.note(r, "「%s」是暂停的，先由 %s 负责，恢复后可以交给 %s。", r.name(), t.c.Actor.Name, owner.Name)
		return "", nil
	}
	return owner.ID, err
}

// startOf returns a row as a new project. What the stage has no place for yet is kept in the description.
func startOf(r row, stage flow.Stage, ownerFound bool) product.StartAtInput {
	lines := []string{r.Values[record.Note]}
	place := func(field record.Field, fits bool) string {
		if !fits && r.Values[field] != "" {
			lines = append(lines, string(field)+"："+r.Values[field])
			return ""
		}
		return r.Values[field]
	}
	briefed := stage == flow.Modeling || stage == flow.Sampling
	in := product.StartAtInput{
		Stage: stage, Size: place(record.Size, briefed), Material: place(record.Material, briefed),
		Factory: place(record.Factory, stage == flow.Sampling), Due: place(record.Due, stage == flow.Sampling),
	}
	place(record.Owner, ownerFound)
	in.CreateInput = product.CreateInput{
		Title: r.Values[record.Title], Description: strings.Join(lines, "\n"),
		Launch: r.Values[record.Launch], Private: r.Values[record.Private] != "",
	}
	return in
}

// settle does what needs the project to exist.
func (t *intake) settle(r row, code, owner string, references []string) error {
	project := product.Input{Project: code}
	_, id := action.ParseCode(code)
	err := t.c.DB.MarkCarriedIn(t.c, id)
	if links := strings.Fields(r.Values[record.Link]); err == nil && len(references)+len(links) > 0 {
		_, err = asset.AttachReferences.RunIn(t.c, asset.ReferenceInput{To: code, Assets: references, Links: links})
	}
	if err == nil && owner != "" {
		_, err = product.Update.RunIn(t.c, product.UpdateInput{Input: project, Owner: owner})
	}
	if err == nil && r.stage() == flow.OnHold {
		_, err = product.Hold.RunIn(t.c, product.ReasonInput{Input: project})
	}
	return err
}
