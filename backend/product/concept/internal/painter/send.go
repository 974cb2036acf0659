package painter

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
)

// noWait is the wait before a step that need not wait.
const noWait = time.Millisecond

// send makes the request that is billed.
func (p Painter) send(ctx context.Context, o order) (time.Duration, error) {
	request, err := p.request(ctx, o)
	if err != nil {
		return 0, err
	}
	var claimed bool
	o, err = p.change(ctx, o.ID, func(_ *action.Call, o *order) error {
		if o.State != waiting {
			return nil
		}
		claimed = o.task.Status == Running
		if claimed {
			o.State = sent
			o.Paid += o.Wanted
			o.Model = p.Provider.Model()
		} else {
			o.State = ended
		}
		return nil
	})
	if err != nil || !claimed {
		return noWait, err
	}
	progress, err := p.Provider.Start(ctx, request)
	failure := p.logFailure(ctx, o, err)
	switch {
	case err == nil:
		return p.accept(ctx, o.ID, progress)
	case failure == nil:
		return 0, err
	case failure.Outcome == imagegen.Unknown:
		return p.repeatOnce(ctx, o.ID, failure.Message())
	case failure.Outcome == imagegen.Lost:
		return 0, p.end(ctx, Result{Order: o.ID, Failure: failure.Message() + mayBeBilled})
	case failure.BadRequest() && o.Wanted > 1:
		return noWait, p.askSingly(ctx, o.ID)
	}
	return p.putBack(ctx, o.ID, failure)
}

// askSingly undoes a send that was refused, perhaps for its count, and orders its pictures one by one.
func (p Painter) askSingly(ctx context.Context, id int64) error {
	_, err := p.change(ctx, id, func(c *action.Call, o *order) error {
		o.State = waiting
		o.Paid -= o.Wanted
		return o.splitOff(c, o.Wanted-1)
	})
	return err
}

func (p Painter) accept(ctx context.Context, id int64, progress imagegen.Progress) (time.Duration, error) {
	o, err := p.change(ctx, id, func(c *action.Call, o *order) error {
		if o.State == sent && progress.Ticket != "" {
			o.State = accepted
			o.Ticket = progress.Ticket
			o.Setbacks = 0
		}
		if o.Ticket == progress.Ticket { // A callback may have brought the ticket first, or an earlier request's.
			o.Seed = progress.Seed
		}
		undrawn := int64(progress.Undrawn)
		o.Paid -= undrawn
		return o.splitOff(c, undrawn)
	})
	if err != nil || progress.Ticket != "" {
		return noWait, err
	}
	return 0, p.keep(ctx, o, progress.Images, "")
}

// putBack undoes a send that surely cost nothing, and ends the order unless trying again could help.
func (p Painter) putBack(ctx context.Context, id int64, failure *imagegen.Error) (time.Duration, error) {
	o, err := p.change(ctx, id, func(_ *action.Call, o *order) error {
		o.Paid -= o.Wanted
		o.Setbacks++
		if o.State == sent {
			o.State = waiting
		}
		return nil
	})
	if err != nil || o.State != waiting || failure.Outcome == imagegen.Transient && !p.timedOut(o, sendTimeout) {
		return backoff(o.Setbacks, failure.RetryAfter), err
	}
	result := Result{Order: id, Failure: failure.Message()}
	if o.Repeated {
		result.Failure += mayBeBilled
	}
	return 0, p.end(ctx, result)
}

// repeatOnce deals with an unknown outcome. The request stays counted as paid, and is sent once more if the budget
// allows. After that a person decides.
func (p Painter) repeatOnce(ctx context.Context, id int64, cause string) (time.Duration, error) {
	o, err := p.change(ctx, id, func(c *action.Call, o *order) error {
		_, left, err := Budget(c)
		if o.State == sent && !o.Repeated && left >= o.Wanted {
			o.State = waiting
			o.Repeated = true
		}
		return err
	})
	if err != nil || o.State != sent {
		return pollInterval, err
	}
	why := "今天的出图额度不够再试一次。"
	if o.Repeated {
		why = "已经自动重试过一次。"
	}
	return 0, p.end(ctx, Result{Order: id, Failure: cause + why + mayBeBilled})
}

func (p Painter) request(ctx context.Context, o order) (imagegen.Request, error) {
	request := imagegen.Request{Prompt: o.task.Prompt, Count: int(o.Wanted), Callback: p.Runner.PublicURL + callbackPath + o.CallbackKey}
	var references []asset.Asset
	err := p.Runner.View(ctx, action.System(), func(c *action.Call) error {
		project := action.KindProject.Code(o.task.ProjectID)
		attached, err := asset.LoadAttachments(c, project)
		references = attached.Files(project, asset.Generations.Of(o.task.ID))
		return err
	})
	if err != nil {
		return request, err
	}
	for _, reference := range references {
		image, err := p.preview(ctx, reference)
		if err != nil {
			return request, err
		}
		request.References = append(request.References, image)
	}
	return request, nil
}

// preview is what the provider gets: upright, in a format that it reads, and with no GPS position.
func (p Painter) preview(ctx context.Context, picture asset.Asset) (imagegen.Image, error) {
	file, err := p.Files.Open(ctx, action.System(), picture.ID, picture.ForModels())
	if err != nil {
		return imagegen.Image{}, err
	}
	data, err := io.ReadAll(file)
	return imagegen.Image{MediaType: file.MediaType, Data: data}, errors.Join(err, file.Close())
}
