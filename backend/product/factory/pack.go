package factory

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// Pack is the standard that an approved product is made to (签样资料). It is for a factory, so it is built as a guest's view is.
type Pack struct {
	Project    string     `json:"project"`
	Product    string     `json:"product"`
	Kind       route.Kind `json:"kind,omitempty"`
	Factory    string     `json:"factory"`
	ApprovedAt time.Time  `json:"approved_at"`
	// Samples are the rounds that were signed: one, or in a series each in which a figure passed.
	Samples []product.Round `json:"samples"`
	Brief   product.Brief   `json:"brief"`
	Figures product.Figures `json:"figures,omitempty"`
	Models  []asset.Asset   `json:"models"`
	// Flaws are the revisions that were accepted unfixed, without the studio's reasons.
	Flaws []product.Revision `json:"flaws"`
	// Withheld counts the files that are left out, since a position could not be taken out of them.
	Withheld int `json:"withheld,omitempty"`
}

// GetPack returns the production pack of an approved product.
var GetPack = action.DefineOn(action.Spec{
	Name: "get_production_pack", Title: "签样资料", Who: action.Only(action.Member), Reads: true,
	Description: "Show what an approved product is made to: the signed sample, the brief, the model files and the accepted flaws.",
}, state.Find, getPack)

func getPack(c *action.Call, p *state.Project, _ product.Input) (Pack, error) {
	if p.Stage() != flow.Approved {
		return Pack{}, action.Refused("%s 现在是「%s」，审批通过后才有签样资料。", p.Label(), p.StageLabel(p.Stage()))
	}
	v, err := p.View(c)
	if err != nil {
		return Pack{}, err
	}
	t := p.LeadingTask()
	var shown GuestView
	shown.addBrief(v, p.AgreedBrief(), state.Task{})
	if err := shown.addModels(v, state.Task{}); err != nil {
		return Pack{}, err
	}
	pack := Pack{
		Project: p.Code(), Product: p.Title, Kind: p.Kind(), Factory: t.Factory.Name, ApprovedAt: c.Local(p.MovedAt),
		Brief: shown.Brief, Figures: shown.Figures, Models: append([]asset.Asset{}, shown.Models...),
	}
	pack.Samples = seq.Map(t.SignedRounds(), func(row db.Round) product.Round { return shown.signedRound(v.Round(row)) })
	waived := seq.Where(t.Revisions, func(row db.Revision) bool { return row.Status == string(product.Waived) })
	pack.Flaws = seq.Map(waived, func(row db.Revision) product.Revision { return shown.revision(v.Revision(row)) })
	pack.Withheld = shown.Withheld
	c.Say("以 %s 的第 %d 轮%s为准，有 %d 条让步接收", pack.Factory, t.Round.Number, t.Round.SampleType, len(pack.Flaws))
	return pack, nil
}

func (s *GuestView) signedRound(round product.Round) product.Round {
	return product.Round{
		Number: round.Number, Type: round.Type, Status: product.Passed, DecidedAt: round.DecidedAt,
		Figures: seq.Map(round.Figures.Passed(), product.Figure.Named), Photos: s.ShareUnnamed(round.Photos...),
		RoundDetails: product.RoundDetails{MeasuredSize: round.MeasuredSize, Weight: round.Weight},
	}
}
