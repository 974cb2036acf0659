// Package team knows who the people are: their roles, their credentials, the studio's settings and the audit log.
package team

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// lockName guards rules that span people and settings, such as "there is always an admin".
const lockName = "team"

// User is a person in the studio.
type User struct {
	ID     string        `json:"id"`
	Name   string        `json:"name"`
	Roles  []action.Role `json:"roles"`
	Active bool          `json:"active"`
	// FeishuOpenID is where the bot reaches them, if it can.
	FeishuOpenID string `json:"feishu_open_id,omitempty"`
}

func newUser(row db.User) User {
	user := User{ID: action.KindUser.Code(row.ID), Name: row.Name, Active: row.Active, FeishuOpenID: row.FeishuOpenID}
	for role := range strings.SplitSeq(row.Roles, ",") {
		user.Roles = append(user.Roles, action.Role(role))
	}
	return user
}

// Actor returns the user as one who acts. Someone who has left has no rights.
func (u User) Actor() action.Actor {
	_, id := action.ParseCode(u.ID)
	if !u.Active {
		return action.Actor{UserID: id, Name: u.Name}
	}
	return action.Actor{UserID: id, Name: u.Name, Roles: u.Roles}
}

// Roster is everyone who is or was in the studio, in the order that they joined.
type Roster []User

// LoadRoster reads the roster.
func LoadRoster(c *action.Call) (Roster, error) {
	rows, err := c.DB.Users(c)
	roster := make(Roster, len(rows))
	for i, row := range rows {
		roster[i] = newUser(row)
	}
	return roster, err
}

// User returns the user with the given id, or the zero User.
func (r Roster) User(id int64) User {
	code := action.KindUser.Code(id)
	i := slices.IndexFunc(r, func(u User) bool { return u.ID == code })
	if i >= 0 {
		return r[i]
	}
	return User{}
}

// With returns the ids of the present holders of a role.
func (r Roster) With(role action.Role) []int64 {
	var ids []int64
	for _, user := range r {
		actor := user.Actor()
		if actor.Has(role) {
			ids = append(ids, actor.UserID)
		}
	}
	return ids
}

// Find returns the user with the given code or name. Field is the input that it came from.
func (r Roster) Find(field, name string) (User, error) {
	if kind, id := action.ParseCode(name); kind == action.KindUser && r.User(id).ID != "" {
		return r.User(id), nil
	}
	var found User
	var choices []action.Choice
	for _, user := range r {
		if text.Key(user.Name) == text.Key(name) {
			found = user
			choices = append(choices, action.Choice{Value: user.ID, Label: user.ID + " " + user.Name})
		}
	}
	switch len(choices) {
	case 0:
		return User{}, action.NotFound("找不到成员「%s」。请核对名字；新同事先给 Hermes 发一条消息就会加入。", text.Clip(name, 30)).In(field)
	case 1:
		return found, nil
	}
	return User{}, action.Ambiguous(field, "同名成员", choices)
}

// FindActive is like Find, but refuses someone who has left.
func (r Roster) FindActive(field, name string) (User, error) {
	user, err := r.Find(field, name)
	if err == nil && !user.Active {
		return User{}, action.Refused("%s 已停用。请换一个人，或请管理员重新启用。", user.Name).In(field)
	}
	return user, err
}

// joinRoles returns the roles as they are stored: member first, each once, in a fixed order.
func joinRoles(roles []action.Role) string {
	var names []string
	for _, role := range action.Roles() {
		if role == action.Member || slices.Contains(roles, role) {
			names = append(names, string(role))
		}
	}
	return strings.Join(names, ",")
}

func checkRoles(roles []action.Role) error {
	for _, role := range roles {
		if !slices.Contains(action.Roles(), role) {
			return action.Invalid("没有「%s」这个角色。可用的角色：%s。", text.Clip(string(role), 30), joinRoles(action.Roles())).In("roles")
		}
	}
	return nil
}

// LockRoster is [LoadRoster] for a write that may change people or settings. Take it before any project's lock.
func LockRoster(c *action.Call) (Roster, error) {
	if err := c.Lock(lockName); err != nil {
		return nil, err
	}
	return LoadRoster(c)
}
