package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// SharedDesign is what an outsider sees of the design. Each part is copied field by field,
// so a field that a record gains later stays inside the studio until it is listed here.
type SharedDesign struct {
	Product string     `json:"product"`
	Kind    route.Kind `json:"kind,omitempty"`
	// Brief is the latest confirmed version. Its Version is 0 while none is confirmed, and for a guest who gets no brief.
	Brief Brief `json:"brief"`
	// Figures are those of a series. Models holds what was delivered for them all.
	Figures Figures       `json:"figures,omitempty"`
	Models  []asset.Asset `json:"models"`
	// Withheld counts the files that are left out, because they may hold a position that cannot be removed.
	Withheld int `json:"withheld,omitempty"`

	// Shared holds every file that the guest may open.
	Shared []asset.Asset `json:"-"`
}

// Share notes the files as the guest's to open, and returns those that they can have.
func (s *SharedDesign) Share(files ...asset.Asset) []asset.Asset {
	fit := seq.Where(files, asset.Asset.FitForGuests)
	s.Shared = append(s.Shared, fit...)
	s.Withheld += len(files) - len(fit)
	return fit
}

// ShareUnnamed is Share for files whose names were for colleagues.
func (s *SharedDesign) ShareUnnamed(files ...asset.Asset) []asset.Asset {
	return s.Share(seq.Map(files, asset.Asset.Unnamed)...)
}

// ShareConcept returns a concept's picture, and nothing that was said of it.
func (s *SharedDesign) ShareConcept(concept Concept) *Concept {
	s.ShareUnnamed(concept.Image)
	return &Concept{Image: concept.Image.Unnamed(), AIMade: concept.AIMade}
}

// Named returns a figure with only its name and its verdict.
func (f Figure) Named() Figure {
	return Figure{ID: f.ID, Name: f.Name, Secret: f.Secret, PassedRound: f.PassedRound}
}
