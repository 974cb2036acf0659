package concept

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept/internal/painter"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

func generationResult(c *action.Call, p *state.Project, id int64) (product.Generation, error) {
	v, err := p.View(c)
	if err != nil {
		return product.Generation{}, err
	}
	return v.Generation(v.GenerationRow(id)), nil
}

func generationName(row db.Generation) string {
	return "出图任务 " + action.KindGeneration.Code(row.ID) + " "
}

// GenerationInput names a generation task.
type GenerationInput struct {
	Generation string `json:"generation" label:"出图任务" jsonschema:"The generation task's code, such as G-12."`
	Project    string `json:"project,omitempty" label:"项目" jsonschema:"If given, the task must belong to this project."`
}

// Ref says which project is meant.
func (in GenerationInput) Ref() product.Ref {
	return product.Ref{Project: in.Project, Kind: action.KindGeneration, Part: in.Generation}
}

// CancelGeneration stops a task. Pictures that the provider has begun may still be billed, and are kept if they come.
var CancelGeneration = action.DefineOn(action.Spec{
	Name: flow.CancelAIGenerationTask, Title: "取消出图", Who: action.OwnerOr(action.Designer), Irreversible: true,
	Description: "Stop a generation task. Images that the provider has already begun may still arrive and be billed.",
}, state.Find, cancelGeneration)

func cancelGeneration(c *action.Call, p *state.Project, in GenerationInput) (product.Generation, error) {
	task := p.GenerationRow(state.IDIn(in.Generation))
	status := product.GenerationStatus(task.Status)
	if !status.UnderWay() && status != product.AwaitingUpload {
		return product.Generation{}, action.Refused("%s已经结束（%s），不用取消。", generationName(task), status.Label())
	}
	task.Status = string(product.GenerationCancelled)
	if err := painter.SaveTask(c, task); err != nil {
		return product.Generation{}, err
	}
	code := action.KindGeneration.Code(task.ID)
	c.Record(action.Aside, "取消了出图任务 %s", code)
	if status == product.GenerationRunning {
		c.Say("已经在画的图可能照常计费，画好了仍会保留")
	}
	if err := p.News(notice.ImagesFailed, link.ImageReview, "%s 取消了你的出图任务 %s。", c.Actor.Name, code).Tell(c,
		task.RequestedBy); err != nil {
		return product.Generation{}, err
	}
	return generationResult(c, p, task.ID)
}

// RetryGeneration is a person's decision to pay again for the pictures that a task lacks.
var RetryGeneration = action.DefineOn(action.Spec{
	Name: flow.RetryAIGenerationTask, Title: "重试出图", Who: action.OwnerOr(action.Designer), Irreversible: true,
	Description: "Queue the images that a failed, partly done or cancelled generation task lacks. They are billed anew.",
}, state.Find, retryGeneration)

func retryGeneration(c *action.Call, p *state.Project, in GenerationInput) (product.Generation, error) {
	task := p.GenerationRow(state.IDIn(in.Generation))
	status := product.GenerationStatus(task.Status)
	if !status.FellShort() {
		return product.Generation{}, action.Refused("%s现在是「%s」，不用重试。想要更多图，请发起新的出图任务。", generationName(task), status.Label())
	}
	missing := task.Wanted - task.Made
	status, err := admitDrawing(c, missing)
	if err != nil {
		return product.Generation{}, err
	}
	task.Status = string(status)
	task.Failure = ""
	if err := painter.SaveTask(c, task); err != nil {
		return product.Generation{}, err
	}
	if c.Actor.UserID != 0 { // Whoever retries is the one who waits for the news.
		if err := c.DB.HandGenerationTo(c, task.ID, c.Actor.UserID); err != nil {
			return product.Generation{}, err
		}
	}
	c.Record(action.Aside, "重试%s还缺的 %d 张", generationName(task), missing)
	return launchGeneration(c, p, task)
}
