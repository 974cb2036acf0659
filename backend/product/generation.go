package product

import (
	"cmp"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

const (
	defaultImages = 4
	maxImages     = 10
	maxReferences = 16
)

// GenerationStatus says how far a generation task has come.
type GenerationStatus string

// The statuses. A task is AwaitingUpload when no image provider is set.
const (
	AwaitingUpload      GenerationStatus = "awaiting_upload"
	GenerationQueued    GenerationStatus = "queued"
	GenerationRunning   GenerationStatus = "running"
	GenerationDone      GenerationStatus = "done"
	GenerationPartial   GenerationStatus = "partly_done"
	GenerationFailed    GenerationStatus = "failed"
	GenerationCancelled GenerationStatus = "cancelled"
)

// Label is the status's Chinese name.
func (s GenerationStatus) Label() string {
	return map[GenerationStatus]string{
		AwaitingUpload: "等待上传", GenerationQueued: "排队中", GenerationRunning: "出图中", GenerationDone: "已完成",
		GenerationPartial: "部分完成", GenerationFailed: "失败", GenerationCancelled: "已取消",
	}[s]
}

// Generation is a request for concept images.
type Generation struct {
	ID        string           `json:"id"`
	Prompt    string           `json:"prompt"`
	Count     int              `json:"count"`
	Model     string           `json:"model,omitempty"`
	Status    GenerationStatus `json:"status"`
	Failure   string           `json:"failure,omitempty"`
	CreatedAt time.Time        `json:"created_at"`
}

func newGeneration(c *action.Call, row db.Generation) Generation {
	return Generation{
		ID: action.KindGeneration.Code(row.ID), Prompt: row.Prompt, Count: int(row.Wanted), Model: row.Model,
		Status: GenerationStatus(row.Status), Failure: row.Failure, CreatedAt: c.Local(row.CreatedAt),
	}
}

// GenerateInput says what to draw.
type GenerateInput struct {
	Input

	Prompt string   `json:"prompt" label:"出图描述" jsonschema:"What to draw."`
	Count  int      `json:"count,omitempty" label:"张数" jsonschema:"How many images: 4 by default, 10 at most."`
	Assets []string `json:"assets,omitempty" label:"参考图" jsonschema:"Pictures to draw from. The provider gets their previews."`
}

// Validate checks the amounts.
func (in GenerateInput) Validate() error {
	if in.Count < 0 || in.Count > maxImages {
		return action.Invalid("一次可以出 1 到 %d 张图，请改一下张数。", maxImages).In("count")
	}
	if len(in.Assets) > maxReferences {
		return action.Invalid("参考图最多 %d 张，请去掉一些。", maxReferences).In("assets")
	}
	return nil
}

// Generate asks for concept images.
var Generate = action.DefineOn(action.Spec{
	Name: "create_ai_generation_task", Title: "出几版 AI 图", Who: action.OwnerOr(action.Designer), Creates: true,
	Description: "Queue AI concept images for a project. With no image provider, the task waits for add_concepts.",
}, find, generate)

func generate(c *action.Call, p *project, in GenerateInput) (Generation, error) {
	references, err := findPictures(c, in.Assets)
	if err != nil {
		return Generation{}, err
	}
	status := GenerationQueued
	if c.Site.ImageModel == "" {
		status = AwaitingUpload
	}
	row, err := c.DB.AddGeneration(c, db.AddGenerationParams{
		ProjectID: p.ID, Prompt: in.Prompt, Wanted: int64(cmp.Or(in.Count, defaultImages)), Model: c.Site.ImageModel,
		Status: string(status), RequestedBy: c.Actor.UserID, CreatedAt: c.Stamp(),
	})
	if err != nil {
		return Generation{}, err
	}
	if _, err := p.place(asset.Generations.Of(row.ID)).Attach(c, references); err != nil {
		return Generation{}, err
	}
	if err := p.recordOrMove(c, flow.Concept, "发起了 %d 张 AI 图的任务", row.Wanted); err != nil {
		return Generation{}, err
	}
	if status == AwaitingUpload {
		c.Say("还没有接入出图服务，请复制描述到别的工具出图，再上传回来")
		return newGeneration(c, row), nil
	}
	c.Say("出好了会通知你")
	return newGeneration(c, row), c.Enqueue(drawJob{GenerationID: row.ID}, time.Time{})
}

func findPictures(c *action.Call, codes []string) ([]asset.Asset, error) {
	files, err := asset.Find(c, codes)
	if other, found := last(files, func(a asset.Asset) bool { return !a.IsPicture() }); found {
		return nil, action.Invalid("「%s」不是图片，请换成图片；其他文件可以作为参考资料添加。", other.Name).In("assets")
	}
	return files, err
}
