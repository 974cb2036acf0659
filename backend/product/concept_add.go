package product

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/painter"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// AddConceptsInput names uploaded pictures, and where they came from.
type AddConceptsInput struct {
	Input

	Assets     []string `json:"assets" label:"方案图" jsonschema:"Ids of uploaded pictures, such as A-3."`
	Generation string   `json:"generation,omitempty" label:"出图任务" jsonschema:"The task whose prompt drew them elsewhere, such as G-12."`
	AIMade     *bool    `json:"ai_made,omitempty" label:"AI 生成" jsonschema:"Whether AI made them. If given, no waiting task is assumed."`
	Parent     string   `json:"parent,omitempty" label:"改自方案" jsonschema:"The concept that they rework, such as C-12."`
}

// AddConcepts adds pictures made elsewhere. One that is a concept already is not added again.
var AddConcepts = action.DefineOn(action.Spec{
	Name: "add_concepts", Title: "上传方案图", Who: action.OwnerOr(action.Designer), Irreversible: true,
	Description: "Add uploaded pictures as concepts. This completes a generation task that waits for uploads.",
}, find, addConcepts)

func addConcepts(c *action.Call, p *project, in AddConceptsInput) (ConceptList, error) {
	task, err := p.taskBehind(in)
	if err != nil {
		return ConceptList{}, err
	}
	origin := originOf(task)
	if in.Parent != "" {
		id, err := action.KindConcept.Parse(in.Parent)
		if err != nil {
			return ConceptList{}, err
		}
		if origin.ParentID = storage.OptionalID(p.conceptRow(id).ID); origin.ParentID == 0 {
			return ConceptList{}, action.NotFound("%s 里没有 %s，请核对编号。", p.Label(), action.KindConcept.Code(id)).In("parent")
		}
	}
	// A rework of an AI picture still holds it, unless the uploader says otherwise.
	inherited := p.conceptRow(int64(origin.ParentID)).AiMade
	origin.AiMade = origin.AiMade || *cmp.Or(in.AIMade, &inherited)
	before := len(p.concepts)
	rows, err := p.addPictures(c, in.Assets, origin)
	if err != nil {
		return ConceptList{}, err
	}
	if err := p.recordUploads(c, task, len(p.concepts)-before); err != nil {
		return ConceptList{}, err
	}
	v, err := p.viewAfter(c)
	return v.conceptList(rows), err
}

// taskBehind returns the task that the uploads answer, or the zero task.
func (p *project) taskBehind(in AddConceptsInput) (task db.Generation, err error) {
	if in.Generation == "" {
		task, _ = last(p.generations, func(g db.Generation) bool { return in.AIMade == nil && g.Status == string(AwaitingUpload) })
		return task, nil
	}
	id, err := action.KindGeneration.Parse(in.Generation)
	if err != nil {
		return task, err
	}
	if task = p.generation(id); task.ID == 0 {
		return task, action.NotFound("%s 里没有 %s，请核对编号。", p.Label(), action.KindGeneration.Code(id)).In("generation")
	}
	if GenerationStatus(task.Status).UnderWay() {
		return task, action.Refused("%s还在出图。请等它结束或先取消，再上传。", generationName(task)).In("generation")
	}
	return task, nil
}

func (p *project) recordUploads(c *action.Call, task db.Generation, added int) error {
	if added == 0 {
		c.Say("这些图已经是方案了")
		return nil
	}
	if err := p.recordOrMove(c, flow.Concept, "上传了 %d 张方案图", added); err != nil || task.ID == 0 {
		return err
	}
	task.Status, task.Failure, task.Made = string(GenerationDone), "", task.Made+int64(added)
	return painter.SaveTask(c, task)
}

// originOf is what a concept takes from the task that asked for it, if one did.
func originOf(task db.Generation) db.AddConceptParams {
	return db.AddConceptParams{GenerationID: storage.OptionalID(task.ID), ParentID: task.ParentID, AiMade: task.ID != 0}
}

// addPictures returns a concept for each picture, adding those that are new.
func (p *project) addPictures(c *action.Call, codes []string, origin db.AddConceptParams) ([]db.Concept, error) {
	pictures, err := findPictures(c, codes)
	if err != nil {
		return nil, err
	}
	var rows []db.Concept
	for _, picture := range pictures {
		row, found := last(p.concepts, func(row db.Concept) bool { return row.AssetID == idIn(picture.ID) })
		if !found {
			if row, err = p.addConcept(c, picture, origin); err != nil {
				return nil, err
			}
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func (p *project) addConcept(c *action.Call, picture asset.Asset, concept db.AddConceptParams) (db.Concept, error) {
	if _, err := p.place(asset.Concepts).Attach(c, []asset.Asset{picture}); err != nil {
		return db.Concept{}, err
	}
	concept.ProjectID, concept.Number, concept.AssetID, concept.CreatedAt = p.ID, int64(len(p.concepts)+1), idIn(picture.ID), c.Stamp()
	row, err := c.DB.AddConcept(c, concept)
	p.concepts = append(p.concepts, row)
	return row, err
}
