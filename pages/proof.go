package pages

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/product"
)

// pane is one set of pictures on the light table.
type pane struct {
	Label    string
	Pictures []asset.Asset
	Pins     []numberedPin
	AIMade   bool
}

// newPane keeps the pictures among the files, each once.
func newPane(label string, files []asset.Asset, pins []numberedPin) pane {
	p := pane{Label: label, Pins: pins}
	for _, file := range files {
		if file.IsPicture() && !p.holds(file.ID) {
			p.Pictures = append(p.Pictures, file)
		}
	}
	return p
}

func (p pane) holds(id string) bool {
	return slices.ContainsFunc(p.Pictures, func(file asset.Asset) bool { return file.ID == id })
}

func (p pane) holdsPin(pin *product.Pin) bool { return pin != nil && p.holds(pin.Photo) }

func conceptPane(brief product.Brief) pane {
	if brief.Concept == nil {
		return pane{}
	}
	p := newPane("方案图", []asset.Asset{brief.Concept.Image}, nil)
	p.AIMade = brief.Concept.AIMade
	return p
}

// filled returns the panes that have something to show.
func filled(panes ...pane) []pane {
	return those(panes, func(p pane) bool { return len(p.Pictures) > 0 })
}

func notPictures(files []asset.Asset) []asset.Asset {
	return those(files, func(file asset.Asset) bool { return !file.IsPicture() })
}

// briefOfVersion returns the zero brief if the project has no such version.
func briefOfVersion(status product.Status, version int) product.Brief {
	if i := slices.IndexFunc(status.Briefs, func(b product.Brief) bool { return b.Version == version }); i >= 0 {
		return status.Briefs[i]
	}
	return product.Brief{}
}

// currentBrief returns the zero brief if the project has none.
func currentBrief(status product.Status) product.Brief {
	if len(status.Briefs) == 0 {
		return product.Brief{}
	}
	return status.Briefs[len(status.Briefs)-1]
}
