package team

import (
	"cmp"
	"context"
	"crypto/rand"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// TokenInput says whose token is meant.
type TokenInput struct {
	// User is the name or code of the token's owner.
	User string `json:"user" label:"成员"`
	// Agent names the program that will hold the token. An agent's token can never confirm.
	Agent string `json:"agent,omitempty" label:"助手名" max:"100"`
	// Team makes a token that serves the whole team, with a plain member's rights.
	Team bool `json:"team,omitempty"`
}

// CreateToken returns a new API token. Only its hash is kept.
func (d *Directory) CreateToken(ctx context.Context, in TokenInput) (string, error) {
	return asSystem(ctx, d, createToken, action.ViaCommand, in)
}

var createToken = action.Define(systemSpec("create_token"), func(c *action.Call, in TokenInput) (string, error) {
	roster, err := LoadRoster(c)
	if err != nil {
		return "", err
	}
	user, err := roster.FindActive("user", in.User)
	if err != nil {
		return "", err
	}
	if in.Team {
		in.Agent = cmp.Or(in.Agent, "团队助手")
	}
	token := "lx_" + rand.Text()
	c.Say("为 %s 创建了令牌", user.Name)
	return token, c.DB.AddToken(c, db.AddTokenParams{
		Hash: hashSecret(token), UserID: user.Actor().UserID, Agent: in.Agent, Team: in.Team, CreatedAt: c.Stamp(),
	})
})

// RevokeTokens ends a person's tokens, or only those of the named agent, and returns how many there were.
func (d *Directory) RevokeTokens(ctx context.Context, user, agent string) (int64, error) {
	return asSystem(ctx, d, revokeTokens, action.ViaCommand, TokenInput{User: user, Agent: agent})
}

var revokeTokens = action.Define(systemSpec("revoke_tokens"), func(c *action.Call, in TokenInput) (int64, error) {
	roster, err := LoadRoster(c)
	if err != nil {
		return 0, err
	}
	user, err := roster.Find("user", in.User)
	if err != nil {
		return 0, err
	}
	c.Say("吊销了 %s 的令牌", user.Name)
	return c.DB.RevokeTokens(c, c.Stamp(), user.Actor().UserID, in.Agent)
})

// ByToken returns who acts with an API token.
func (d *Directory) ByToken(ctx context.Context, token string) (actor action.Actor, err error) {
	err = d.runner.View(ctx, action.System(), func(c *action.Call) error {
		holder, err := c.DB.TokenHolder(c, hashSecret(token))
		switch {
		case db.Missing(err):
			return action.Errorf(action.CodeUnauthenticated, "令牌无效或已吊销。请让管理员用 lingxi token create 生成新的。")
		case err != nil:
			return err
		case holder.Team:
			actor = action.Actor{Name: holder.Agent, Roles: []action.Role{action.Member}, Team: true}
		default:
			actor = newUser(holder.User).Actor()
		}
		actor.Agent = holder.Agent
		return nil
	})
	return actor, err
}
