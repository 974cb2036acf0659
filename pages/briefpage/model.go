package briefpage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/pages"
)

func (d View) deliveries() []product.ModelNote {
	return pages.Filter(d.Status.ModelNotes, func(note product.ModelNote) bool { return note.Delivery })
}

// delivery returns the one with the given number, or the zero note.
func (d View) delivery(number int) product.ModelNote {
	all := d.deliveries()
	if number >= 1 && number <= len(all) {
		return all[number-1]
	}
	return product.ModelNote{}
}

func (d View) shownDelivery() product.ModelNote {
	latest := len(d.deliveries())
	return d.delivery(min(cmp.Or(d.Delivery, latest), latest))
}

func (d View) remarksOn(delivery int) []product.ModelNote {
	return pages.Filter(d.Status.ModelNotes, func(note product.ModelNote) bool { return !note.Delivery && note.About == delivery })
}

// renders is a delivery's pictures, and those that came with the remarks on it.
func (d View) renders(label string, number int) pages.Pane {
	files := d.delivery(number).Files
	var pins []pages.NumberedPin
	for _, remark := range d.remarksOn(number) {
		if !remark.Deleted {
			files = slices.Concat(files, remark.Files)
			pins = append(pins, pinsOfRemark(remark)...)
		}
	}
	return pages.NewPane(label, files, pins)
}

func pinsOfRemark(remark product.ModelNote) []pages.NumberedPin {
	if remark.Pin == nil {
		return nil
	}
	return []pages.NumberedPin{{Pin: *remark.Pin, Number: remark.Number, Tone: "must", Target: remarkID(remark)}}
}

func remarkID(remark product.ModelNote) string { return fmt.Sprintf("remark-%d", remark.Number) }

var modelVerdictTones = map[product.ModelVerdict]string{"": "warn", product.ModelAccepted: "good", product.ModelSentBack: "bad"}

// replacedBy returns the number of the delivery that came before this one for the same figure, or 0.
func (d View) replacedBy(delivery product.ModelNote) (number int) {
	for _, earlier := range d.deliveries()[:delivery.Number-1] {
		if earlier.Figure == delivery.Figure || earlier.Figure == "" || delivery.Figure == "" {
			number = earlier.Number
		}
	}
	return number
}

func deliveryLabel(delivery product.ModelNote) string {
	return strings.TrimSpace(fmt.Sprintf("%s 第 %d 版", delivery.Figure, delivery.Number))
}
