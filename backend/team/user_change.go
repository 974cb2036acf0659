package team

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// saveUser stores a change to a person, and ends the credentials that must not outlast it.
func saveUser(c *action.Call, before, after User) (User, error) {
	if err := userChanges(before, after).record(c, before.ID, "成员 "+before.Name); err != nil {
		return User{}, err
	}
	id := before.Actor().UserID
	row, err := c.DB.UpdateUser(c, db.UpdateUserParams{
		ID: id, Name: after.Name, Roles: joinRoles(after.Roles), FeishuOpenID: after.FeishuOpenID, Active: after.Active,
	})
	switch {
	case err != nil:
	case before.Active && !after.Active:
		err = endAccess(c, after.Actor())
	case before.FeishuOpenID != "" && before.FeishuOpenID != after.FeishuOpenID:
		err = c.DB.EndSessionsOf(c, id) // Whoever has the old account may be signed in.
	}
	return newUser(row), err
}

// endAccess ends for good all that lets a person in, so that switching them on again revives none of it.
func endAccess(c *action.Call, leaver action.Actor) error {
	if err := c.DB.EndSessionsOf(c, leaver.UserID); err != nil {
		return err
	}
	if err := c.DB.UseOneTimeCodesOf(c, storage.OptionalID(leaver.UserID), c.Stamp()); err != nil {
		return err
	}
	if err := c.DB.DeclineConfirmationsOf(c, storage.OptionalID(leaver.UserID)); err != nil {
		return err
	}
	tokens, err := c.DB.RevokeTokensOf(c, leaver.UserID, c.Stamp())
	if err != nil {
		return err
	}
	if tokens > 0 {
		c.Say("吊销了 %d 个令牌", tokens)
	}
	links, err := link.RevokeGuestLinksOf(c, leaver)
	if links > 0 {
		c.Say("作废了其生成的 %d 个工厂链接，请给这些工厂重发新链接", links)
	}
	return err
}

// backTo returns the update that brings back what has changed of a person.
func backTo(before, after User) UpdateUserInput {
	back := UpdateUserInput{User: before.ID}
	if before.Name != after.Name {
		back.Name = before.Name
	}
	if joinRoles(before.Roles) != joinRoles(after.Roles) {
		back.Roles = before.Roles
		if len(back.Roles) == 0 {
			back.Roles = []action.Role{action.Member}
		}
	}
	if before.FeishuOpenID != after.FeishuOpenID {
		back.FeishuOpenID = &before.FeishuOpenID
	}
	if before.Active != after.Active {
		back.Active = &before.Active
	}
	return back
}

func userChanges(before, after User) (all changes) {
	all.note(before.Name != after.Name, "name", "改名为 "+after.Name)
	all.note(joinRoles(before.Roles) != joinRoles(after.Roles), "roles",
		"角色从「"+roleLabels(before.Roles)+"」改为「"+roleLabels(after.Roles)+"」")
	switch {
	case after.FeishuOpenID == "":
		all.note(before.FeishuOpenID != "", "feishu", "解绑了飞书账号")
	case before.FeishuOpenID == "":
		all.note(true, "feishu", "绑定了飞书账号")
	default:
		all.note(before.FeishuOpenID != after.FeishuOpenID, "feishu", "换了飞书账号")
	}
	all.note(before.Active && !after.Active, "active", "停用了账号")
	all.note(!before.Active && after.Active, "active", "重新启用了账号")
	return all
}

// roleLabels names member only when there is no other role.
func roleLabels(roles []action.Role) string {
	var labels []string
	for _, role := range action.Roles() {
		if role != action.Member && slices.Contains(roles, role) {
			labels = append(labels, role.Label())
		}
	}
	if len(labels) == 0 {
		return action.Member.Label()
	}
	return strings.Join(labels, "、")
}
