package product

import (
	"cmp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/services"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/painter"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const (
	defaultImages     = 4
	defaultVariations = 2
	maxImages         = 10
	maxReferences     = 16
)

// GenerateInput says what to draw.
type GenerateInput struct {
	Input

	Prompt string   `json:"prompt" label:"出图描述" jsonschema:"What to draw."`
	Count  int      `json:"count,omitempty" label:"张数" jsonschema:"How many images: 4 by default, 10 at most."`
	Assets []string `json:"assets,omitempty" label:"参考图" jsonschema:"Pictures to draw from. The provider gets their previews."`
}

// Validate checks the amounts.
func (in GenerateInput) Validate() error {
	if len(in.Assets) > maxReferences {
		return action.Invalid("参考图最多 %d 张，请去掉一些。", maxReferences).In("assets")
	}
	return checkImageCount(in.Count)
}

func checkImageCount(count int) error {
	if count < 0 || count > maxImages {
		return action.Invalid("一次可以出 1 到 %d 张图，请改一下张数。", maxImages).In("count")
	}
	return nil
}

// Generate asks for concept images.
var Generate = action.DefineOn(action.Spec{
	Name: "create_ai_generation_task", Title: "出几版 AI 图", Who: action.OwnerOr(action.Designer), Creates: true,
	Irreversible: true,
	Description:  "Queue AI concept images for a project. With no image provider, the task waits for add_concepts.",
}, find, generate)

func generate(c *action.Call, p *project, in GenerateInput) (Generation, error) {
	references, err := findPictures(c, in.Assets)
	if err != nil {
		return Generation{}, err
	}
	count := int64(cmp.Or(in.Count, defaultImages))
	if err := p.recordOrMove(c, flow.Concept, "发起了 %d 张 AI 图的任务", count); err != nil {
		return Generation{}, err
	}
	return p.addGeneration(c, db.AddGenerationParams{Prompt: in.Prompt, Wanted: count}, references)
}

// VaryConceptInput names a concept, and what its children should do differently.
type VaryConceptInput struct {
	ConceptInput

	Change string `json:"change,omitempty" label:"怎么改" max:"1000" jsonschema:"What to change. Empty asks for more like it."`
	Count  int    `json:"count,omitempty" label:"张数" jsonschema:"How many images: 2 by default, 10 at most."`
}

// Validate checks the amount.
func (in VaryConceptInput) Validate() error { return checkImageCount(in.Count) }

// VaryConcept asks for children of a concept.
var VaryConcept = action.DefineOn(action.Spec{
	Name: "vary_ai_concept", Title: "照这张再出几版", Who: action.OwnerOr(action.Designer), Creates: true,
	Irreversible: true,
	Description:  "Queue more images like a concept, with an optional change. They are recorded as its children.",
}, find, varyConcept)

func varyConcept(c *action.Call, p *project, in VaryConceptInput) (Generation, error) {
	parent := p.conceptRow(idIn(in.Concept))
	picture, err := findPictures(c, []string{action.KindAsset.Code(parent.AssetID)})
	if err != nil {
		return Generation{}, err
	}
	count := int64(cmp.Or(in.Count, defaultVariations))
	c.Record(action.Aside, "照%s再出 %d 张 AI 图", conceptName(parent), count)
	prompt := childPrompt(cmp.Or(p.generation(int64(parent.GenerationID)).Prompt, p.Title), in.Change)
	task := db.AddGenerationParams{Prompt: prompt, ParentID: storage.OptionalID(parent.ID), Variation: in.Change, Wanted: count}
	return p.addGeneration(c, task, picture)
}

// childPrompt keeps the ancestors' changes, or the first prompt would ask the model to undo them.
func childPrompt(parent, change string) string {
	const alike = "\n以参考图为基础，保持角色和风格，再画一个相近的变体。"
	parent = strings.TrimSuffix(parent, alike)
	if change == "" {
		return parent + alike
	}
	return parent + "\n以参考图为基础，其余不变，修改：" + change
}

func (p *project) addGeneration(c *action.Call, task db.AddGenerationParams, references []asset.Asset) (Generation, error) {
	status, err := admitDrawing(c, task.Wanted)
	if err != nil {
		return Generation{}, err
	}
	task.ProjectID = p.ID
	task.Model = services.Of(c.Site).ImageModel
	task.Status = string(status)
	task.RequestedBy = cmp.Or(c.Actor.UserID, p.OwnerID)
	task.CreatedAt = c.Stamp()
	row, err := c.DB.AddGeneration(c, task)
	if err != nil {
		return Generation{}, err
	}
	if _, err := p.place(asset.Generations.Of(row.ID)).Attach(c, references); err != nil {
		return Generation{}, err
	}
	return p.launchGeneration(c, row)
}

// admitDrawing returns the status in which a task for so many pictures begins, unless today's budget forbids it.
func admitDrawing(c *action.Call, pictures int64) (GenerationStatus, error) {
	if services.Of(c.Site).ImageModel == "" {
		return AwaitingUpload, nil
	}
	const otherwise = "上传自己的图，或请管理员在设置里调高每日出图额度。"
	daily, left, err := painter.Budget(c)
	switch {
	case err != nil || left >= pictures:
		return GenerationQueued, err
	case left == 0:
		return "", action.Refused("今天的出图额度（%d 张）用完了。可以明天再出，%s", daily, otherwise)
	default:
		return "", action.Refused("今天的出图额度只剩 %d 张，不够出 %d 张。可以少出几张，%s", left, pictures, otherwise).In("count")
	}
}

// launchGeneration hands a task to the painter or to a person, and says what happens next.
func (p *project) launchGeneration(c *action.Call, task db.Generation) (Generation, error) {
	if task.Status == string(AwaitingUpload) {
		c.Say("还没有接入出图服务，请复制描述到别的工具出图，再上传回来")
		return p.generationAfter(c, task.ID)
	}
	wait, err := painter.MustWait(c, task.ID)
	if err != nil {
		return Generation{}, err
	}
	if wait {
		c.Say("前面还有任务，正在排队")
	}
	c.Say("出好了会通知你")
	if err := painter.Enqueue(c, task.ID); err != nil {
		return Generation{}, err
	}
	return p.generationAfter(c, task.ID)
}
