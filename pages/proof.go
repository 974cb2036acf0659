package pages

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/product"
)

// Pane is one set of pictures on the light table.
type Pane struct {
	Label    string
	Pictures []asset.Asset
	Pins     []NumberedPin
	AIMade   bool
}

// NewPane keeps the pictures among the files, each once.
func NewPane(label string, files []asset.Asset, pins []NumberedPin) Pane {
	p := Pane{Label: label, Pins: pins}
	for _, file := range files {
		if file.IsPicture() && !p.holds(file.ID) {
			p.Pictures = append(p.Pictures, file)
		}
	}
	return p
}

func (p Pane) holds(id string) bool {
	return slices.ContainsFunc(p.Pictures, func(file asset.Asset) bool { return file.ID == id })
}

// HoldsPin reports whether the pin is on one of the pictures.
func (p Pane) HoldsPin(pin *product.Pin) bool { return pin != nil && p.holds(pin.Photo) }

// ConceptPane shows the concept that a brief was made from.
func ConceptPane(brief product.Brief) Pane {
	if brief.Concept == nil {
		return Pane{}
	}
	p := NewPane("方案图", []asset.Asset{brief.Concept.Image}, nil)
	p.AIMade = brief.Concept.AIMade
	return p
}

// FilledPanes returns the panes that have something to show.
func FilledPanes(panes ...Pane) []Pane {
	return Filter(panes, func(p Pane) bool { return len(p.Pictures) > 0 })
}

// NotPictures returns the files that no pane can show.
func NotPictures(files []asset.Asset) []asset.Asset {
	return Filter(files, func(file asset.Asset) bool { return !file.IsPicture() })
}
