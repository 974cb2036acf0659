package team

import (
	"context"
	"errors"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// useResolution is how exact a token's last use is. Noting every use would make every read a write.
const useResolution = time.Minute

// Scope says whether a token may change anything.
type Scope string

// The scopes. Every token reads.
const (
	ScopeRead  Scope = "read"
	ScopeWrite Scope = "write"
)

// Token describes an API token, without its secret.
type Token struct {
	ID string `json:"id"`
	// User is the name of its owner, or of whoever answers for a team token.
	User  string `json:"user"`
	Agent string `json:"agent,omitempty"`
	Team  bool   `json:"team"`
	Scope Scope  `json:"scope"`
	// Tools names the [ToolSet] that it is held to, if any.
	Tools      string    `json:"tools,omitempty"`
	CreatedAt  time.Time `json:"created_at"`
	ExpiresAt  time.Time `json:"expires_at"`
	Expired    bool      `json:"expired"`
	LastUsedAt time.Time `json:"last_used_at,omitzero"`
}

func newToken(c *action.Call, row db.Token, owner string) Token {
	return Token{
		ID: action.KindToken.Code(row.ID), User: owner, Agent: row.Agent, Team: row.Team, Scope: Scope(row.Scope), Tools: row.ToolSet,
		CreatedAt: c.Local(row.CreatedAt), ExpiresAt: c.Local(row.ExpiresAt), Expired: c.Now.After(row.ExpiresAt.Time),
		LastUsedAt: c.Local(row.UsedAt),
	}
}

// ByToken returns who acts with an API token. The actor carries the token's limits, which the runner enforces.
func (d *Directory) ByToken(ctx context.Context, secret string) (action.Actor, error) {
	var holder db.TokenHolderRow
	err := d.runner.View(ctx, action.System(), func(c *action.Call) (err error) {
		holder, err = c.DB.TokenHolder(c, hashSecret(secret))
		return err
	})
	now := d.runner.Now()
	switch {
	case db.Missing(err):
		err = action.Errorf(action.CodeUnauthenticated, "令牌无效或已吊销。请让管理员用 lingxi token create 生成新的。")
	case err != nil:
	case now.After(holder.Token.ExpiresAt.Time):
		err = action.Errorf(action.CodeUnauthenticated, "令牌已过期。请让管理员用 lingxi token create 生成新的。")
	case now.Sub(holder.Token.UsedAt.Time) >= useResolution:
		err = d.runner.Maintain(ctx, func(c *action.Call) error { return c.DB.MarkTokenUsed(c, holder.Token.ID, c.Stamp()) })
		if errors.Is(err, storage.ErrFull) {
			err = nil // A full disk must not stop reading.
		}
	}
	if err != nil {
		return action.Actor{}, err
	}
	return tokenActor(holder.Token, newUser(holder.User))
}

func tokenActor(token db.Token, owner User) (action.Actor, error) {
	actor := owner.Actor()
	if token.Team {
		actor = action.Actor{Name: token.Agent, Roles: []action.Role{action.Member}, Team: true}
	}
	actor.Agent = token.Agent
	actor.Token = action.Token{ID: token.ID, Owner: owner.Name, ReadOnly: Scope(token.Scope) == ScopeRead}
	if token.ToolSet != "" {
		set, err := FindToolSet(token.ToolSet)
		if err != nil {
			return action.Actor{}, err
		}
		actor.Token.ToolSet = set.Name
		actor.Token.Actions = set.Actions
	}
	return actor, nil
}

// TokenList is the tokens that have not been revoked, newest first.
type TokenList struct {
	Items []Token `json:"items"`
}

// ListTokens lists the tokens.
var ListTokens = action.Define(action.Spec{
	Name: "list_tokens", Title: "查看令牌", Who: action.Only(action.Admin), Reads: true,
	Description: "List the API tokens that have not been revoked, with their limits and last use.",
}, listTokens)

func listTokens(c *action.Call, _ struct{}) (TokenList, error) {
	roster, err := LoadRoster(c)
	if err != nil {
		return TokenList{}, err
	}
	rows, err := c.DB.Tokens(c)
	list := TokenList{Items: make([]Token, len(rows))}
	for i, row := range rows {
		list.Items[i] = newToken(c, row, roster.User(row.UserID).Name)
	}
	c.Say("共 %d 个令牌", len(rows))
	return list, err
}
