package team

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// RevokeTokenInput names a token.
type RevokeTokenInput struct {
	Token string `json:"token" label:"令牌编号" jsonschema:"The token's code, such as T-3."`
}

// Validate refuses anything but a code without repeating it, since it may be the secret.
func (in RevokeTokenInput) Validate() error {
	if kind, _ := action.ParseCode(in.Token); kind != action.KindToken {
		return action.Invalid("请填令牌的编号，例如 T-3，而不是令牌本身。编号在令牌列表里。").In("token")
	}
	return nil
}

// RevokeToken ends a token at once.
var RevokeToken = action.Define(action.Spec{
	Name: "revoke_token", Title: "吊销令牌", Who: action.Only(action.Admin), Irreversible: true,
	Description: "End an API token at once.",
}, revokeToken)

func revokeToken(c *action.Call, in RevokeTokenInput) (Token, error) {
	_, id := action.ParseCode(in.Token)
	row, err := c.DB.RevokeToken(c, id, c.Stamp())
	if db.Missing(err) {
		return Token{}, action.NotFound("找不到令牌 %s，它可能已经吊销。请对照令牌列表核对编号。", in.Token)
	} else if err != nil {
		return Token{}, err
	}
	owner, err := c.DB.User(c, row.UserID)
	token := newToken(c, row, owner.Name)
	c.Say("吊销了 %s 的令牌 %s", token.User, token.ID)
	return token, err
}
