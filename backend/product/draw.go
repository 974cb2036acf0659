package product

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// drawJob runs one generation task.
type drawJob struct {
	GenerationID int64 `json:"generation_id"`
}

func (drawJob) Kind() string { return "draw_concepts" }
func (drawJob) Slow()        {}

// ServeDrawing makes the queue run generation tasks. The provider may be nil.
func ServeDrawing(queue *storage.Queue, runner *action.Runner, library *asset.Library, provider imagegen.Provider) {
	storage.Handle(queue, painter{runner, library, provider}.run)
}

// painter calls the image provider. Each accepted request is billed, so it marks a task as running before it
// asks, and asks again only when the provider surely did nothing.
type painter struct {
	runner   *action.Runner
	library  *asset.Library
	provider imagegen.Provider
}

func (w painter) run(ctx context.Context, job drawJob, attempt storage.Attempt) error {
	task, references, err := w.read(ctx, job.GenerationID)
	if err != nil {
		return err
	}
	outcome := finishInput{Generation: task.ID}
	switch {
	case task.Status == string(GenerationRunning):
		outcome.Failure = "出图时服务中断了，不确定是否已经计费，所以没有自动重试。需要的话请重新出图。"
	case task.Status != string(GenerationQueued):
		return nil
	case w.provider == nil:
		outcome.Failure = "出图服务的设置已被移除。请上传方案图，或请管理员设置 LINGXI_IMAGE_URL。"
	default:
		if outcome, err = w.draw(ctx, task, references, attempt); err != nil || outcome.Generation == 0 {
			return err
		}
	}
	_, err = finishGeneration.Run(context.WithoutCancel(ctx), w.runner, asJob(), outcome)
	if err != nil && action.Explain(err).Code == action.CodeRefused {
		return nil // The project closed meanwhile.
	}
	return err
}

func asJob() action.Request { return action.Request{Actor: action.System(), Via: action.ViaJob} }

func (w painter) read(ctx context.Context, id int64) (task db.Generation, references []asset.Asset, err error) {
	err = w.runner.View(ctx, action.System(), func(c *action.Call) error {
		if task, err = c.DB.Generation(c, id); err != nil {
			return err
		}
		code := action.KindProject.Code(task.ProjectID)
		attached, err := asset.LoadAttachments(c, code)
		references = attached.Files(code, asset.Generations.Of(id))
		return err
	})
	return task, references, err
}

// draw returns the zero outcome when another run has taken the task, or it was cancelled.
func (w painter) draw(ctx context.Context, task db.Generation, references []asset.Asset, attempt storage.Attempt) (finishInput, error) {
	request := imagegen.Request{Prompt: task.Prompt, Count: int(task.Wanted)}
	for _, reference := range references {
		image, err := w.preview(ctx, reference)
		if err != nil {
			return finishInput{}, err
		}
		request.References = append(request.References, image)
	}
	if taken, err := w.shift(ctx, task.ID, GenerationQueued, GenerationRunning); !taken || err != nil {
		return finishInput{}, err
	}
	images, err := w.provider.Generate(ctx, request)
	ctx = context.WithoutCancel(ctx) // What was paid for is kept, even while the server stops.
	failure, known := errors.AsType[*imagegen.Error](err)
	switch {
	case err == nil:
		return w.keep(ctx, task, images)
	case !known:
		return finishInput{}, err
	case failure.Outcome == imagegen.NotStarted && attempt.Number < maxDrawAttempts:
		_, undoErr := w.shift(ctx, task.ID, GenerationRunning, GenerationQueued)
		return finishInput{}, errors.Join(err, undoErr)
	}
	return finishInput{Generation: task.ID, Failure: failure.Message}, nil
}

// maxDrawAttempts ends the retries after about a minute and a half, while someone is still waiting.
const maxDrawAttempts = 4

// preview is what the provider gets: upright, in a format that it reads, and with no GPS position.
func (w painter) preview(ctx context.Context, picture asset.Asset) (imagegen.Image, error) {
	file, err := w.library.Open(ctx, action.System(), picture.ID, asset.Preview)
	if err != nil {
		return imagegen.Image{}, err
	}
	data, err := io.ReadAll(file)
	return imagegen.Image{MediaType: file.MediaType, Data: data}, errors.Join(err, file.Close())
}

func (w painter) shift(ctx context.Context, id int64, from, to GenerationStatus) (shifted bool, err error) {
	err = w.runner.Maintain(ctx, func(c *action.Call) error {
		n, err := c.DB.ShiftGeneration(c, string(to), id, string(from))
		shifted = n > 0
		return err
	})
	return shifted, err
}

func (w painter) keep(ctx context.Context, task db.Generation, images []imagegen.Image) (finishInput, error) {
	outcome := finishInput{Generation: task.ID}
	for i, image := range images {
		name := fmt.Sprintf("%s-%d.%s", action.KindGeneration.Code(task.ID), i+1, strings.TrimPrefix(image.MediaType, "image/"))
		reply, err := w.library.Upload(ctx, asJob(), name, bytes.NewReader(image.Data))
		switch {
		case err != nil && action.Explain(err).Code == action.CodeInternal:
			return finishInput{}, err
		case err != nil || !reply.Result.IsPicture():
			outcome.Failure = "出图服务返回的图片打不开，请重新出图。"
		default:
			outcome.Assets = append(outcome.Assets, reply.Result.ID)
		}
	}
	return outcome, nil
}
