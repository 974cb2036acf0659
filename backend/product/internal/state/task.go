package state

import (
	"fmt"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// Samplers are those who order and judge samples.
var Samplers = action.OwnerOr(action.Buyer)

// SampleTask shows a sample task.
func (v View) SampleTask(id int64) product.SampleTask {
	t := v.Task(id)
	task := product.SampleTask{
		ID: t.Code(), Factory: FactoryFor(v.Call, t.Factory), Status: product.TaskStatus(t.Status), Note: t.Note,
		PlacedBy: v.NameOf(t.PlacedBy), Alongside: t.Alongside,
		Rounds: seq.Map(t.Rounds, v.Round), Revisions: seq.Map(t.Revisions, v.Revision),
	}
	if t.BeingMade() && !t.Round.Superseded {
		task.DueInBreak = t.dueInBreak(t.Round.Due)
	}
	return task
}

// Task is a sample task with its rounds, and its revisions that are not deleted.
type Task struct {
	db.SampleTask

	Factory   db.Factory
	Rounds    []db.Round
	Round     db.Round // The latest.
	Revisions []db.Revision
}

// Task returns a sample task by its id.
func (p *Project) Task(id int64) Task {
	row, _ := seq.Last(p.Tasks, func(row db.SampleTasksRow) bool { return row.SampleTask.ID == id })
	t := Task{
		SampleTask: row.SampleTask, Factory: row.Factory,
		Rounds:    seq.Where(p.Rounds, func(r db.Round) bool { return r.TaskID == id }),
		Revisions: seq.Where(p.Revisions, func(r db.Revision) bool { return r.TaskID == id && r.DeletedAt.IsZero() }),
	}
	t.Round, _ = seq.Last(t.Rounds, func(db.Round) bool { return true })
	return t
}

// OpenTasks returns the sample tasks that still take work.
func (p *Project) OpenTasks() []Task {
	open := seq.Where(p.Tasks, func(row db.SampleTasksRow) bool {
		return row.SampleTask.Status == string(product.TaskOpen)
	})
	return seq.Map(open, func(row db.SampleTasksRow) Task { return p.Task(row.SampleTask.ID) })
}

// Code is what people type for the task.
func (t Task) Code() string { return action.KindSampleTask.Code(t.ID) }

// RoundName names the latest round as people say it.
func (t Task) RoundName() string {
	return fmt.Sprintf("%s（%s）第 %d 轮%s", t.Factory.Name, t.Code(), t.Round.Number, t.Round.SampleType)
}

// VerdictTopic makes any form about the round stale.
func (t Task) VerdictTopic() action.Topic { return action.Topic(t.Code()) }

// FeedbackTopic makes a form that gives a verdict stale.
func (t Task) FeedbackTopic() action.Topic { return action.Topic(t.Code() + " feedback") }

// ProgressTopic marks what happens to a round before its verdict.
func (t Task) ProgressTopic() action.Topic { return action.Topic(t.Code() + " progress") }

// PickTask returns the open task that the input means. Among several, it prefers those that fit the verb.
func (p *Project) PickTask(c *action.Call, in product.TaskInput, fits func(Task) bool) (Task, error) {
	tasks, err := p.tasksMeant(c, in, fits)
	if err != nil {
		return Task{}, err
	}
	switch len(tasks) {
	case 0:
		return Task{}, action.Refused("%s 没有进行中的打样任务，请先下一个。", p.Label())
	case 1:
		if err := c.Fresh(tasks[0].VerdictTopic()); err != nil {
			return Task{}, err
		}
		return tasks[0], tasks[0].CheckOpen()
	}
	return Task{}, action.Ambiguous("task", "打样任务", seq.Map(tasks, func(t Task) action.Choice {
		label := t.Code() + " " + t.Factory.Name
		if t.Alongside {
			label += "（" + t.Round.SampleType + "）"
		}
		return action.Choice{Value: t.Code(), Label: label}
	}))
}

// repeatWindow is how long the same request may be a person saying it twice.
const repeatWindow = 30 * time.Minute

// tasksMeant returns the tasks that the input could mean. One that the same verb has just moved on no longer fits,
// but stays among them, or saying it twice would land on another factory.
func (p *Project) tasksMeant(c *action.Call, in product.TaskInput, fits func(Task) bool) ([]Task, error) {
	if in.Task != "" {
		return []Task{p.Task(IDIn(in.Task))}, nil
	}
	open := p.OpenTasks()
	if len(open) < 2 {
		return open, nil
	}
	history, err := c.DB.HistorySince(c, p.Code(), 0)
	justDone := seq.Map(seq.Where(history, func(event db.History) bool {
		return event.Action == c.Action() && c.Now.Sub(event.CreatedAt.Time) < repeatWindow
	}), func(event db.History) action.Topic { return action.Topic(event.Topic) })
	return seq.Prefer(open, func(t Task) bool {
		return fits(t) || slices.Contains(justDone, t.VerdictTopic()) || slices.Contains(justDone, t.ProgressTopic())
	}), err
}

// AnyTask is for a verb that fits every open task.
func AnyTask(Task) bool { return true }

// CheckOpen refuses a task that has ended.
func (t Task) CheckOpen() error {
	if t.Status != string(product.TaskOpen) {
		return action.Refused("%s 的打样任务 %s 已经结束。要继续，请重新下一个。", t.Factory.Name, t.Code())
	}
	return nil
}

// Report records what happened to a task, tells its people, and returns the task as it is now.
// It asks them for the due date of a round that has none, since such a round could never be late.
func (p *Project) Report(
	c *action.Call, t Task, topic action.Topic, format string, args ...any,
) (product.SampleTask, error) {
	what := fmt.Sprintf(format, args...)
	c.Record(topic, "%s", what)
	v, err := p.View(c)
	if err != nil {
		return product.SampleTask{}, err
	}
	now := v.Task(t.ID)
	if now.lacksDue() {
		c.Say("%s", now.askForDue())
		what += "，" + now.askForDue()
	}
	news := p.News(notice.SampleUpdate, link.SampleFeedback, "%s %s", c.Actor.Name, what)
	return v.SampleTask(t.ID), news.Tell(c, p.OwnerID, t.PlacedBy)
}

// NewTask is what a sample is ordered with. With no type, it is the route's usual one.
type NewTask struct {
	Factory, Type, Due, Note string
}

// PlaceTask adds a task and its first round.
func (p *Project) PlaceTask(c *action.Call, brief db.Brief, in NewTask) (t Task, err error) {
	kind, alongside, err := p.sampleType(c, in.Type)
	if err != nil {
		return t, err
	}
	if t.Factory, err = EnsureFactory(c, in.Factory); err != nil {
		return t, err
	}
	if t.Factory.Archived {
		return t, action.Refused("%s 已经归档。要再找它打样，请先恢复这家工厂。", t.Factory.Name).In("factory")
	}
	clashes := func(other Task) bool { return other.FactoryID == t.Factory.ID && other.Alongside == alongside }
	if other, found := seq.Last(p.OpenTasks(), clashes); found {
		return t, action.Conflict("%s 在 %s 已经有打样任务 %s 了。请在那个任务里继续，或先取消它。", p.Label(), t.Factory.Name, other.Code())
	}
	t.SampleTask, err = c.DB.AddSampleTask(c, db.AddSampleTaskParams{
		ProjectID: p.ID, FactoryID: t.Factory.ID, Note: in.Note, PlacedBy: c.Actor.UserID, CreatedAt: c.Stamp(), Alongside: alongside,
	})
	if err != nil {
		return t, err
	}
	return t.withNewRound(c, brief, kind, in.Due)
}

// closeTasks closes the open tasks, and with them the rounds that were still under way.
func (p *Project) closeTasks(c *action.Call) error {
	for _, t := range p.OpenTasks() {
		if err := Supersede(c, seq.Where(t.Rounds, Undecided)); err != nil {
			return err
		}
		if err := c.DB.EndSampleTask(c, t.ID, string(product.TaskClosed)); err != nil {
			return err
		}
	}
	return nil
}
