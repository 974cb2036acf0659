package project

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// MembersInput changes who is on a project.
type MembersInput struct {
	product.Input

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
	Name: flow.UpdateProjectMembers, Title: "调整项目成员", Who: action.OwnerOr(),
	Description: "Add people to a project, or remove them. Members see it even when it is private.",
}, state.Find, updateMembers)

func updateMembers(c *action.Call, p *state.Project, in MembersInput) (product.Project, error) {
	before, err := c.DB.Members(c, p.ID)
	if err != nil {
		return product.Project{}, err
	}
	for _, name := range in.Add {
		user, err := p.Roster.FindActive("add", name)
		if err != nil {
			return product.Project{}, err
		}
		if err := c.DB.AddMember(c, p.ID, state.IDIn(user.ID), false); err != nil {
			return product.Project{}, err
		}
		c.Record(action.Aside, "%s 加入了项目", user.Name)
	}
	for _, name := range in.Remove {
		user, err := p.Roster.Find("remove", name)
		if err != nil {
			return product.Project{}, err
		}
		if err := c.DB.RemoveMember(c, p.ID, state.IDIn(user.ID)); err != nil {
			return product.Project{}, err
		}
		c.Record(action.Aside, "%s 移出了项目", user.Name)
	}
	if err := reverseMembers(c, p, before); err != nil {
		return product.Project{}, err
	}
	return p.Head(c), nil
}

func reverseMembers(c *action.Call, p *state.Project, before []int64) error {
	after, err := c.DB.Members(c, p.ID)
	if err != nil || slices.Equal(before, after) {
		return err
	}
	return c.Reverse(c.Action(), MembersInput{
		Input:  p.Input(),
		Add:    seq.Map(seq.Without(before, after), action.KindUser.Code),
		Remove: seq.Map(seq.Without(after, before), action.KindUser.Code),
	})
}

// BoundTo returns the codes of the open projects that are bound to a group chat, as far as the actor sees them.
func BoundTo(c *action.Call, chatID string) (codes []string, err error) {
	ids, err := c.DB.OpenProjectsOfChat(c, chatID)
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		if _, err := state.VisibleProject(c, id); err == nil {
			codes = append(codes, action.KindProject.Code(id))
		} else if !db.Missing(err) {
			return nil, err
		}
	}
	return codes, nil
}
