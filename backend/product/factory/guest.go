package factory

import (
	"context"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// Guest returns the factory that a guest link, fresh from [link.Open], lets in. It refuses once the task has closed.
func Guest(ctx context.Context, r *action.Runner, l link.Link) (guest action.Actor, err error) {
	err = r.View(ctx, action.Actor{Roles: []action.Role{action.Guest}, Task: l.Task}, func(c *action.Call) error {
		o, err := guestOrder(c)
		if err == nil {
			guest = c.Actor
			guest.Name = o.task.Factory.Name
		}
		return err
	})
	return guest, err
}

// order is a project as seen from one sample task, which is all that the task's factory may touch.
type order struct {
	*state.Project

	task state.Task
}

// guestOrder locks and returns the task that the guest was let into, whether or not its project is private.
func guestOrder(c *action.Call) (order, error) {
	id, err := action.KindSampleTask.Parse(c.Actor.Task)
	if err != nil {
		return order{}, action.Forbidden("这不是发给工厂的链接，请向工作室再要一个。")
	}
	projectID, err := c.DB.ProjectOfSampleTask(c, id)
	if err != nil {
		return order{}, err
	}
	if err := c.Lock(action.KindProject.Code(projectID)); err != nil {
		return order{}, err
	}
	p, err := state.Load(c, projectID)
	if err != nil {
		return order{}, err
	}
	o := order{Project: p, task: p.Task(id)}
	if o.task.Status != string(product.TaskOpen) {
		return order{}, action.Forbidden("这个打样任务已经结束，链接不再有效。有问题请直接联系工作室。")
	}
	return o, nil
}

// AnswerInput names the sample task that a factory answers about.
type AnswerInput struct {
	Task  string `json:"task" label:"打样任务" jsonschema:"The sample task, such as S-12."`
	Round int    `json:"round,omitempty" label:"轮次" jsonschema:"If given, the answer is refused when the task has gone on to another round."`
}

func (in AnswerInput) answering() AnswerInput { return in }

func findOrder[In interface{ answering() AnswerInput }](c *action.Call, input In) (o order, err error) {
	in := input.answering()
	if c.Actor.Has(action.Guest) {
		o, err = in.asGuest(c)
	} else {
		o, err = in.asStudio(c)
	}
	if err == nil && in.Round != 0 && in.Round != int(o.task.Round.Number) {
		err = action.Conflict("现在已经是第 %d 轮了，这次答复没有生效。请看过最新的要求再提交。", o.task.Round.Number)
	}
	return o, err
}

// asGuest refuses for the stage itself. The runner's own refusal would tell who changed what, and why.
func (in AnswerInput) asGuest(c *action.Call) (order, error) {
	o, err := guestOrder(c)
	switch {
	case err != nil:
		return o, err
	case in.Task != c.Actor.Task:
		return o, action.Forbidden("这个链接只能答复 %s。", c.Actor.Task)
	case !o.takesAnswers():
		return o, action.Refused("这个任务暂时不需要答复，请等工作室的消息。")
	}
	return o, nil
}

func (in AnswerInput) asStudio(c *action.Call) (order, error) {
	p, err := state.Find(c, product.TaskInput{Task: in.Task})
	if err != nil {
		return order{}, err
	}
	t := p.Task(state.IDIn(in.Task))
	return order{Project: p, task: t}, t.CheckOpen()
}

func (o order) takesAnswers() bool { return o.Stage() == flow.Sampling }

func (o order) checkMaking() error {
	if o.task.Round.Status != string(product.Making) {
		return action.Refused("第 %d 轮样品工作室已经收到，不用再填。", o.task.Round.Number)
	}
	return nil
}

func (o order) sentRevisions() []db.Revision {
	return seq.Where(o.task.Revisions, func(row db.Revision) bool { return !row.SentAt.IsZero() })
}
