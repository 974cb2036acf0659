package pages

import (
	"slices"
	"strconv"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/product"
)

// NumberedPin is a pin as it is drawn.
type NumberedPin struct {
	product.Pin

	Number int
	// Tone is "must", "may" or "settled".
	Tone string
	// Target is the id of the element that says what the pin is about.
	Target string
}

// RevisionTone is the tone of a revision's pin.
func RevisionTone(r product.Revision) string {
	switch {
	case r.Status.Settled():
		return "settled"
	case r.Blocking:
		return "must"
	}
	return "may"
}

// PinsOfRevisions returns their pins, those of earlier rounds too.
func PinsOfRevisions(revisions ...product.Revision) []NumberedPin {
	var pins []NumberedPin
	for _, r := range revisions {
		for _, pin := range r.Pins() {
			pins = append(pins, NumberedPin{Pin: pin, Number: r.Number, Tone: RevisionTone(r), Target: r.ID})
		}
	}
	return pins
}

// PinnedFirst splits files into the one that holds the pin, if any does, and the others.
func PinnedFirst(files []asset.Asset, pin *product.Pin) (pinned, others []asset.Asset) {
	i := slices.IndexFunc(files, func(file asset.Asset) bool { return pin != nil && file.ID == pin.Photo })
	if i < 0 {
		return nil, files
	}
	return files[i : i+1], slices.Concat(files[:i], files[i+1:])
}

func asPercent(fraction float64) string { return strconv.FormatFloat(fraction*100, 'f', 2, 64) + "%" }

// shapeOf lets the stylesheet keep a picture within the screen's height by limiting its width,
// so that the picture always fills the box that its pins are measured in.
func shapeOf(file asset.Asset) string {
	ratio := float64(file.Width) / float64(file.Height)
	for _, shape := range []struct {
		name  string
		ratio float64
	}{{"16-9", 1.77}, {"3-2", 1.49}, {"4-3", 1.32}, {"1-1", 0.99}, {"3-4", 0.74}, {"2-3", 0.66}} {
		if ratio >= shape.ratio {
			return "shape-" + shape.name
		}
	}
	return "shape-9-16"
}
