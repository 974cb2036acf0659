package product

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/painter"
)

// GenerationStatus says how far a generation task has come.
type GenerationStatus string

// The statuses. A task is AwaitingUpload when no image provider is set.
const (
	AwaitingUpload      GenerationStatus = "awaiting_upload"
	GenerationQueued    GenerationStatus = painter.Queued
	GenerationRunning   GenerationStatus = painter.Running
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

// UnderWay reports whether the provider is still to be heard from.
func (s GenerationStatus) UnderWay() bool { return s == GenerationQueued || s == GenerationRunning }

// FellShort reports whether the task ended without all its pictures, and so can be retried.
func (s GenerationStatus) FellShort() bool {
	return s == GenerationPartial || s == GenerationFailed || s == GenerationCancelled
}

// Generation is a request for concept images.
type Generation struct {
	ID     string `json:"id"`
	Prompt string `json:"prompt"`
	// Parent is the concept that it varies, and Variation what was to change.
	Parent     string        `json:"parent,omitempty"`
	Variation  string        `json:"variation,omitempty"`
	References []asset.Asset `json:"references,omitempty"`
	// Count is how many pictures were asked for, and Made how many have arrived.
	Count       int              `json:"count"`
	Made        int              `json:"made"`
	Model       string           `json:"model,omitempty"`
	Status      GenerationStatus `json:"status"`
	Failure     string           `json:"failure,omitempty"`
	RequestedBy string           `json:"requested_by"`
	CreatedAt   time.Time        `json:"created_at"`
}

func (v view) newGeneration(row db.Generation) Generation {
	return Generation{
		ID: action.KindGeneration.Code(row.ID), Prompt: row.Prompt, Parent: action.KindConcept.Code(int64(row.ParentID)),
		Variation: row.Variation, References: v.files(asset.Generations.Of(row.ID)), Count: int(row.Wanted), Made: int(row.Made),
		Model: row.Model, Status: GenerationStatus(row.Status), Failure: row.Failure, RequestedBy: v.name(row.RequestedBy),
		CreatedAt: v.c.Local(row.CreatedAt),
	}
}

func (p *project) generation(id int64) db.Generation {
	row, _ := last(p.generations, func(g db.Generation) bool { return g.ID == id })
	return row
}

func (p *project) generationAfter(c *action.Call, id int64) (Generation, error) {
	v, err := p.viewAfter(c)
	return v.newGeneration(p.generation(id)), err
}

func generationName(row db.Generation) string {
	return "出图任务 " + action.KindGeneration.Code(row.ID) + " "
}

func findPictures(c *action.Call, codes []string) ([]asset.Asset, error) {
	files, err := asset.Find(c, codes)
	if other, found := last(files, func(a asset.Asset) bool { return !a.IsPicture() }); found {
		return nil, action.Invalid("「%s」不是图片，请换成图片；其他文件可以作为参考资料添加。", other.Name).In("assets")
	}
	return files, err
}
