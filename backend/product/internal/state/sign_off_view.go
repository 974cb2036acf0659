package state

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// priced reports whether a request's note and evidence are likely to name a price.
func priced(row db.SignOffRequest) bool { return row.Kind == string(route.Mould) || row.Amount.Valid }

// EvidenceSlot is where a request's files are attached.
func EvidenceSlot(row db.SignOffRequest) asset.Slot {
	if priced(row) {
		return asset.PricedEvidence.Of(row.ID)
	}
	return asset.Evidence.Of(row.ID)
}

// SignOffRow returns a request or a waiver by its id, or the zero row.
func (p *Project) SignOffRow(id int64) db.SignOffRequest {
	row, _ := seq.Last(p.SignOffs, func(row db.SignOffRequest) bool { return row.ID == id })
	return row
}

// SignOffRequest shows a request or a waiver.
func (v View) SignOffRequest(row db.SignOffRequest) product.SignOff {
	kind, reader := route.SignOff(row.Kind), v.Call.Actor
	current := v.SignOff(kind)
	payee, _ := seq.Last(v.payees, func(f db.Factory) bool { return f.ID == int64(row.FactoryID) })
	shown := product.SignOff{
		ID: action.KindSignOff.Code(row.ID), Kind: kind, Status: product.ApprovalStatus(row.Status),
		Outdated: current.Row.ID == row.ID && len(current.Changes) > 0,
		Factory:  payee.Name, Files: v.Files(EvidenceSlot(row)), Reason: row.Reason,
		BriefVersion: Decode[Basis](row.Basis).BriefVersion,
		RequestedBy:  v.NameOf(row.RequestedBy), RequestedAt: v.Call.Local(row.RequestedAt),
	}
	if row.InvitationID != 0 {
		shown.Review = new(v.Invitation(v.InvitationByID(row.InvitationID)))
	}
	if reader.SeesPrices() {
		shown.Amount = money.FromFen(row.Amount)
	}
	if reader.SeesPrices() || reader.Is(row.RequestedBy) || !priced(row) {
		shown.Note = row.Note
	}
	if levels := v.levels(SignOffBallot(row, v.Roster), shown.Status == product.Pending && !shown.Outdated); len(levels) > 0 {
		shown.Level = &levels[0]
	}
	return shown
}

// SignOffStates shows the kinds that the project needs or has asked for. Most projects have none.
func (v View) SignOffStates() []product.SignOffState {
	return seq.Map(seq.Where(v.AllSignOffs(), func(s SignOff) bool { return s.Required || s.Row.ID != 0 }), v.SignOffState)
}

// SignOffState shows how a kind stands.
func (v View) SignOffState(s SignOff) product.SignOffState {
	shown := product.SignOffState{Kind: s.Kind, Required: s.Required, Allowed: v.signOffVerbs(v.Call, s)}
	if s.Row.ID != 0 {
		shown.Current = new(v.SignOffRequest(s.Row))
	}
	return shown
}

// signOffVerbs names what the actor may do about a kind as it stands.
func (p *Project) signOffVerbs(c *action.Call, s SignOff) (names []string) {
	theirTurn := s.WaitsFor(p.Roster, c.Actor.UserID)
	for name, fits := range map[string]bool{
		flow.RequestSignOff:  len(p.Briefs) > 0 && !s.Pending(),
		flow.ApproveSignOff:  theirTurn,
		flow.RejectSignOff:   theirTurn,
		flow.HandOverSignOff: s.Pending() && len(SignOffBallot(s.Row, p.Roster).StandIns(c.Actor)) > 0,
		flow.WaiveSignOff:    len(p.Briefs) > 0 && s.Wanted(),
		flow.WithdrawSignOff: s.Row.Status == string(product.Pending) || s.Row.Status == string(product.Excused) && p.OwnedBy(c.Actor),
	} {
		if fits && c.May(name, p) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// SignOffCase shows how a kind stands, with what its current request rests on.
func (v View) SignOffCase(s SignOff) product.SignOffCase {
	basis := Decode[Basis](s.Row.Basis)
	others := seq.Where(v.SignOffs, func(row db.SignOffRequest) bool { return row.Kind == string(s.Kind) && row.ID != s.Row.ID })
	shown := product.SignOffCase{
		SignOffState: v.SignOffState(s), Brief: basis.About(s.Kind), Changes: s.Changes, Others: seq.Map(others, v.SignOffRequest),
	}
	if basis.ConceptID != 0 {
		shown.Concept = new(v.Concept(basis.ConceptID))
	}
	if basis.Models > 0 {
		shown.Model = new(v.ModelNote(v.deliveries()[basis.Models-1]))
	}
	if round, ok := seq.Last(v.Rounds, func(r db.Round) bool { return r.ID == basis.RoundID }); ok {
		shown.Sample = new(v.Round(round))
	}
	if slices.Contains(shown.Allowed, flow.HandOverSignOff) {
		shown.StandIns = v.Choices(SignOffBallot(s.Row, v.Roster).StandIns(v.Call.Actor))
	}
	return shown
}

// FrozenSignOff is how a request or a waiver stood when the product was submitted.
type FrozenSignOff struct {
	ID       int64                  `json:"id"`
	Status   product.ApprovalStatus `json:"status"`
	Reason   string                 `json:"reason,omitempty"`
	Outdated bool                   `json:"outdated,omitempty"`
}

// FrozenSignOffs returns what a submission shows: the current one of each kind, and any rejection that no
// signature has answered, so that a waiver cannot hide one.
func (p *Project) FrozenSignOffs() []FrozenSignOff {
	frozen := []FrozenSignOff{}
	freeze := func(row db.SignOffRequest, outdated bool) {
		frozen = append(frozen, FrozenSignOff{ID: row.ID, Status: product.ApprovalStatus(row.Status), Reason: row.Reason, Outdated: outdated})
	}
	for _, s := range p.AllSignOffs() {
		decided, _ := seq.Last(p.SignOffs, func(row db.SignOffRequest) bool { return row.Kind == string(s.Kind) && row.DecidedBy != 0 })
		if decided.Status == string(product.Rejected) && decided.ID != s.Row.ID {
			freeze(decided, false)
		}
		if s.Row.ID != 0 && s.Row.Status != string(product.Pending) {
			freeze(s.Row, len(s.Changes) > 0)
		}
	}
	return frozen
}

func (v View) frozenSignOff(frozen FrozenSignOff) product.SignOff {
	shown := v.SignOffRequest(v.SignOffRow(frozen.ID))
	shown.Status = frozen.Status
	shown.Reason = frozen.Reason
	shown.Outdated = frozen.Outdated
	return shown
}
