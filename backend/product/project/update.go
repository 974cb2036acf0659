package project

import (
	"cmp"
	"errors"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// UpdateInput changes a project's head. What is left out stays.
type UpdateInput struct {
	product.Input

	Title       string      `json:"title,omitempty" label:"项目名" max:"200" jsonschema:"A new name."`
	Description *string     `json:"description,omitempty" label:"说明" jsonschema:"A new description; empty removes it."`
	Kind        *route.Kind `json:"kind,omitempty" label:"品类" jsonschema:"figure, plush or flat; empty removes it."`
	Launch      *string     `json:"launch,omitempty" label:"计划上市日期" jsonschema:"The planned launch date, as YYYY-MM-DD; empty removes it."`
	Private     *bool       `json:"private,omitempty" label:"保密" jsonschema:"Show it only to its members, its approvers and managers."`
	Owner       string      `json:"owner,omitempty" label:"负责人" jsonschema:"A new owner, by name or code."`
}

// Validate checks the kind and the date.
func (in *UpdateInput) Validate() error {
	return errors.Join(team.CheckKind(*cmp.Or(in.Kind, new(route.Kind))), product.TidyDate("launch", cmp.Or(in.Launch, new(""))))
}

// Update changes a project's name, description, kind, launch date, privacy or owner.
var Update = action.DefineOn(action.Spec{
	Name: flow.UpdateProject, Title: "修改项目", Who: action.OwnerOr(),
	Description: "Change a project's name, description, kind, launch date, privacy or owner.",
}, state.Find, update)

func update(c *action.Call, p *state.Project, in UpdateInput) (product.Project, error) {
	if err := c.Fresh(state.TopicDetails); err != nil {
		return product.Project{}, err
	}
	before := p.Project
	members, err := c.DB.Members(c, p.ID)
	if err != nil {
		return product.Project{}, err
	}
	p.Title = cmp.Or(in.Title, p.Title)
	p.Description = *cmp.Or(in.Description, &p.Description)
	p.Project.Kind = string(*cmp.Or(in.Kind, new(p.Kind())))
	p.Launch = *cmp.Or(in.Launch, &p.Launch)
	p.Private = *cmp.Or(in.Private, &p.Private)
	if p.Stage() == flow.Approval &&
		(p.Title != before.Title || p.Description != before.Description || p.Launch != before.Launch || p.Project.Kind != before.Kind) {
		return product.Project{}, action.Refused("%s 正在审批，审批人看到的内容不能改。请先撤回审批。", state.LabelOf(before))
	}
	recordChanges(c, p, before)
	if in.Owner != "" {
		if err := passTo(c, p, in.Owner); err != nil {
			return product.Project{}, err
		}
	}
	if p.Project == before {
		c.Say("内容没有变化")
	} else if err := reverseUpdate(c, p, before, members); err != nil {
		return product.Project{}, err
	}
	return p.Save(c)
}

// reverseUpdate declares the way back to the head and the members that the project had.
func reverseUpdate(c *action.Call, p *state.Project, before db.Project, members []int64) error {
	if !p.OwnedBy(c.Actor) { // Only the new owner can give it back.
		return nil
	}
	back := UpdateInput{Input: p.Input()}
	if p.Title != before.Title {
		back.Title = before.Title
	}
	if p.Description != before.Description {
		back.Description = &before.Description
	}
	if p.Project.Kind != before.Kind {
		back.Kind = new(route.Kind(before.Kind))
	}
	if p.Launch != before.Launch {
		back.Launch = &before.Launch
	}
	if p.Private != before.Private {
		back.Private = &before.Private
	}
	if p.OwnerID != before.OwnerID {
		back.Owner = action.KindUser.Code(before.OwnerID)
		// Each change of owner leaves the last one a member of a private project.
		joined := seq.Without([]int64{before.OwnerID, p.OwnerID}, members)
		if (p.Private || before.Private) && len(joined) > 0 {
			leave := MembersInput{Input: p.Input(), Remove: seq.Map(joined, action.KindUser.Code)}
			if err := c.Reverse(flow.UpdateProjectMembers, leave); err != nil {
				return err
			}
		}
	}
	if p.ChatID != before.ChatID {
		if err := c.Reverse(flow.BindProjectGroup, BindGroupInput{Input: p.Input(), Chat: before.ChatID}); err != nil {
			return err
		}
	}
	return c.Reverse(c.Action(), back)
}

func recordChanges(c *action.Call, p *state.Project, before db.Project) {
	if p.Title != before.Title {
		c.Record(state.TopicDetails, "项目名从「%s」改为「%s」", text.Clip(before.Title, 30), text.Clip(p.Title, 30))
	}
	if p.Description != before.Description {
		c.Record(state.TopicDetails, "修改了说明")
	}
	if p.Project.Kind != before.Kind {
		c.Record(state.TopicDetails, "品类从「%s」改为「%s」", cmp.Or(route.Kind(before.Kind).Label(), "未定"), cmp.Or(p.Kind().Label(), "未定"))
	}
	if p.Launch != before.Launch {
		c.Record(state.TopicDetails, "计划上市日期从 %s 改为 %s", cmp.Or(before.Launch, "未定"), cmp.Or(p.Launch, "未定"))
	}
	if p.Private && !before.Private {
		c.Record(state.TopicDetails, "设为保密项目")
	}
	if !p.Private && before.Private {
		c.Record(state.TopicDetails, "取消了保密")
	}
	if p.Private && p.ChatID != "" {
		p.ChatID = ""
		c.Record(action.Aside, "解除了群聊绑定")
	}
}

// passTo makes someone else the owner. In a private project the last owner stays a member, or it would vanish for them.
func passTo(c *action.Call, p *state.Project, name string) error {
	owner, err := p.Roster.Find("owner", name)
	if err != nil || state.IDIn(owner.ID) == p.OwnerID {
		return err
	}
	if _, err := p.Roster.FindActive("owner", owner.ID); err != nil {
		return err
	}
	if p.Private {
		if err := c.DB.AddMember(c, p.ID, p.OwnerID, false); err != nil {
			return err
		}
	}
	p.OwnerID = state.IDIn(owner.ID)
	c.Record(state.TopicDetails, "负责人改为 %s", owner.Name)
	return p.News(notice.HandOver, link.ProgressBoard, "%s 把它交给你负责", c.Actor.Name).Tell(c, p.OwnerID)
}

// BindGroupInput names the group chat of a project.
type BindGroupInput struct {
	product.Input

	Chat string `json:"chat,omitempty" label:"群" max:"100" jsonschema:"The Feishu group's chat_id. Leave it out to unbind."`
}

// BindGroup makes Hermes post a project's changes of stage in a group.
var BindGroup = action.DefineOn(action.Spec{
	Name: flow.BindProjectGroup, Title: "绑定群聊", Who: action.OwnerOr(),
	Description: "Post a project's changes of stage in a Feishu group. A private project has no group.",
}, state.Find, func(c *action.Call, p *state.Project, in BindGroupInput) (product.Project, error) {
	if err := c.Reverse(c.Action(), BindGroupInput{Input: p.Input(), Chat: p.ChatID}); err != nil {
		return product.Project{}, err
	}
	p.ChatID = in.Chat
	switch {
	case in.Chat == "":
		c.Record(action.Aside, "解除了群聊绑定")
	case p.Private:
		return product.Project{}, action.Refused("%s 是保密项目，不能绑定群聊。要绑定，请先取消保密。", p.Label())
	default:
		c.Record(action.Aside, "绑定了群聊，阶段变化会发到群里")
	}
	return p.Save(c)
})
