package handover

import (
	"cmp"
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// TransferInput names who gives up their work, and who takes it.
type TransferInput struct {
	From string `json:"from" label:"交出工作的人" jsonschema:"Whose work it is, by name or code. They may have left."`
	To   string `json:"to" label:"接手的人" jsonschema:"Who takes it over."`
	// Approver is for a successor who cannot sign.
	Approver string `json:"approver,omitempty" label:"接手审批的人" jsonschema:"Who takes over their approval levels, if that is someone else."`
}

// HandedOver is what changed hands.
type HandedOver struct {
	AgentWork

	Projects    []string `json:"projects"`
	SampleTasks int64    `json:"sample_tasks"`
	// ApprovalLevels names the studio's levels and sign-offs that changed hands, and Approvals the projects whose requests did.
	ApprovalLevels []string `json:"approval_levels,omitempty"`
	Approvals      []string `json:"approvals,omitempty"`
}

// Transfer gives one person's open projects, sample tasks, memberships, approval levels, plans and ideas to another.
var Transfer = action.Define(action.Spec{
	Name: "hand_over_work", Title: "交接工作", Who: action.Only(action.Manager), HighRisk: true, Irreversible: true,
	Description: "Give all of one person's open projects, sample tasks, approval levels, plans and ideas to another.",
}, handOver)

func handOver(c *action.Call, in TransferInput) (HandedOver, error) {
	roster, err := team.LockRoster(c)
	if err != nil {
		return HandedOver{}, err
	}
	from, err := roster.Find("from", in.From)
	if err != nil {
		return HandedOver{}, err
	}
	to, err := roster.FindActive("to", in.To)
	if err != nil {
		return HandedOver{}, err
	}
	if from.ID == to.ID {
		return HandedOver{}, action.Invalid("交出和接手的是同一个人，请换一个接手的人。").In("to")
	}
	done, err := transfer(c, from, to)
	if err != nil {
		return done, err
	}
	// Unconfirmed, the runner rolls the transfer back.
	what := fmt.Sprintf("把 %s 的 %d 个项目和 %d 个打样任务交给 %s", from.Name, len(done.Projects), done.SampleTasks, to.Name)
	what += done.inWords()
	approver, err := roster.FindActive("approver", cmp.Or(in.Approver, to.ID))
	if err != nil {
		return done, err
	}
	relief := succession{leaver: from, successor: approver, roster: roster}
	if err := relief.apply(c, &done); err != nil {
		return done, err
	}
	what += relief.inWords(done)
	if err := c.Confirm("%s", what); err != nil {
		return done, err
	}
	c.Say("已%s", what)
	told := []int64{state.IDIn(to.ID)}
	if from.Active { // Their plans and ideas were private, so nobody takes them unnoticed.
		told = append(told, state.IDIn(from.ID))
	}
	news := notice.Notice{Kind: notice.HandOver, Page: link.ProgressBoard, Text: c.Actor.Name + " " + what}
	return done, news.Tell(c, told...)
}

func transfer(c *action.Call, from, to team.User) (done HandedOver, err error) {
	leaver := state.IDIn(from.ID)
	successor := state.IDIn(to.ID)
	ids, err := c.DB.OpenProjectsOwnedBy(c, leaver)
	if err != nil {
		return done, err
	}
	done.Projects = []string{}
	for _, id := range ids {
		p, err := state.ByID(c, id)
		if err != nil {
			return done, err
		}
		p.OwnerID = successor
		if _, err := p.Save(c); err != nil {
			return done, err
		}
		c.RecordEvent(action.Event{
			Subject: p.Code(), Topic: state.TopicDetails, Summary: "负责人从 " + from.Name + " 改为 " + to.Name,
		})
		done.Projects = append(done.Projects, p.Code())
	}
	if err := c.DB.ShareMemberships(c, successor, leaver); err != nil {
		return done, err
	}
	if done.SampleTasks, err = c.DB.HandOverSampleTasks(c, successor, leaver); err != nil {
		return done, err
	}
	done.AgentWork, err = handOverAgentWork(c, from, to)
	return done, err
}
