package state

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func (s Standing) signOffs() []SignOff {
	if len(s.SignOffs)+len(s.routedSignOffs) == 0 || !flow.Allows(flow.ApproveSignOff, flow.Stage(s.Project.Stage)) {
		return nil
	}
	return newSignOffs(s.SignOffs, s.routedSignOffs, newBasis(s.Brief, len(s.Deliveries)))
}

// Signers returns those whose turn it is to sign the submission or a sign-off.
func (s Standing) Signers(roster team.Roster) []int64 {
	if s.Approval.ID != 0 {
		return NewBallot(s.Approval, roster, s.Decisions).WaitingFor()
	}
	var signers []int64
	for _, signOff := range seq.Where(s.signOffs(), SignOff.Pending) {
		signers = append(signers, SignOffBallot(signOff.Row, roster).WaitingFor()...)
	}
	slices.Sort(signers)
	return slices.Compact(signers)
}

// withSignOffs puts missing sign-offs in the place of a submission, and pending ones beside the work that goes on meanwhile.
// The route changes only words and steps, since a board entry does not follow the studio's settings.
func (s Standing) withSignOffs(waits []Wait, today string) []Wait {
	all := s.signOffs()
	wanted, pending := seq.Where(all, SignOff.Wanted), seq.Where(all, SignOff.Pending)
	if len(wanted)+len(pending) == 0 {
		return waits
	}
	lead := &waits[0]
	if slices.Contains(lead.steps, flow.SubmitProductApproval) {
		lead.Page = link.SignOffs
		lead.steps = nil
		lead.Words = "样品已通过"
		if len(pending) > 0 {
			lead.Role = ""
		}
		if len(wanted) > 0 {
			lead.Words += "，等申请" + signOffLabels(wanted) + "签核"
			lead.steps = []string{flow.RequestSignOff, flow.WaiveSignOff}
		}
	}
	if len(pending) == 0 {
		return waits
	}
	lead.Words += "；等" + signOffLabels(pending) + "签核"
	if !lead.late(today) {
		lead.Party = product.PartyApprover
		lead.Page = link.SignOffs
		lead.Since = pending[0].Row.RequestedAt.Time
	}
	return waits
}

// withSignOffSteps puts the actor's own signatures before the steps of the work, and says which sign-off a step is about.
func (p *Project) withSignOffSteps(c *action.Call, work []action.Step) (steps []action.Step) {
	if !flow.Allows(flow.ApproveSignOff, p.Stage()) {
		return work
	}
	all := p.AllSignOffs()
	for _, s := range all {
		if s.WaitsFor(p.Roster, c.Actor.UserID) {
			steps = append(steps, p.signOffStep(flow.ApproveSignOff, s), p.signOffStep(flow.RejectSignOff, s))
			break
		}
	}
	wanted := seq.Where(all, SignOff.Wanted)
	for _, step := range work {
		if step.Action == flow.RequestSignOff || step.Action == flow.WaiveSignOff {
			step = p.signOffStep(step.Action, wanted[0])
		}
		steps = append(steps, step)
	}
	asked := slices.ContainsFunc(steps, func(step action.Step) bool { return step.Action == flow.RequestSignOff })
	passed := slices.ContainsFunc(p.Rounds, func(r db.Round) bool { return r.Status == string(product.Passed) })
	// The mould is paid for once an early sample is right, long before anything is submitted.
	if !asked && passed && len(wanted) > 0 && wanted[0].Kind == route.Mould {
		steps = append(steps, p.signOffStep(flow.RequestSignOff, wanted[0]))
	}
	if pending, ok := seq.Last(all, SignOff.Pending); ok && len(steps) == 0 {
		steps = append(steps, p.signOffStep(flow.WithdrawSignOff, pending))
	}
	return steps
}

var signOffStepWords = map[string]string{
	flow.RequestSignOff: "申请", flow.ApproveSignOff: "通过", flow.RejectSignOff: "打回", flow.WaiveSignOff: "免去", flow.WithdrawSignOff: "撤回",
}

func (p *Project) signOffStep(name string, s SignOff) action.Step {
	step := action.Step{
		Action: name, Label: signOffStepWords[name] + s.Kind.Title(), Input: map[string]any{"project": p.Code(), "kind": string(s.Kind)},
	}
	if name != flow.ApproveSignOff && name != flow.WithdrawSignOff {
		step.Page = string(link.SignOffs)
	}
	return step
}
