package painter

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// The states of an order.
const (
	waiting  = "waiting"
	sent     = "sent"
	accepted = "accepted"
	ended    = "ended"
)

// order is an order with its task.
type order struct {
	db.ImageOrder

	task db.Generation
}

func load(c *action.Call, id int64) (o order, err error) {
	if o.ImageOrder, err = c.DB.ImageOrder(c, id); err != nil {
		return o, err
	}
	if o.task, err = lockTask(c, o.GenerationID); err != nil {
		return o, err
	}
	o.ImageOrder, err = c.DB.ImageOrder(c, id) // It may have changed before the lock was ours.
	return o, err
}

func (o order) save(c *action.Call) error {
	return c.DB.SaveImageOrder(c, db.SaveImageOrderParams{
		ID: o.ID, State: o.State, Wanted: o.Wanted, Paid: o.Paid, Repeated: o.Repeated, Setbacks: o.Setbacks,
		Ticket: o.Ticket, Model: o.Model, Seed: o.Seed,
	})
}

// addOrders orders so many pictures for a task, at most perCall in each request.
func addOrders(c *action.Call, taskID, pictures, perCall int64) error {
	for ; pictures > 0; pictures -= perCall {
		id, err := c.DB.AddImageOrder(c, db.AddImageOrderParams{
			GenerationID: taskID, Wanted: min(pictures, perCall), CallbackKey: rand.Text(), CreatedAt: c.Stamp(),
		})
		if err != nil {
			return err
		}
		if err := c.Enqueue(orderJob{OrderID: id}, time.Time{}); err != nil {
			return err
		}
	}
	return nil
}

// splitOff takes pictures out of the order, and gives each an order of its own.
func (o *order) splitOff(c *action.Call, pictures int64) error {
	o.Wanted -= pictures
	if o.task.Status != Running { // It was cancelled, and a retry orders what is missing.
		return nil
	}
	return addOrders(c, o.task.ID, pictures, 1)
}

func (p Painter) read(ctx context.Context, id int64) (o order, err error) {
	err = p.Runner.View(ctx, action.System(), func(c *action.Call) error {
		o, err = load(c, id)
		return err
	})
	return o, err
}

// change edits an order under its lock, and returns it as stored. What a provider has done is recorded even while
// the server stops.
func (p Painter) change(ctx context.Context, id int64, edit func(*action.Call, *order) error) (o order, err error) {
	err = p.Runner.Maintain(context.WithoutCancel(ctx), func(c *action.Call) error {
		if o, err = load(c, id); err != nil {
			return err
		}
		if err := edit(c, &o); err != nil {
			return err
		}
		return o.save(c)
	})
	return o, err
}

// Result is what came of an order.
type Result struct {
	Order   int64    `json:"order"`
	Assets  []string `json:"assets,omitempty"`
	Failure string   `json:"failure,omitempty"`
	// Unbilled says that the provider accepted the request, but did not draw it.
	Unbilled bool `json:"unbilled,omitempty"`
}

// End closes the result's order and returns it. It refuses a second time, so pictures arrive once however many
// jobs and callbacks fetched them.
func End(c *action.Call, r Result) (db.ImageOrder, error) {
	o, err := load(c, r.Order)
	if err != nil {
		return db.ImageOrder{}, err
	}
	if o.State == ended {
		return db.ImageOrder{}, action.Refused("这批图已经收到了。")
	}
	if r.Unbilled {
		o.Paid -= o.Wanted
	}
	o.State = ended
	return o.ImageOrder, o.save(c)
}
