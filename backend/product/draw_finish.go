package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
)

// finishInput is what came of a generation task.
type finishInput struct {
	Generation int64    `json:"generation"`
	Assets     []string `json:"assets,omitempty"`
	Failure    string   `json:"failure,omitempty"`
}

func (in finishInput) locate(c *action.Call) (*project, error) {
	task, err := c.DB.Generation(c, in.Generation)
	if err != nil {
		return nil, err
	}
	return byID(c, task.ProjectID)
}

// finishGeneration is the job's own action, and is not in the catalogue.
var finishGeneration = action.DefineOn(action.Spec{Name: "finish_generation", Who: action.Only(action.Admin)}, find, finish)

func finish(c *action.Call, p *project, in finishInput) (struct{}, error) {
	task, _ := last(p.generations, func(g db.Generation) bool { return g.ID == in.Generation })
	if status := GenerationStatus(task.Status); status != GenerationQueued && status != GenerationRunning {
		return struct{}{}, action.Refused("出图任务已经结束。")
	}
	for _, code := range in.Assets {
		picture, err := findPictures(c, []string{code})
		if err != nil {
			return struct{}{}, err
		}
		if _, err := p.addConcept(c, picture[0], task.ID); err != nil {
			return struct{}{}, err
		}
	}
	status, news := GenerationDone, p.news(notice.ImagesReady, link.ImageReview, "%d 张 AI 图出好了", len(in.Assets))
	switch made := int64(len(in.Assets)); {
	case made == 0:
		status, news = GenerationFailed, p.news(notice.ImagesFailed, link.ImageReview, "AI 图没有出成。%s", in.Failure)
		c.Record(action.Aside, "AI 图没有出成")
	case made < task.Wanted:
		status, news.Text = GenerationPartial, news.Text+"，比要求的少"
		fallthrough
	default:
		c.Record(action.Aside, "出好了 %d 张 AI 图", made)
	}
	if err := c.DB.MarkGeneration(c, task.ID, string(status), in.Failure); err != nil {
		return struct{}{}, err
	}
	return struct{}{}, news.Tell(c, task.RequestedBy)
}
