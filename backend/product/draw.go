package product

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
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/painter"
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
var receiveImages = action.DefineOn(action.Spec{Name: "receive_ai_images", Title: "收到出图结果", Who: action.Only(action.Admin)},
	func(c *action.Call, in painter.Result) (*project, error) {
		id, err := c.DB.ProjectOfImageOrder(c, in.Order)
		if err != nil {
			return nil, err
		}
		return byID(c, id)
	}, receiveOrder)

// receiveOrder keeps what was paid for even when the task was cancelled meanwhile.
func receiveOrder(c *action.Call, p *project, in painter.Result) (none struct{}, err error) {
	order, err := painter.End(c, in)
	if err != nil {
		return none, err
	}
	task := p.generation(order.GenerationID)
	origin := originOf(task)
	origin.Model = order.Model
	origin.Seed = order.Seed
	for _, code := range in.Assets {
		picture, err := findPictures(c, []string{code})
		if err != nil {
			return none, err
		}
		if _, err := p.addConcept(c, picture[0], origin); err != nil {
			return none, err
		}
		task.Made++
	}
	underWay, err := c.DB.PicturesUnderWay(c, task.ID)
	if err != nil {
		return none, err
	}
	status := GenerationStatus(task.Status)
	switch {
	case status == GenerationRunning && underWay > 0:
		task.Failure = cmp.Or(task.Failure, in.Failure)
	case status == GenerationRunning, status == GenerationQueued && task.Made >= task.Wanted:
		task.Failure = cmp.Or(task.Failure, in.Failure)
		return none, p.concludeGeneration(c, task)
	case task.Made >= task.Wanted:
		task.Status = string(GenerationDone)
	}
	return none, painter.SaveTask(c, task)
}

// concludeGeneration ends a task whose orders have all ended, and tells whoever asked for it.
func (p *project) concludeGeneration(c *action.Call, task db.Generation) error {
	var news notice.Notice
	switch {
	case task.Made >= task.Wanted:
		task.Status = string(GenerationDone)
		task.Failure = ""
		news = p.news(notice.ImagesReady, link.ImageReview, "%d 张 AI 图出好了", task.Made)
	case task.Made > 0:
		task.Status = string(GenerationPartial)
		task.Failure = cmp.Or(task.Failure, "生图服务给的图比要求的少，可以重试补齐。")
		news = p.news(notice.ImagesReady, link.ImageReview, "%d 张 AI 图出好了，还有 %d 张没出成。%s", task.Made, task.Wanted-task.Made, task.Failure)
	default:
		task.Status = string(GenerationFailed)
		news = p.news(notice.ImagesFailed, link.ImageReview, "AI 图没有出成。%s", task.Failure)
	}
	c.Record(action.Aside, "%s%s，出了 %d 张 AI 图", generationName(task), GenerationStatus(task.Status).Label(), task.Made)
	if err := painter.SaveTask(c, task); err != nil {
		return err
	}
	return news.Tell(c, task.RequestedBy)
}
