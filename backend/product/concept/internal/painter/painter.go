// Package painter gets a generation task's pictures from the image provider, and pays for each as seldom as it can.
//
// A task that begins is split into orders, one for each request that the provider will get:
//
//	waiting → sent → accepted → ended
//
// An order is marked as sent before its request leaves, so one that a job finds in that state was cut off, and its
// outcome is unknown. An accepted order has the provider's ticket, and is only ever polled.
// When a provider will not draw several pictures at once, the rest are split off into orders of one.
package painter

import (
	"context"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// The statuses of a task that the painter works on.
const (
	Queued  = string(product.GenerationQueued)
	Running = string(product.GenerationRunning)
)

// pollInterval is the time between two looks at the line of tasks, or at a ticket.
const pollInterval = 2 * time.Second

// Painter runs generation tasks.
type Painter struct {
	Runner *action.Runner
	Files  *asset.Library
	// Provider may be nil, when its settings were removed with tasks still waiting.
	Provider imagegen.Provider
	// Deliver calls [End] and gives the project what came of the order, in one transaction.
	Deliver func(context.Context, Result) error
}

// Serve makes the queue run the painter's jobs.
func (p Painter) Serve(queue *storage.Queue) {
	storage.Handle(queue, p.begin)
	storage.Handle(queue, p.work)
	storage.OnCrashes(queue, p.giveUp)
	storage.Handle(queue, p.answerCallback)
}

type taskJob struct {
	GenerationID int64 `json:"generation_id"`
}

func (taskJob) Kind() string { return "begin_generation" }

// Enqueue puts a queued task in line.
func Enqueue(c *action.Call, generationID int64) error {
	return c.Enqueue(taskJob{GenerationID: generationID}, time.Time{})
}

// MustWait reports whether the studio's cap on tasks at once keeps a queued task from beginning now.
func MustWait(c *action.Call, generationID int64) (bool, error) {
	settings, err := team.LoadSettings(c)
	if err != nil {
		return false, err
	}
	ahead, err := c.DB.GenerationsAhead(c, generationID)
	return ahead >= int64(settings.ImageTasksAtOnce), err
}

func (p Painter) begin(ctx context.Context, job taskJob, _ storage.Attempt) error {
	return p.Runner.Maintain(ctx, func(c *action.Call) error {
		task, err := lockTask(c, job.GenerationID)
		if err != nil || task.Status != Queued {
			return err
		}
		if err := c.Lock(budgetLock); err != nil {
			return err
		}
		wait, err := MustWait(c, task.ID)
		if err != nil {
			return err
		}
		if wait {
			return storage.Later(pollInterval)
		}
		if err := p.order(c, task); err != nil {
			return err
		}
		task.Status = Running
		return SaveTask(c, task)
	})
}

// order splits what the task still lacks into orders. Some may be under way from before a cancel and a retry.
func (p Painter) order(c *action.Call, task db.Generation) error {
	underWay, err := c.DB.PicturesUnderWay(c, task.ID)
	if err != nil {
		return err
	}
	perCall := task.Wanted
	if p.Provider != nil {
		perCall = int64(p.Provider.PerCall())
	}
	return addOrders(c, task.ID, task.Wanted-task.Made-underWay, perCall)
}

// lockTask reads a task under its project's lock, which guards the task's orders too.
func lockTask(c *action.Call, id int64) (db.Generation, error) {
	projectID, err := c.DB.ProjectOfGeneration(c, id)
	if err != nil {
		return db.Generation{}, err
	}
	if err := c.Lock(action.KindProject.Code(projectID)); err != nil {
		return db.Generation{}, err
	}
	return c.DB.Generation(c, id)
}

// SaveTask stores how far a task has come.
func SaveTask(c *action.Call, task db.Generation) error {
	return c.DB.SaveGeneration(c, db.SaveGenerationParams{ID: task.ID, Status: task.Status, Failure: task.Failure, Made: task.Made})
}
