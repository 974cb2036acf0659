package signoff

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// RequestInput is what the approver of a sign-off is shown, beside the brief, the model and the sample.
type RequestInput struct {
	product.SignOffInput

	Amount  money.Yuan `json:"amount,omitempty" label:"金额" jsonschema:"What it commits, in yuan, as a decimal string. Hidden like a quote."`
	Factory string     `json:"factory,omitempty" label:"工厂" max:"100" jsonschema:"Who is paid. For a mould, by default the only factory that is sampling."`
	Note    string     `json:"note,omitempty" label:"给审批人的说明" max:"2000" jsonschema:"What the approver should know."`
	Assets  []string   `json:"assets,omitempty" label:"凭证" jsonschema:"Ids of the evidence: the mould's contract, the licensor's answer or the test report."`
}

// Request asks for a sign-off, and freezes what it rests on.
var Request = action.DefineOn(action.Spec{
	Name: flow.RequestSignOff, Title: "申请签核", Who: state.Samplers, HighRisk: true,
	Description: "Ask for the mould, licensor or safety sign-off, on the present brief and model. " +
		"What the licensor answered through their link goes with it.",
}, state.Find, request)

func request(c *action.Call, p *state.Project, in RequestInput) (product.SignOff, error) {
	row, err := in.row(c, p)
	if err != nil {
		return product.SignOff{}, err
	}
	if err := checkNeeded(p, p.SignOff(in.Kind), row); err != nil {
		return product.SignOff{}, err
	}
	files, err := asset.Find(c, in.Assets)
	if err != nil {
		return product.SignOff{}, err
	}
	settings, err := team.LoadSettings(c)
	if err != nil {
		return product.SignOff{}, err
	}
	b, err := p.OpenBallot(c, settings, settings.SignOffLevel(in.Kind))
	if err != nil {
		return product.SignOff{}, err
	}
	what := in.Kind.Title() + state.Because(money.FromFen(row.Amount).Label())
	review := reviewFor(p, in.Kind)
	if review.ID != 0 {
		row.InvitationID = storage.OptionalID(review.ID)
		what += "，附上 " + review.Guest + " 的答复「" + product.GuestAnswer(review.Answer).Label() + "」"
	}
	if err := c.Confirm("申请%s，交给 %s 审批。之后模型或需求单里相关的内容有变，要重新申请", what, names(p, b.WaitingFor())); err != nil {
		return product.SignOff{}, err
	}
	row.Chain = state.Encode(b.Rules)
	id, err := add(c, p, row, files)
	if err != nil {
		return product.SignOff{}, err
	}
	c.Record(state.SignOffTopic(in.Kind), "申请了%s", in.Kind.Title())
	if _, err := state.EndInvitations(c, []state.Invitation{review}); err != nil {
		return product.SignOff{}, err
	}
	if err := p.AdmitApprovers(c, b); err != nil {
		return product.SignOff{}, err
	}
	if err := p.SignOffCall(b).Tell(c, b.WaitingFor()...); err != nil {
		return product.SignOff{}, err
	}
	return result(c, p, id)
}

// reviewFor returns the licensor's latest answer that still holds, whatever it says, or the zero invitation.
func reviewFor(p *state.Project, kind route.SignOff) state.Invitation {
	review, _ := seq.Last(p.InvitationsFor(product.ForReview), func(i state.Invitation) bool {
		return kind == route.Licensor && i.Answer != "" && !p.ReviewIsOutdated(i)
	})
	return review
}

func (in RequestInput) row(c *action.Call, p *state.Project) (row db.AddSignOffRequestParams, err error) {
	row = db.AddSignOffRequestParams{Kind: string(in.Kind), Status: string(product.Pending), Note: in.Note}
	if _, err := p.NeedBrief(); err != nil {
		return row, err
	}
	if row.Amount, err = in.Amount.Fen("amount"); err != nil {
		return row, err
	}
	row.FactoryID, err = in.payee(c, p)
	return row, err
}

func (in RequestInput) payee(c *action.Call, p *state.Project) (storage.OptionalID, error) {
	if in.Factory == "" {
		tasks := seq.Where(p.OpenTasks(), func(t state.Task) bool { return !t.Alongside })
		if in.Kind == route.Mould && len(tasks) == 1 {
			return storage.OptionalID(tasks[0].FactoryID), nil
		}
		return 0, nil
	}
	factory, err := state.FactoryCalled(c, "factory", in.Factory)
	return storage.OptionalID(factory.ID), err
}

// checkNeeded refuses a request that would only repeat another. One that was signed is asked again for another amount.
func checkNeeded(p *state.Project, s state.SignOff, row db.AddSignOffRequestParams) error {
	switch {
	case s.Pending():
		return action.Conflict("%s 的%s已经在等审批了。要改内容，请先撤回再申请。", p.Label(), s.Kind.Title())
	case s.Is(product.Approved) && !row.Amount.Valid:
		return action.Refused("%s 的%s已经通过，仍然有效。金额变了，请带上新的金额再申请。", p.Label(), s.Kind.Title())
	}
	return nil
}

// add stores a request or a waiver on the present basis, in the place of a pending request that is out of date.
func add(c *action.Call, p *state.Project, row db.AddSignOffRequestParams, files []asset.Asset) (int64, error) {
	kind := route.SignOff(row.Kind)
	if stale := p.SignOff(kind).Row; stale.Status == string(product.Pending) {
		if err := c.DB.EndSignOff(c, stale.ID, string(product.Voided), ""); err != nil {
			return 0, err
		}
	}
	row.ProjectID = p.ID
	row.Basis = state.Encode(p.Basis())
	row.RequestedBy = c.Actor.UserID
	row.RequestedAt = c.Stamp()
	id, err := c.DB.AddSignOffRequest(c, row)
	if err != nil {
		return 0, err
	}
	slot := state.EvidenceSlot(db.SignOffRequest{ID: id, Kind: row.Kind, Amount: row.Amount})
	if _, err := p.Place(slot).Attach(c, files); err != nil {
		return 0, err
	}
	back := WithdrawInput{SignOffInput: product.SignOffInput{Input: p.Input(), Kind: kind}, Reason: state.Undone}
	return id, c.Reverse(flow.WithdrawSignOff, back)
}
