package product

import (
	"fmt"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
)

var samplers = action.OwnerOr(action.Buyer)

// TaskStatus says whether a sample task still takes work.
type TaskStatus string

// The statuses. A task is closed by its project going back or ending, and cancelled on its own.
const (
	TaskOpen      TaskStatus = "open"
	TaskClosed    TaskStatus = "closed"
	TaskCancelled TaskStatus = "cancelled"
)

// SampleTask is one factory's work on a project.
type SampleTask struct {
	ID       string     `json:"id"`
	Factory  Factory    `json:"factory"`
	Status   TaskStatus `json:"status"`
	Note     string     `json:"note,omitempty"`
	PlacedBy string     `json:"placed_by"`
	// Rounds are in order and never empty. The last is the current one.
	Rounds    []Round    `json:"rounds"`
	Revisions []Revision `json:"revisions"`
	// Restorable holds the deleted revisions that the reader may put back. Only a project's status fills it in.
	Restorable []Revision `json:"restorable,omitempty"`
	// Hindrance says why the current round cannot go to approval, if it cannot. Only a project's status fills it in.
	Hindrance string `json:"hindrance,omitempty"`
}

// Current returns the latest round.
func (t SampleTask) Current() Round { return t.Rounds[len(t.Rounds)-1] }

func (v view) sampleTask(id int64) SampleTask {
	t := v.task(id)
	return SampleTask{
		ID: t.code(), Factory: newFactory(v.c, t.factory), Status: TaskStatus(t.Status), Note: t.Note, PlacedBy: v.name(t.PlacedBy),
		Rounds: each(t.rounds, v.round), Revisions: each(t.revisions, v.revision),
	}
}

// task is a sample task with its rounds, and its revisions that are not deleted.
type task struct {
	db.SampleTask

	factory   db.Factory
	rounds    []db.Round
	round     db.Round // The latest.
	revisions []db.Revision
}

func (p *project) task(id int64) task {
	row, _ := last(p.tasks, func(row db.SampleTasksRow) bool { return row.SampleTask.ID == id })
	t := task{
		SampleTask: row.SampleTask, factory: row.Factory,
		rounds:    where(p.rounds, func(r db.Round) bool { return r.TaskID == id }),
		revisions: where(p.revisions, func(r db.Revision) bool { return r.TaskID == id && r.DeletedAt.IsZero() }),
	}
	t.round, _ = last(t.rounds, func(db.Round) bool { return true })
	return t
}

func (p *project) openTasks() []task {
	open := where(p.tasks, func(row db.SampleTasksRow) bool { return row.SampleTask.Status == string(TaskOpen) })
	return each(open, func(row db.SampleTasksRow) task { return p.task(row.SampleTask.ID) })
}

func (t task) code() string { return action.KindSampleTask.Code(t.ID) }

// roundName names the latest round as people say it.
func (t task) roundName() string {
	return fmt.Sprintf("%s（%s）第 %d 轮%s", t.factory.Name, t.code(), t.round.Number, t.round.SampleType)
}

// A form about a round goes stale on a verdict. One that gives a verdict also goes stale on new feedback.
func (t task) verdicts() action.Topic { return action.Topic(t.code()) }
func (t task) feedback() action.Topic { return action.Topic(t.code() + " feedback") }
func (t task) progress() action.Topic { return action.Topic(t.code() + " progress") }

// TaskInput names a sample task. The project is enough unless several of its tasks fit.
type TaskInput struct {
	Project string `json:"project,omitempty" label:"项目" jsonschema:"The project's code, such as P-12, or part of its title."`
	Task    string `json:"task,omitempty" label:"打样任务" jsonschema:"The sample task, such as S-12. Needed only when several fit."`
}

func (in TaskInput) locate(c *action.Call) (*project, error) {
	switch {
	case in.Task != "":
		return byPart(c, action.KindSampleTask, in.Task, c.DB.ProjectOfSampleTask, in.Project)
	case in.Project == "":
		return nil, action.Invalid("缺少项目，请补上。").In("project")
	}
	return byName(c, in.Project)
}

// pickTask returns the open task that the input means. Among several, it prefers those that fit the verb.
func (p *project) pickTask(c *action.Call, in TaskInput, fits func(task) bool) (task, error) {
	tasks, err := p.tasksMeant(c, in, fits)
	if err != nil {
		return task{}, err
	}
	switch len(tasks) {
	case 0:
		return task{}, action.Refused("%s 没有进行中的打样任务，请先下一个。", p.Label())
	case 1:
		if err := c.Fresh(tasks[0].verdicts()); err != nil {
			return task{}, err
		}
		return tasks[0], tasks[0].checkOpen()
	}
	return task{}, action.Ambiguous("task", "打样任务", each(tasks, func(t task) action.Choice {
		return action.Choice{Value: t.code(), Label: t.code() + " " + t.factory.Name}
	}))
}

// repeatWindow is how long the same request may be a person saying it twice.
const repeatWindow = 30 * time.Minute

// tasksMeant returns the tasks that the input could mean. One that the same verb has just moved on no longer fits,
// but stays among them, or saying it twice would land on another factory.
func (p *project) tasksMeant(c *action.Call, in TaskInput, fits func(task) bool) ([]task, error) {
	if in.Task != "" {
		return []task{p.task(idIn(in.Task))}, nil
	}
	open := p.openTasks()
	if len(open) < 2 {
		return open, nil
	}
	history, err := c.DB.HistorySince(c, p.Code(), 0)
	justDone := each(where(history, func(event db.History) bool {
		return event.Action == c.Action() && c.Now.Sub(event.CreatedAt.Time) < repeatWindow
	}), func(event db.History) action.Topic { return action.Topic(event.Topic) })
	return prefer(open, func(t task) bool {
		return fits(t) || slices.Contains(justDone, t.verdicts()) || slices.Contains(justDone, t.progress())
	}), err
}

func anyTask(task) bool { return true }

func (t task) checkOpen() error {
	if t.Status != string(TaskOpen) {
		return action.Refused("%s 的打样任务 %s 已经结束。要继续，请重新下一个。", t.factory.Name, t.code())
	}
	return nil
}

// report records what happened to a task, tells its people, and returns the task as it is now.
// It asks them for the due date of a round that has none, since such a round could never be late.
func (p *project) report(c *action.Call, t task, topic action.Topic, format string, args ...any) (SampleTask, error) {
	what := fmt.Sprintf(format, args...)
	c.Record(topic, "%s", what)
	v, err := p.viewAfter(c)
	if err != nil {
		return SampleTask{}, err
	}
	if now := p.task(t.ID); now.lacksDue() {
		c.Say("%s", now.askForDue())
		what += "，" + now.askForDue()
	}
	news := p.news(notice.SampleUpdate, link.SampleFeedback, "%s %s", c.Actor.Name, what)
	return v.sampleTask(t.ID), news.Tell(c, p.OwnerID, t.PlacedBy)
}
