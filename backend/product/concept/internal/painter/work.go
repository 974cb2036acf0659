package painter

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const (
	// An order is given up when it could not be sent for sendTimeout, or has no pictures after drawTimeout.
	sendTimeout = 5 * time.Minute
	drawTimeout = time.Hour
	// minSetbacks keeps an order that has merely sat through an outage of ours from being given up at its first setback.
	minSetbacks = 3

	mayBeBilled = "这次可能已经计费，请到生图服务的后台核对，再决定是否重试。"
)

type orderJob struct {
	OrderID int64 `json:"order_id"`
}

func (orderJob) Kind() string { return "order_images" }
func (orderJob) Slow()        {}

// work takes an order one step on, and comes back until it has ended.
func (p Painter) work(ctx context.Context, job orderJob, attempt storage.Attempt) error {
	wait, err := p.step(ctx, job.OrderID)
	switch {
	case err != nil && attempt.Last:
		return errors.Join(err, p.giveUp(ctx, job))
	case err == nil && wait > 0:
		return storage.Later(wait)
	}
	return err
}

// giveUp ends the order, or its task would hold its place under the cap for ever.
func (p Painter) giveUp(ctx context.Context, job orderJob) error {
	return p.end(ctx, Result{Order: job.OrderID, Failure: "服务器保存图片时出错，请管理员查看日志。" + mayBeBilled})
}

// step returns how long to wait before the next step, or 0 when the order has ended.
func (p Painter) step(ctx context.Context, id int64) (time.Duration, error) {
	o, err := p.read(ctx, id)
	switch {
	case err != nil || o.State == ended:
		return 0, err
	case p.Provider == nil:
		return 0, p.end(ctx, Result{Order: id, Failure: "出图服务的设置已被移除。请上传方案图，或请管理员设置 LINGXI_IMAGE_PROVIDER。"})
	case o.State == waiting:
		return p.send(ctx, o)
	case o.State == sent:
		return p.repeatOnce(ctx, id, "出图时服务中断了。")
	}
	return p.poll(ctx, o)
}

func (p Painter) poll(ctx context.Context, o order) (time.Duration, error) {
	if o.task.Status != Running && o.task.Status != Queued {
		p.Provider.Cancel(ctx, o.Ticket)
	}
	images, err := p.Provider.Poll(ctx, o.Ticket)
	failure := p.logFailure(ctx, o, err)
	switch {
	case ctx.Err() != nil:
		return 0, ctx.Err()
	case err == nil && len(images) > 0:
		return 0, p.keep(ctx, o, images, "")
	case err == nil && p.age(o) < drawTimeout:
		return pollInterval, nil
	case err == nil:
		p.Provider.Cancel(ctx, o.Ticket)
		return 0, p.end(ctx, Result{Order: o.ID, Failure: "等了一个小时，生图服务还没有画完。" + mayBeBilled})
	case failure == nil:
		return 0, err
	case failure.Outcome == imagegen.Refused:
		return 0, p.end(ctx, Result{Order: o.ID, Failure: failure.Message(), Unbilled: true})
	case failure.Outcome != imagegen.Transient || p.timedOut(o, drawTimeout):
		return 0, p.keep(ctx, o, images, failure.Message()+mayBeBilled)
	}
	o, err = p.change(ctx, o.ID, func(_ *action.Call, o *order) error {
		o.Setbacks++
		return nil
	})
	return backoff(o.Setbacks, failure.RetryAfter), err
}

// logFailure logs the provider's own words, which users never see, and returns its error if err is one.
func (Painter) logFailure(ctx context.Context, o order, err error) *imagegen.Error {
	failure, ok := errors.AsType[*imagegen.Error](err)
	if ok {
		slog.WarnContext(ctx, "image provider failed", "task", action.KindGeneration.Code(o.GenerationID), "error", err)
	}
	return failure
}

func (p Painter) age(o order) time.Duration { return p.Runner.Now().Sub(o.CreatedAt.Time) }

func (p Painter) timedOut(o order, timeout time.Duration) bool {
	return o.Setbacks >= minSetbacks && p.age(o) >= timeout
}

// backoff waits as long as the provider asked, up to the usual limit.
func backoff(setbacks int64, asked time.Duration) time.Duration {
	return max(storage.Backoff(setbacks), min(asked, storage.MaxBackoff))
}

// keep copies the pictures into our storage and ends the order.
func (p Painter) keep(ctx context.Context, o order, images []imagegen.Image, failure string) error {
	ctx = context.WithoutCancel(ctx) // What was paid for is kept, even while the server stops.
	result := Result{Order: o.ID, Failure: failure}
	for _, image := range images[:min(len(images), int(o.Wanted))] {
		name := fmt.Sprintf("AI生成-%s%s", action.KindGeneration.Code(o.GenerationID), image.Extension())
		reply, err := p.Files.Upload(ctx, action.Request{Actor: action.System(), Via: action.ViaJob}, name, bytes.NewReader(image.Data))
		switch {
		case err == nil && reply.Result.IsPicture():
			result.Assets = append(result.Assets, reply.Result.ID)
		case err != nil && action.Explain(err).Code == action.CodeInternal:
			return err
		default:
			result.Failure = "生图服务返回的图片打不开。" + mayBeBilled
		}
	}
	return p.end(ctx, result)
}

func (p Painter) end(ctx context.Context, r Result) error {
	ctx = context.WithoutCancel(ctx)
	err := p.Deliver(ctx, r)
	if refused(err) { // The project has closed, or the order has ended already.
		err = p.Runner.Maintain(ctx, func(c *action.Call) error {
			_, err := End(c, r)
			return err
		})
	}
	if refused(err) {
		return nil
	}
	return err
}

func refused(err error) bool { return action.HasCode(err, action.CodeRefused) }
