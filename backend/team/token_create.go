package team

import (
	"cmp"
	"context"
	"crypto/rand"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// How many days a token lasts.
const (
	DefaultTokenDays = 365
	maxTokenDays     = 3650
)

// TokenInput describes a new token.
type TokenInput struct {
	// User is the name or code of the token's owner.
	User string `json:"user" label:"成员"`
	// Agent names the program that will hold the token. An agent's token can never confirm.
	Agent string `json:"agent,omitempty" label:"助手名" max:"100"`
	// Team makes a token that serves the whole team, with a plain member's rights.
	Team bool `json:"team,omitempty"`
	// Scope defaults to [ScopeWrite].
	Scope Scope `json:"scope,omitempty"`
	// Tools holds an agent's token to the named [ToolSet].
	Tools string `json:"tools,omitempty"`
	// Days defaults to [DefaultTokenDays].
	Days int `json:"days,omitempty"`
}

// Validate checks the token's limits.
func (in TokenInput) Validate() error {
	switch {
	case in.Scope != "" && in.Scope != ScopeRead && in.Scope != ScopeWrite:
		return action.Invalid("令牌的权限只能是只读或可写，请选一个。").In("scope").Hinting("Give read or write.")
	case in.Days < 0 || in.Days > maxTokenDays:
		return action.Invalid("有效期是 1 到 %d 天，请重新填写。", maxTokenDays).In("days")
	case in.Tools == "":
		return nil
	case in.Agent == "" && !in.Team:
		return action.Invalid("工具集只用于助手的令牌。请填上助手名，或不选工具集。").In("agent")
	}
	_, err := FindToolSet(in.Tools)
	return err
}

// NewToken is a token with its secret, which can be shown only now: just its hash is kept.
type NewToken struct {
	Token
	Secret string
}

// CreateToken returns the secret of a new token, for the operator at the command line.
func (d *Directory) CreateToken(ctx context.Context, in TokenInput) (string, error) {
	token, err := d.CreateTokenAs(ctx, action.Request{Actor: action.System(), Via: action.ViaCommand}, in)
	return token.Secret, err
}

// CreateTokenAs makes a token as an admin who is signed in. Sending the same request key again is a conflict,
// so a form that is sent twice makes one token.
func (d *Directory) CreateTokenAs(ctx context.Context, req action.Request, in TokenInput) (NewToken, error) {
	secret := "lx_" + rand.Text()
	reply, err := createToken.Run(ctx, d.runner, req, hashedToken{TokenInput: in, Hash: hashSecret(secret)})
	if err != nil {
		return NewToken{}, err
	}
	return NewToken{Token: reply.Result, Secret: secret}, nil
}

// hashedToken keeps the secret out of the action, whose input and result are stored.
type hashedToken struct {
	TokenInput
	Hash string `json:"hash"`
}

var createToken = action.Define(action.Spec{
	Name: "create_token", Title: "创建令牌", Who: action.Only(action.Admin),
	TeamMay: true, // So that a team agent is refused, and cannot propose it.
}, func(c *action.Call, in hashedToken) (Token, error) {
	if c.Actor.Token.ID != 0 {
		return Token{}, action.Forbidden("令牌不能创建令牌。请登录管理页，或在服务器上用 lingxi token create。")
	}
	roster, err := LockRoster(c)
	if err != nil {
		return Token{}, err
	}
	user, err := roster.FindActive("user", in.User)
	if err != nil {
		return Token{}, err
	}
	if in.Team {
		in.Agent = cmp.Or(in.Agent, "团队助手")
	}
	row, err := c.DB.AddToken(c, db.AddTokenParams{
		Hash: in.Hash, UserID: user.Actor().UserID, Agent: in.Agent, Team: in.Team,
		Scope: string(cmp.Or(in.Scope, ScopeWrite)), ToolSet: in.Tools,
		CreatedAt: c.Stamp(), ExpiresAt: storage.At(c.Now.AddDate(0, 0, cmp.Or(in.Days, DefaultTokenDays))),
	})
	token := newToken(c, row, user.Name)
	c.Say("为 %s 创建了令牌 %s", user.Name, token.ID)
	return token, err
})
