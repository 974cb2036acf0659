package concept

import (
	"cmp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/services"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept/internal/painter"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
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
	product.Input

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
	Name: flow.CreateAIGenerationTask, Title: "出几版 AI 图", Who: action.OwnerOr(action.Designer), Creates: true,
	Irreversible: true,
	Description:  "Queue AI concept images for a project. With no image provider, the task waits for add_concepts.",
}, state.Find, generate)

func generate(c *action.Call, p *state.Project, in GenerateInput) (product.Generation, error) {
	references, err := state.FindPictures(c, in.Assets)
	if err != nil {
		return product.Generation{}, err
	}
	count := int64(cmp.Or(in.Count, defaultImages))
	if err := p.RecordOrMove(c, flow.Concept, "发起了 %d 张 AI 图的任务", count); err != nil {
		return product.Generation{}, err
	}
	return addGeneration(c, p, db.AddGenerationParams{Prompt: in.Prompt, Wanted: count}, references)
}

// VaryInput names a concept, and what its children should do differently.
type VaryInput struct {
	Input

	Change string `json:"change,omitempty" label:"怎么改" max:"1000" jsonschema:"What to change. Empty asks for more like it."`
	Count  int    `json:"count,omitempty" label:"张数" jsonschema:"How many images: 2 by default, 10 at most."`
}

// Validate checks the amount.
func (in VaryInput) Validate() error { return checkImageCount(in.Count) }

// Vary asks for children of a concept.
var Vary = action.DefineOn(action.Spec{
	Name: flow.VaryAIConcept, Title: "照这张再出几版", Who: action.OwnerOr(action.Designer), Creates: true,
	Irreversible: true,
	Description:  "Queue more images like a concept, with an optional change. They are recorded as its children.",
}, state.Find, vary)

func vary(c *action.Call, p *state.Project, in VaryInput) (product.Generation, error) {
	parent := p.ConceptRow(state.IDIn(in.Concept))
	picture, err := state.FindPictures(c, []string{action.KindAsset.Code(parent.AssetID)})
	if err != nil {
		return product.Generation{}, err
	}
	count := int64(cmp.Or(in.Count, defaultVariations))
	c.Record(action.Aside, "照%s再出 %d 张 AI 图", conceptName(parent), count)
	prompt := childPrompt(cmp.Or(p.GenerationRow(int64(parent.GenerationID)).Prompt, p.Title), in.Change)
	task := db.AddGenerationParams{
		Prompt: prompt, ParentID: storage.OptionalID(parent.ID), Variation: in.Change, Wanted: count,
	}
	return addGeneration(c, p, task, picture)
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

func addGeneration(
	c *action.Call, p *state.Project, task db.AddGenerationParams, references []asset.Asset,
) (product.Generation, error) {
	status, err := admitDrawing(c, task.Wanted)
	if err != nil {
		return product.Generation{}, err
	}
	task.ProjectID = p.ID
	task.Model = services.Of(c.Site).ImageModel
	task.Status = string(status)
	task.RequestedBy = cmp.Or(c.Actor.UserID, p.OwnerID)
	task.CreatedAt = c.Stamp()
	row, err := c.DB.AddGeneration(c, task)
	if err != nil {
		return product.Generation{}, err
	}
	if _, err := p.Place(asset.Generations.Of(row.ID)).Attach(c, references); err != nil {
		return product.Generation{}, err
	}
	return launchGeneration(c, p, row)
}

// admitDrawing returns the status in which a task for so many pictures begins, unless today's budget forbids it.
func admitDrawing(c *action.Call, pictures int64) (product.GenerationStatus, error) {
	if services.Of(c.Site).ImageModel == "" {
		return product.AwaitingUpload, nil
	}
	const otherwise = "上传自己的图，或请管理员在设置里调高每日出图额度。"
	daily, left, err := painter.Budget(c)
	switch {
	case err != nil || left >= pictures:
		return product.GenerationQueued, err
	case left == 0:
		return "", action.Refused("今天的出图额度（%d 张）用完了。可以明天再出，%s", daily, otherwise)
	default:
		return "", action.Refused("今天的出图额度只剩 %d 张，不够出 %d 张。可以少出几张，%s", left, pictures, otherwise).In("count")
	}
}

// launchGeneration hands a task to the painter or to a person, and says what happens next.
func launchGeneration(c *action.Call, p *state.Project, task db.Generation) (product.Generation, error) {
	if task.Status == string(product.AwaitingUpload) {
		c.Say("还没有接入出图服务，请复制描述到别的工具出图，再上传回来")
		return generationResult(c, p, task.ID)
	}
	wait, err := painter.MustWait(c, task.ID)
	if err != nil {
		return product.Generation{}, err
	}
	if wait {
		c.Say("前面还有任务，正在排队")
	}
	c.Say("出好了会通知你")
	if err := painter.Enqueue(c, task.ID); err != nil {
		return product.Generation{}, err
	}
	return generationResult(c, p, task.ID)
}
