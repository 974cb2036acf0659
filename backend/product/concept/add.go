package concept

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept/internal/painter"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// AddInput names uploaded pictures, and where they came from.
type AddInput struct {
	product.Input

	Assets     []string `json:"assets" label:"方案图" jsonschema:"Ids of uploaded pictures, such as A-3."`
	Generation string   `json:"generation,omitempty" label:"出图任务" jsonschema:"The task whose prompt drew them elsewhere, such as G-12."`
	AIMade     *bool    `json:"ai_made,omitempty" label:"AI 生成" jsonschema:"Whether AI made them. If given, no waiting task is assumed."`
	Parent     string   `json:"parent,omitempty" label:"改自方案" jsonschema:"The concept that they rework, such as C-12."`
}

// Add adds pictures made elsewhere. One that is a concept already is not added again.
var Add = action.DefineOn(action.Spec{
	Name: flow.AddConcepts, Title: "上传方案图", Who: action.OwnerOr(action.Designer), Irreversible: true,
	Description: "Add uploaded pictures as concepts. This completes a generation task that waits for uploads.",
}, state.Find, add)

func add(c *action.Call, p *state.Project, in AddInput) (product.ConceptList, error) {
	task, err := taskBehind(p, in)
	if err != nil {
		return product.ConceptList{}, err
	}
	origin := originOf(task)
	if in.Parent != "" {
		id, err := action.KindConcept.Parse(in.Parent)
		if err != nil {
			return product.ConceptList{}, err
		}
		origin.ParentID = storage.OptionalID(p.ConceptRow(id).ID)
		if origin.ParentID == 0 {
			return product.ConceptList{}, action.NotFound("%s 里没有 %s，请核对编号。", p.Label(), action.KindConcept.Code(id)).In("parent")
		}
	}
	// A rework of an AI picture still holds it, unless the uploader says otherwise.
	inherited := p.ConceptRow(int64(origin.ParentID)).AiMade
	origin.AiMade = origin.AiMade || *cmp.Or(in.AIMade, &inherited)
	rows, added, err := p.AddPictures(c, in.Assets, origin)
	if err != nil {
		return product.ConceptList{}, err
	}
	if err := recordUploads(c, p, task, added); err != nil {
		return product.ConceptList{}, err
	}
	v, err := p.View(c)
	if err != nil {
		return product.ConceptList{}, err
	}
	return v.ConceptList(rows), nil
}

// taskBehind returns the task that the uploads answer, or the zero task.
func taskBehind(p *state.Project, in AddInput) (task db.Generation, err error) {
	if in.Generation == "" {
		task, _ = seq.Last(p.Generations, func(g db.Generation) bool {
			return in.AIMade == nil && g.Status == string(product.AwaitingUpload)
		})
		return task, nil
	}
	id, err := action.KindGeneration.Parse(in.Generation)
	if err != nil {
		return task, err
	}
	task = p.GenerationRow(id)
	if task.ID == 0 {
		return task, action.NotFound("%s 里没有 %s，请核对编号。", p.Label(), action.KindGeneration.Code(id)).In("generation")
	}
	if product.GenerationStatus(task.Status).UnderWay() {
		return task, action.Refused("%s还在出图。请等它结束或先取消，再上传。", generationName(task)).In("generation")
	}
	return task, nil
}

func recordUploads(c *action.Call, p *state.Project, task db.Generation, added int) error {
	if added == 0 {
		c.Say("这些图已经是方案了")
		return nil
	}
	if err := p.RecordOrMove(c, flow.Concept, "上传了 %d 张方案图", added); err != nil || task.ID == 0 {
		return err
	}
	task.Status = string(product.GenerationDone)
	task.Failure = ""
	task.Made += int64(added)
	return painter.SaveTask(c, task)
}

// originOf is what a concept takes from the task that asked for it, if one did.
func originOf(task db.Generation) db.AddConceptParams {
	return db.AddConceptParams{GenerationID: storage.OptionalID(task.ID), ParentID: task.ParentID, AiMade: task.ID != 0}
}
