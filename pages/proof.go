package pages

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/product"
)

// Pane is one set of pictures on the light table, and of models in the viewer.
type Pane struct {
	Label    string
	Pictures []asset.Asset
	Models   []asset.Asset
	Pins     []NumberedPin
	AIMade   bool
}

// NewPane keeps the pictures and the models among the files, each once.
func NewPane(label string, files []asset.Asset, pins []NumberedPin) Pane {
	p := Pane{Label: label, Pins: pins}
	for _, file := range files {
		if file.IsPicture() && !p.Holds(file.ID) {
			p.Pictures = append(p.Pictures, file)
		}
		if file.IsModel() {
			p.Models = append(p.Models, file)
		}
	}
	return p
}

func (p Pane) hasModels() bool { return len(p.Models) > 0 }

// Holds reports whether a file is among the pictures.
func (p Pane) Holds(id string) bool {
	return slices.ContainsFunc(p.Pictures, func(file asset.Asset) bool { return file.ID == id })
}

// ConceptPane shows a concept, if there is one.
func ConceptPane(concept *product.Concept) Pane {
	if concept == nil {
		return Pane{}
	}
	p := NewPane("方案图", []asset.Asset{concept.Image}, nil)
	p.AIMade = concept.AIMade
	return p
}

// FilledPanes returns the panes that have a picture to show.
func FilledPanes(panes ...Pane) []Pane {
	return Filter(panes, func(p Pane) bool { return len(p.Pictures) > 0 })
}

// NotPictures returns the files that the light table cannot show.
func NotPictures(files []asset.Asset) []asset.Asset {
	return Filter(files, func(file asset.Asset) bool { return !file.IsPicture() })
}

// NotModels returns the files that the viewer cannot show.
func NotModels(files []asset.Asset) []asset.Asset {
	return Filter(files, func(file asset.Asset) bool { return !file.IsModel() })
}
