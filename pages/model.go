package pages

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/product"
)

// ModelNotes is the deliveries of a model and the remarks on them that a reader sees, oldest first.
type ModelNotes []product.ModelNote

// Deliveries leaves out the remarks.
func (notes ModelNotes) Deliveries() []product.ModelNote {
	return Filter(notes, func(note product.ModelNote) bool { return note.Delivery })
}

// Delivery returns the one with the given number, or else the latest, or else the zero note.
func (notes ModelNotes) Delivery(number int) (found product.ModelNote) {
	for _, found = range notes.Deliveries() {
		if found.Number == number {
			break
		}
	}
	return found
}

// RemarksOn returns the remarks that were made on a delivery, by its number.
func (notes ModelNotes) RemarksOn(delivery int) []product.ModelNote {
	return Filter(notes, func(note product.ModelNote) bool { return !note.Delivery && note.About == delivery })
}

// CarriedTo returns the earlier remarks that are still to be checked on a delivery, and those that were closed after it came.
func (notes ModelNotes) CarriedTo(delivery product.ModelNote) []product.ModelNote {
	var previous int
	for _, earlier := range notes.before(delivery) {
		previous = max(previous, earlier.Number)
	}
	return Filter(notes, func(note product.ModelNote) bool {
		earlier := !note.Delivery && !note.Deleted && note.About < delivery.Number && sameFigure(note, delivery)
		return earlier && (note.Open || note.About >= previous)
	})
}

func sameFigure(a, b product.ModelNote) bool {
	return a.Figure == b.Figure || a.Figure == "" || b.Figure == ""
}

// before returns the earlier deliveries of the same figure, the latest first.
func (notes ModelNotes) before(delivery product.ModelNote) []product.ModelNote {
	earlier := Filter(notes.Deliveries(), func(note product.ModelNote) bool {
		return note.Number < delivery.Number && sameFigure(note, delivery)
	})
	slices.Reverse(earlier)
	return earlier
}

// pane is a delivery's files, and the pictures that came with the remarks on it. The stills of pins on a model stay with their words.
func (notes ModelNotes) pane(delivery product.ModelNote) Pane {
	files := delivery.Files
	var pins []NumberedPin
	for _, remark := range notes.RemarksOn(delivery.Number) {
		if remark.Deleted {
			continue
		}
		pins = append(pins, pinsOfRemark(remark)...)
		if !IsOnModel(remark.Pin) {
			files = slices.Concat(files, Filter(remark.Files, asset.Asset.IsPicture))
		}
	}
	return NewPane(fmt.Sprintf("第 %d 版", delivery.Number), files, pins)
}

// bare is a delivery's files with no pins.
func bare(delivery product.ModelNote) Pane { return ModelNotes(nil).pane(delivery) }

// IsOnModel reports whether there is a pin, and it is on a 3D model.
func IsOnModel(pin *product.Pin) bool { return pin != nil && pin.Spot != nil }

func pinsOfRemark(remark product.ModelNote) []NumberedPin {
	if remark.Pin == nil {
		return nil
	}
	return []NumberedPin{{Pin: *remark.Pin, Number: remark.Number, Tone: remarkTone(remark), Target: RemarkID(remark)}}
}

func remarkTone(remark product.ModelNote) string {
	if remark.Open {
		return "must"
	}
	return "settled"
}

// RemarkID is the id of the element that holds a remark on the model.
func RemarkID(remark product.ModelNote) string { return fmt.Sprintf("remark-%d", remark.Number) }

// VerdictTone is the tone of a delivery's verdict.
func VerdictTone(verdict product.ModelVerdict) string {
	return map[product.ModelVerdict]string{"": "warn", product.ModelAccepted: "good", product.ModelSentBack: "bad"}[verdict]
}

// DeliveryLabel names a delivery by its figure and its number.
func DeliveryLabel(delivery product.ModelNote) string {
	return strings.TrimSpace(fmt.Sprintf("%s 第 %d 版", delivery.Figure, delivery.Number))
}

// PollWhileReading is the [Head.Poll] of a page that shows the files.
func PollWhileReading(files []asset.Asset) int {
	if slices.ContainsFunc(files, func(file asset.Asset) bool { return file.Reading }) {
		return 2
	}
	return 0
}
