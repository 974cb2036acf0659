package factory

import (
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// modelOf returns the figure's latest accepted delivery, or else its latest. The zero figure has those of the whole project.
func modelOf(figure db.Figure, deliveries []db.ModelNote) db.ModelNote {
	own := seq.Where(deliveries, func(row db.ModelNote) bool { return state.Covers(row, figure) })
	accepted := seq.Prefer(own, func(row db.ModelNote) bool { return row.Verdict == string(product.ModelAccepted) })
	latest, _ := seq.Last(accepted, func(db.ModelNote) bool { return true })
	return latest
}

func namedFigure(f product.Figure) product.Figure {
	return product.Figure{ID: f.ID, Name: f.Name, Secret: f.Secret, PassedRound: f.PassedRound}
}

// addFigure adds a figure with its own model. Its size, colours and picture go out with the brief, and not before.
func (s *GuestView) addFigure(v state.View, row db.Figure, model db.ModelNote) {
	figure := namedFigure(state.FigureHead(row))
	if s.Brief.Confirmed {
		figure.FigureDetails = product.FigureDetails{Size: row.Size, Colors: row.Colors}
	}
	if s.Brief.Confirmed && row.ConceptID != 0 {
		concept := v.Concept(int64(row.ConceptID))
		figure.Concept = &product.Concept{Image: unnamed(concept.Image), AIMade: concept.AIMade}
		s.share(figure.Concept.Image)
	}
	if model.FigureID != 0 {
		figure.Model = &product.ModelNote{Delivery: true, Files: s.share(v.Files(asset.Models.Of(model.ID))...)}
	}
	s.Figures = append(s.Figures, figure)
}
