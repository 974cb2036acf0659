package action

import "slices"

// Token is what an API token leaves of its owner's rights. The zero Token takes nothing away.
type Token struct {
	ID int64
	// Owner is the name of the person whom it was made for, who answers even for a team token.
	Owner    string
	ReadOnly bool
	// Actions, unless nil, are the only ones of the catalogue that it may call, and ToolSet is their name.
	ToolSet string
	Actions []string
}

// Permits returns why the token may not call the catalogue's action, or nil.
func (t Token) Permits(spec Spec) error {
	if t.Actions != nil && !slices.Contains(t.Actions, spec.Name) {
		return Forbidden("这个令牌的工具集里没有「%s」（%s）。请本人在页面或 Hermes 里操作，或请管理员换一个令牌。", spec.Title, spec.Name)
	}
	if spec.Reads {
		return nil
	}
	return t.PermitsWrites()
}

// PermitsWrites returns why the token may change nothing, or nil.
func (t Token) PermitsWrites() error {
	if t.ReadOnly {
		return Forbidden("这个令牌是只读的，不能做改动。需要的话，请管理员换一个可写的令牌。")
	}
	return nil
}
