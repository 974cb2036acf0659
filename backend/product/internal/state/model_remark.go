package state

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// Concerns reports whether a note is a remark, and is not about another figure than the delivery's.
func Concerns(note, delivery db.ModelNote) bool {
	return !note.Delivery && (note.FigureID == 0 || delivery.FigureID == 0 || note.FigureID == delivery.FigureID)
}

// Followed returns the delivery that a remark was made on, or the zero one.
func (p *Project) Followed(remark db.ModelNote) db.ModelNote {
	followed, _ := seq.Last(p.deliveries(), func(d db.ModelNote) bool { return d.ID < remark.ID && Concerns(remark, d) })
	return followed
}

// ClosedByAcceptance reports whether a model that the remark is about was accepted after it was made.
// A remark on a whole series waits for every figure.
func (p *Project) ClosedByAcceptance(remark db.ModelNote) bool {
	accepted := seq.Where(p.deliveries(), func(d db.ModelNote) bool {
		return d.Verdict == string(product.ModelAccepted) && d.DecidedAt.After(remark.CreatedAt.Time) && Concerns(remark, d)
	})
	ofAll := slices.ContainsFunc(accepted, func(d db.ModelNote) bool { return d.FigureID == remark.FigureID || d.FigureID == 0 })
	return ofAll || len(accepted) > 0 && p.ModelsAccepted()
}

// RemarkIsOpen reports whether a remark is still to be checked.
func (p *Project) RemarkIsOpen(remark db.ModelNote) bool {
	return !remark.Delivery && remark.DeletedAt.IsZero() && remark.ResolvedAt.IsZero() && !p.ClosedByAcceptance(remark)
}

// NotesFor returns an outside modeler's deliveries, and the remarks that were made on those.
func (p *Project) NotesFor(modeler Invitation) []db.ModelNote {
	return seq.Where(p.ModelNotes, func(row db.ModelNote) bool {
		delivery := row
		if !row.Delivery {
			delivery = p.Followed(row)
		}
		return modeler.ID != 0 && int64(delivery.InvitationID) == modeler.ID && row.DeletedAt.IsZero()
	})
}
