package product

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

const topicDetails action.Topic = "details"

// UpdateInput changes a project's head. What is left out stays.
type UpdateInput struct {
	Input

	Title       string `json:"title,omitempty" label:"项目名" max:"200" jsonschema:"A new name."`
	Description string `json:"description,omitempty" label:"说明" jsonschema:"A new description."`
	Launch      string `json:"launch,omitempty" label:"计划上市日期" jsonschema:"The planned launch date, as YYYY-MM-DD."`
	Private     *bool  `json:"private,omitempty" label:"保密" jsonschema:"Show it only to its members, its approvers and managers."`
	Owner       string `json:"owner,omitempty" label:"负责人" jsonschema:"A new owner, by name or code."`
}

// Validate checks the date.
func (in *UpdateInput) Validate() error { return tidyDate("launch", &in.Launch) }

// Update changes a project's name, description, launch date, privacy or owner.
var Update = action.DefineOn(action.Spec{
	Name: "update_project", Title: "修改项目", Who: action.OwnerOr(),
	Description: "Change a project's name, description, launch date, privacy or owner.",
}, find, update)

func update(c *action.Call, p *project, in UpdateInput) (Project, error) {
	if err := c.Fresh(topicDetails); err != nil {
		return Project{}, err
	}
	before := p.Project
	p.Title, p.Description, p.Launch = cmp.Or(in.Title, p.Title), cmp.Or(in.Description, p.Description), cmp.Or(in.Launch, p.Launch)
	p.Private = *cmp.Or(in.Private, &p.Private)
	if p.stage() == flow.Approval && (p.Title != before.Title || p.Description != before.Description || p.Launch != before.Launch) {
		return Project{}, action.Refused("%s 正在审批，审批人看到的内容不能改。请先撤回审批。", label(before))
	}
	if p.Title != before.Title {
		c.Record(topicDetails, "项目名从「%s」改为「%s」", text.Clip(before.Title, 30), text.Clip(p.Title, 30))
	} else if p.Project != before || in.Owner == "" {
		c.Record(topicDetails, "修改了项目信息")
	}
	if in.Owner != "" {
		owner, err := p.roster.FindActive("owner", in.Owner)
		if err != nil {
			return Project{}, err
		}
		p.OwnerID = idIn(owner.ID)
		c.Record(topicDetails, "负责人改为 %s", owner.Name)
		if err := p.news(notice.HandOver, link.ProgressBoard, "%s 把它交给你负责", c.Actor.Name).Tell(c, p.OwnerID); err != nil {
			return Project{}, err
		}
	}
	return p.save(c)
}

func (p *project) save(c *action.Call) (Project, error) {
	return newProject(c, p.Project, p.name(p.OwnerID)), c.DB.UpdateProject(c, db.UpdateProjectParams{
		ID: p.ID, Title: p.Title, Description: p.Description, Private: p.Private, Launch: p.Launch, ChatID: p.ChatID, OwnerID: p.OwnerID,
	})
}

// BindGroupInput names the group chat of a project.
type BindGroupInput struct {
	Input

	Chat string `json:"chat,omitempty" label:"群" max:"100" jsonschema:"The Feishu group's chat_id. Leave it out to unbind."`
}

// BindGroup makes Hermes post a project's changes of stage in a group.
var BindGroup = action.DefineOn(action.Spec{
	Name: "bind_project_group", Title: "绑定群聊", Who: action.OwnerOr(),
	Description: "Post a project's changes of stage in a Feishu group. A private project has no group.",
}, find, func(c *action.Call, p *project, in BindGroupInput) (Project, error) {
	switch p.ChatID = in.Chat; {
	case in.Chat == "":
		c.Record(action.Aside, "解除了群聊绑定")
	case p.Private:
		return Project{}, action.Refused("%s 是保密项目，不能绑定群聊。要绑定，请先取消保密。", p.Label())
	default:
		c.Record(action.Aside, "绑定了群聊，阶段变化会发到群里")
	}
	return p.save(c)
})
