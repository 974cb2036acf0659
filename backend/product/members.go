package product

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// MembersInput changes who is on a project.
type MembersInput struct {
	Input

	Add    []string `json:"add,omitempty" label:"加入的成员" jsonschema:"People to add, by name or code."`
	Remove []string `json:"remove,omitempty" label:"移出的成员" jsonschema:"People to remove, by name or code."`
}

// Validate checks that someone is named.
func (in MembersInput) Validate() error {
	if len(in.Add)+len(in.Remove) == 0 {
		return action.Invalid("请指明要加入或移出的成员。").In("add").Hinting("Give add or remove.")
	}
	return nil
}

// UpdateMembers changes a project's members. They get its news, and see it even when it is private.
var UpdateMembers = action.DefineOn(action.Spec{
	Name: "update_project_members", Title: "调整项目成员", Who: action.OwnerOr(),
	Description: "Add people to a project, or remove them. Members see it even when it is private.",
}, find, updateMembers)

func updateMembers(c *action.Call, p *project, in MembersInput) (Project, error) {
	before, err := c.DB.Members(c, p.ID)
	if err != nil {
		return Project{}, err
	}
	for _, name := range in.Add {
		user, err := p.roster.FindActive("add", name)
		if err != nil {
			return Project{}, err
		}
		if err := c.DB.AddMember(c, p.ID, idIn(user.ID), false); err != nil {
			return Project{}, err
		}
		c.Record(action.Aside, "%s 加入了项目", user.Name)
	}
	for _, name := range in.Remove {
		user, err := p.roster.Find("remove", name)
		if err != nil {
			return Project{}, err
		}
		if err := c.DB.RemoveMember(c, p.ID, idIn(user.ID)); err != nil {
			return Project{}, err
		}
		c.Record(action.Aside, "%s 移出了项目", user.Name)
	}
	if err := p.reverseMembers(c, before); err != nil {
		return Project{}, err
	}
	return p.head(c)
}

func (p *project) reverseMembers(c *action.Call, before []int64) error {
	after, err := c.DB.Members(c, p.ID)
	if err != nil || slices.Equal(before, after) {
		return err
	}
	return c.Reverse(c.Action(), MembersInput{
		Input:  p.input(),
		Add:    each(without(before, after), action.KindUser.Code),
		Remove: each(without(after, before), action.KindUser.Code),
	})
}

// HandOverInput names who gives up their work, and who takes it.
type HandOverInput struct {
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
	// ApprovalLevels names the levels of the studio's chain, and Approvals the projects whose submission, changed hands.
	ApprovalLevels []string `json:"approval_levels,omitempty"`
	Approvals      []string `json:"approvals,omitempty"`
}

// HandOver gives one person's open projects, sample tasks, memberships, approval levels, plans and ideas to another.
var HandOver = action.Define(action.Spec{
	Name: "hand_over_work", Title: "交接工作", Who: action.Only(action.Manager), HighRisk: true, Irreversible: true,
	Description: "Give all of one person's open projects, sample tasks, approval levels, plans and ideas to another.",
}, handOver)

func handOver(c *action.Call, in HandOverInput) (HandedOver, error) {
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
	relief := relief{leaver: from, successor: approver, roster: roster}
	if err := relief.apply(c, &done); err != nil {
		return done, err
	}
	what += relief.inWords(done)
	if err := c.Confirm("%s", what); err != nil {
		return done, err
	}
	c.Say("已%s", what)
	told := []int64{idIn(to.ID)}
	if from.Active { // Their plans and ideas were private, so nobody takes them unnoticed.
		told = append(told, idIn(from.ID))
	}
	news := notice.Notice{Kind: notice.HandOver, Page: link.ProgressBoard, Text: c.Actor.Name + " " + what}
	return done, news.Tell(c, told...)
}

func transfer(c *action.Call, from, to team.User) (done HandedOver, err error) {
	leaver, successor := idIn(from.ID), idIn(to.ID)
	ids, err := c.DB.OpenProjectsOwnedBy(c, leaver)
	if err != nil {
		return done, err
	}
	done.Projects = []string{}
	for _, id := range ids {
		p, err := byID(c, id)
		if err != nil {
			return done, err
		}
		p.OwnerID = successor
		if _, err := p.save(c); err != nil {
			return done, err
		}
		c.RecordEvent(action.Event{Subject: p.Code(), Topic: topicDetails, Summary: "负责人从 " + from.Name + " 改为 " + to.Name})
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

// BoundTo returns the codes of the open projects that are bound to a group chat, as far as the actor sees them.
func BoundTo(c *action.Call, chatID string) (codes []string, err error) {
	ids, err := c.DB.OpenProjectsOfChat(c, chatID)
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		if _, err := visibleProject(c, id); err == nil {
			codes = append(codes, action.KindProject.Code(id))
		} else if !db.Missing(err) {
			return nil, err
		}
	}
	return codes, nil
}
