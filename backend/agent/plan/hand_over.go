package plan

import (
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// HandedOver counts what has changed hands.
type HandedOver struct {
	Plans      int `json:"plans"`
	Steps      int `json:"plan_steps"`
	Workspaces int `json:"workspaces"`
}

// HandOver gives all that would wait for one person to another: the plans that they decide, their unfinished steps,
// and their workspaces that have other members. The caller has checked the actor's right. Authors stay as they are.
func HandOver(c *action.Call, from, to action.Actor) (done HandedOver, err error) {
	if err := c.Lock("workspaces " + from.Caller()); err != nil {
		return done, err
	}
	ids, err := c.DB.PlansRestingOn(c, from.UserID)
	if err != nil {
		return done, err
	}
	plans := make([]*plan, len(ids))
	for i, id := range ids { // Every verb locks its plan before the events, so all are locked before any news.
		if plans[i], err = byID(c, id); err != nil {
			return done, err
		}
	}
	for _, p := range plans {
		if p.CreatorID == from.UserID {
			done.Plans++
			if err := p.changeCreator(c, from, to); err != nil {
				return done, err
			}
		}
		for i, step := range p.steps {
			if holds(from, &step) && StepStatus(step.Status) != Done {
				done.Steps++
				if err := p.handOverStep(c, &p.steps[i], to); err != nil {
					return done, err
				}
			}
		}
	}
	done.Workspaces, err = handOverWorkspaces(c, from, to)
	return done, err
}

func (p *plan) changeCreator(c *action.Call, from, to action.Actor) error {
	p.CreatorID = to.UserID
	if err := c.DB.SetPlanCreator(c, p.ID, p.CreatorID); err != nil {
		return err
	}
	c.RecordEvent(action.Event{Subject: p.Code(), Topic: action.Life, Summary: "从 " + from.Name + " 交接给 " + to.Name})
	step := p.current()
	if step == nil || StepStatus(step.Status) != WaitingApproval {
		return nil
	}
	return p.notify(c, notice.StepToApprove, "有步骤等待审核", step, to.UserID)
}

// handOverStep keeps a submission that waits, which is then the creator's to decide. Work in progress starts again.
func (p *plan) handOverStep(c *action.Call, step *db.PlanStep, to action.Actor) error {
	step.AssigneeID = storage.OptionalID(to.UserID)
	step.Agent = ""
	if StepStatus(step.Status) == InProgress {
		step.Status = string(Pending)
		step.ClaimedAt = storage.Time{}
	}
	if err := p.saveStep(c, step); err != nil {
		return err
	}
	summary := fmt.Sprintf("第 %d 步改由%s来做", step.Place, to.Name)
	c.RecordEvent(action.Event{Subject: p.Code(), Topic: topicOf(step), Summary: summary})
	return p.announceAssignment(c, step)
}

func handOverWorkspaces(c *action.Call, from, to action.Actor) (int, error) {
	ids, err := c.DB.HandOverWorkspaces(c, to.UserID, from.UserID)
	if err != nil {
		return 0, err
	}
	for _, id := range ids {
		if err := c.DB.AddWorkspaceMember(c, id, to.UserID); err != nil {
			return 0, err
		}
	}
	return len(ids), nil
}
