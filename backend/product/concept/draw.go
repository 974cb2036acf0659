package concept

import (
	"cmp"
	"context"
	"net/http"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept/internal/painter"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// ServeDrawing makes the queue run generation tasks. The provider may be nil.
func ServeDrawing(queue *storage.Queue, runner *action.Runner, library *asset.Library, provider imagegen.Provider) {
	deliver := func(ctx context.Context, result painter.Result) error {
		_, err := receiveImages.Run(ctx, runner, action.Request{Actor: action.System(), Via: action.ViaJob}, result)
		return err
	}
	painter.Painter{Runner: runner, Files: library, Provider: provider, Deliver: deliver}.Serve(queue)
}

// ImageCallback returns the handler of the provider's webhooks. The provider may be nil.
func ImageCallback(runner *action.Runner, provider imagegen.Provider) http.Handler {
	return painter.Painter{Runner: runner, Provider: provider}
}

// receiveImages is the painter's own action, and is not in the catalogue.
var receiveImages = action.DefineOn(action.Spec{
	Name: flow.ReceiveAIImages, Title: "收到出图结果", Who: action.Only(action.Admin),
},
	func(c *action.Call, in painter.Result) (*state.Project, error) {
		id, err := c.DB.ProjectOfImageOrder(c, in.Order)
		if err != nil {
			return nil, err
		}
		return state.ByID(c, id)
	}, receiveOrder)

// receiveOrder keeps what was paid for even when the task was cancelled meanwhile.
func receiveOrder(c *action.Call, p *state.Project, in painter.Result) (none struct{}, err error) {
	order, err := painter.End(c, in)
	if err != nil {
		return none, err
	}
	task := p.GenerationRow(order.GenerationID)
	origin := originOf(task)
	origin.Model = order.Model
	origin.Seed = order.Seed
	for _, code := range in.Assets {
		picture, err := state.FindPictures(c, []string{code})
		if err != nil {
			return none, err
		}
		if _, err := p.AddConcept(c, picture[0], origin); err != nil {
			return none, err
		}
		task.Made++
	}
	underWay, err := c.DB.PicturesUnderWay(c, task.ID)
	if err != nil {
		return none, err
	}
	status := product.GenerationStatus(task.Status)
	switch {
	case status == product.GenerationRunning && underWay > 0:
		task.Failure = cmp.Or(task.Failure, in.Failure)
	case status == product.GenerationRunning, status == product.GenerationQueued && task.Made >= task.Wanted:
		task.Failure = cmp.Or(task.Failure, in.Failure)
		return none, concludeGeneration(c, p, task)
	case task.Made >= task.Wanted:
		task.Status = string(product.GenerationDone)
	}
	return none, painter.SaveTask(c, task)
}

// concludeGeneration ends a task whose orders have all ended, and tells whoever asked for it.
func concludeGeneration(c *action.Call, p *state.Project, task db.Generation) error {
	var news notice.Notice
	switch {
	case task.Made >= task.Wanted:
		task.Status = string(product.GenerationDone)
		task.Failure = ""
		news = p.News(notice.ImagesReady, link.ImageReview, "%d 张 AI 图出好了", task.Made)
	case task.Made > 0:
		task.Status = string(product.GenerationPartial)
		task.Failure = cmp.Or(task.Failure, "生图服务给的图比要求的少，可以重试补齐。")
		news = p.News(notice.ImagesReady, link.ImageReview, "%d 张 AI 图出好了，还有 %d 张没出成。%s",
			task.Made, task.Wanted-task.Made, task.Failure)
	default:
		task.Status = string(product.GenerationFailed)
		news = p.News(notice.ImagesFailed, link.ImageReview, "AI 图没有出成。%s", task.Failure)
	}
	c.Record(action.Aside, "%s%s，出了 %d 张 AI 图",
		generationName(task), product.GenerationStatus(task.Status).Label(), task.Made)
	if err := painter.SaveTask(c, task); err != nil {
		return err
	}
	return news.Tell(c, task.RequestedBy)
}
