package team

import (
	"maps"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// Replacing returns the level with one approver in another's place.
func (l Level) Replacing(from, to int64) Level {
	leaver := action.KindUser.Code(from)
	successor := action.KindUser.Code(to)
	others := slices.DeleteFunc(slices.Clone(l.Approvers), func(code string) bool { return code == leaver || code == successor })
	return Level{Name: l.Name, Approvers: append(others, successor)}
}

// EditApprovers lets edit replace levels of the approval chain, and the approvers of sign-offs.
// The caller has checked the actor's right.
func EditApprovers(c *action.Call, edit func(Settings) error) error {
	roster, err := LockRoster(c)
	if err != nil {
		return err
	}
	before, err := LoadSettings(c)
	if err != nil {
		return err
	}
	after := before
	after.ApprovalLevels = slices.Clone(before.ApprovalLevels)
	after.SignOffApprovers = maps.Clone(before.SignOffApprovers)
	if err := edit(after); err != nil {
		return err
	}
	_, err = saveSettings(c, roster, before, after)
	return err
}
