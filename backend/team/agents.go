package team

import "github.com/lingxi-zaowu/lingxi/backend/action"

// HasAgent reports whether the studio has given an agent a token, or has work of the kinds that agents do.
// Until then, the help and the home page leave those out. It stays out of the catalogue.
var HasAgent = action.Define(action.Spec{
	Name: "has_agent", Title: "有没有 Agent", Who: action.Only(action.Member), Reads: true,
}, func(c *action.Call, _ struct{}) (bool, error) { return c.DB.HasAgent(c) })
