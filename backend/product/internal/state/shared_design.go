package state

import (
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// SharedDesign starts what an outsider sees, with the product's name alone.
func (v View) SharedDesign() product.SharedDesign {
	return product.SharedDesign{Product: v.Title, Kind: v.Kind()}
}

// ShareBrief adds the part of a version of the brief that a factory reads.
func (v View) ShareBrief(s *product.SharedDesign, row db.Brief) {
	brief := v.Brief(row.ID)
	s.Brief = product.Brief{BriefSpec: brief.ForFactory(), Version: brief.Version, Confirmed: true, ConfirmedAt: brief.ConfirmedAt}
	if brief.Concept != nil {
		s.Brief.Concept = s.ShareConcept(*brief.Concept)
	}
}

// ShareFigures adds the figures, with their models among the deliveries, and the model of the whole project.
// A figure's size, colours and picture go out with the brief, and not before.
func (v View) ShareFigures(s *product.SharedDesign, figures []db.Figure, deliveries []db.ModelNote) {
	for _, row := range figures {
		figure := FigureHead(row).Named()
		if s.Brief.Confirmed {
			figure.FigureDetails = product.FigureDetails{Size: row.Size, Colors: row.Colors}
		}
		if s.Brief.Confirmed && row.ConceptID != 0 {
			figure.Concept = s.ShareConcept(v.Concept(int64(row.ConceptID)))
		}
		if model := modelOf(row, deliveries); model.FigureID != 0 {
			figure.Model = &product.ModelNote{Delivery: true, Files: s.Share(v.Files(asset.Models.Of(model.ID))...)}
		}
		s.Figures = append(s.Figures, figure)
	}
	if whole := modelOf(db.Figure{}, deliveries); whole.ID != 0 {
		s.Models = s.Share(v.Files(asset.Models.Of(whole.ID))...)
	}
}

// UsableDeliveries leaves out those that were sent back, or made for an earlier concept.
func (v View) UsableDeliveries() ([]db.ModelNote, error) {
	history, err := v.Call.DB.HistorySince(v.Call, v.Code(), 0)
	chosen, _ := seq.Last(history, func(event db.History) bool {
		return event.FromStage == string(flow.Concept) && event.ToStage == string(flow.Modeling)
	})
	return seq.Where(v.deliveries(), func(row db.ModelNote) bool {
		return row.Verdict != string(product.ModelSentBack) && !row.CreatedAt.Before(chosen.CreatedAt.Time)
	}), err
}

// ModelsAmong returns, oldest first, the deliveries that a factory would be given.
func (p *Project) ModelsAmong(deliveries []db.ModelNote) []db.ModelNote {
	given := map[int64]bool{modelOf(db.Figure{}, deliveries).ID: true}
	for _, figure := range p.Figures {
		given[modelOf(figure, deliveries).ID] = true
	}
	return seq.Where(deliveries, func(row db.ModelNote) bool { return given[row.ID] })
}

// modelOf returns the figure's latest accepted delivery, or else its latest. The zero figure has those of the whole project.
func modelOf(figure db.Figure, deliveries []db.ModelNote) db.ModelNote {
	own := seq.Where(deliveries, func(row db.ModelNote) bool { return Covers(row, figure) })
	accepted := seq.Prefer(own, func(row db.ModelNote) bool { return row.Verdict == string(product.ModelAccepted) })
	latest, _ := seq.Last(accepted, func(db.ModelNote) bool { return true })
	return latest
}
