package team

import (
	"cmp"
	"context"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

type feishuAccount struct {
	OpenID string `json:"open_id" max:"100"`
	Name   string `json:"name,omitempty"`
}

// ByFeishu returns the person with the given open_id. The error is [action.CodeUnauthenticated] for one
// who has not joined, and [action.CodeForbidden] for one who has left.
func (d *Directory) ByFeishu(ctx context.Context, openID string) (action.Actor, error) {
	return d.present(ctx, func(c *action.Call) (db.User, error) { return c.DB.UserByOpenID(c, openID) })
}

// Join makes someone a member on first contact, and is otherwise like ByFeishu.
// The caller must have checked that they belong to the app's own tenant.
func (d *Directory) Join(ctx context.Context, openID, name string) (action.Actor, error) {
	actor, err := d.ByFeishu(ctx, openID)
	if !action.HasCode(err, action.CodeUnauthenticated) {
		return actor, err
	}
	if _, err := asSystem(ctx, d, join, action.ViaChat, feishuAccount{OpenID: openID, Name: name}); err != nil {
		return action.Actor{}, err
	}
	return d.ByFeishu(ctx, openID)
}

var join = action.Define(systemSpec("join"), func(c *action.Call, in feishuAccount) (db.User, error) {
	if err := c.Lock(lockName); err != nil {
		return db.User{}, err
	}
	name := cmp.Or(text.Clip(in.Name, 100), "同事 "+in.OpenID[max(0, len(in.OpenID)-4):])
	c.Say("%s 加入了工作室", name)
	if user, err := c.DB.UserByOpenID(c, in.OpenID); !db.Missing(err) {
		return user, err
	}
	return c.DB.AddUser(c, db.AddUserParams{Name: name, Roles: joinRoles(nil), FeishuOpenID: in.OpenID, CreatedAt: c.Stamp()})
})

// Leave ends the access of someone who has left the tenant, even the last admin's. It returns the zero User
// when they had never joined or had left before.
func (d *Directory) Leave(ctx context.Context, openID string) (User, error) {
	return asSystem(ctx, d, leave, action.ViaChat, feishuAccount{OpenID: openID})
}

var leave = action.Define(systemSpec("leave"), func(c *action.Call, in feishuAccount) (User, error) {
	if err := c.Lock(lockName); err != nil {
		return User{}, err
	}
	row, err := c.DB.UserByOpenID(c, in.OpenID)
	if db.Missing(err) || err == nil && !row.Active {
		c.Say("离职的不是在用的成员")
		return User{}, nil
	} else if err != nil {
		return User{}, err
	}
	user := newUser(row)
	user.Active = false
	c.Say("%s 已离职，账号停用", user.Name)
	return saveUser(c, newUser(row), user)
})
