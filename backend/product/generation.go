package product

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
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
