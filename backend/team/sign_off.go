package team

import (
	"maps"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// Signers names who signs a kind of sign-off.
type Signers struct {
	Kind      route.SignOff `json:"kind" label:"签核类型" jsonschema:"mould, licensor or safety."`
	Approvers []string      `json:"approvers,omitempty" label:"审批人" jsonschema:"Who may sign it, by name or code. Empty means those of the last approval level."`
}

// SignOffLevel returns who signs a kind of sign-off: its own approvers, or else the final ones.
func (s Settings) SignOffLevel(kind route.SignOff) Level {
	approvers := s.SignOffApprovers[kind]
	if len(approvers) == 0 {
		approvers = s.ApprovalLevels[len(s.ApprovalLevels)-1].Approvers
	}
	return Level{Name: kind.Title(), Approvers: approvers}
}

// withSigners returns the approvers of each kind with the given ones replaced.
func (s Settings) withSigners(roster Roster, given []Signers) (map[route.SignOff][]string, error) {
	all := map[route.SignOff][]string{}
	maps.Copy(all, s.SignOffApprovers)
	for _, signers := range given {
		if signers.Kind.Label() == "" {
			return nil, action.Invalid("没有「%s」这种签核。可用的有：%v。", text.Clip(string(signers.Kind), 30), route.SignOffs()).
				In("sign_off_approvers")
		}
		codes, err := resolveApprovers(roster, "sign_off_approvers", signers.Approvers)
		if err != nil {
			return nil, err
		}
		all[signers.Kind] = codes
	}
	maps.DeleteFunc(all, func(_ route.SignOff, codes []string) bool { return len(codes) == 0 })
	return all, nil
}

// signersOf returns who signs the given kinds now.
func (s Settings) signersOf(given []Signers) (now []Signers) {
	for _, signers := range given {
		now = append(now, Signers{Kind: signers.Kind, Approvers: s.SignOffApprovers[signers.Kind]})
	}
	return now
}

func (all *changes) noteSigners(roster Roster, before, after Settings) {
	for _, kind := range route.SignOffs() {
		all.note(!slices.Equal(before.SignOffApprovers[kind], after.SignOffApprovers[kind]), "sign_off_approvers",
			"签核人改为「"+describeLevels(roster, []Level{after.SignOffLevel(kind)})+"」")
	}
}
