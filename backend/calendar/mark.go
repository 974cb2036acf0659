package calendar

import (
	"cmp"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
)

// Marking is what the studio says of some days.
type Marking string

// The markings. Usual leaves the days to the public calendar.
const (
	Off     Marking = "off"
	Working Marking = "working"
	Usual   Marking = "usual"
)

// Label is the marking's Chinese name, or "" if it is none.
func (m Marking) Label() string {
	return map[Marking]string{Off: "放假", Working: "上班", Usual: "按国家安排"}[m]
}

// mostDays catches a slip in the year.
const mostDays = 60

// MarkInput says what a run of days is.
type MarkInput struct {
	From  string  `json:"from" label:"第一天" jsonschema:"The first day, as YYYY-MM-DD."`
	Until string  `json:"until,omitempty" label:"最后一天" jsonschema:"The last day, if there are several."`
	As    Marking `json:"as" label:"放假还是上班" jsonschema:"off, working, or usual to follow the public calendar again."`
}

// Validate checks the days and the marking.
func (in *MarkInput) Validate() error {
	if in.As.Label() == "" {
		return action.Invalid("请选放假（off）、上班（working）或按国家安排（usual）。").In("as")
	}
	return product.TidySpan(&in.From, &in.Until, mostDays)
}

// Mark enters the studio's own days off and working days, or those of a year that is not announced.
var Mark = action.Define(action.Spec{
	Name: "mark_calendar_days", Title: "调整放假安排", Who: action.Only(action.Manager),
	Description: "Mark days as off or as working for the studio, whatever the public calendar says.",
}, func(c *action.Call, in MarkInput) (MarkInput, error) {
	if err := c.Lock("calendar"); err != nil {
		return in, err
	}
	first, firstErr := time.Parse(time.DateOnly, in.From)
	last, lastErr := time.Parse(time.DateOnly, in.Until)
	before, err := Load(c)
	if err := cmp.Or(firstErr, lastErr, err); err != nil {
		return in, err
	}
	if err := reverseMark(c, in, before.spans(first, last)); err != nil {
		return in, err
	}
	c.Say("%s %s", product.SpanInWords(in.From, in.Until), in.As.Label())
	if err := c.DB.DeleteCalendarDays(c, in.From, in.Until); err != nil || in.As == Usual {
		return in, err
	}
	for day := range days(first, last) {
		if err := c.DB.AddCalendarDay(c, day.Format(time.DateOnly), in.As == Working); err != nil {
			return in, err
		}
	}
	return in, nil
})

// reverseMark declares the steps that clear the days, and then bring back those that the studio had marked.
func reverseMark(c *action.Call, in MarkInput, before []Span) error {
	for _, span := range before {
		if span.Holiday != "" {
			continue
		}
		back := MarkInput{From: span.From, Until: span.Until, As: Off}
		if span.Working {
			back.As = Working
		}
		if err := c.Reverse(c.Action(), back); err != nil {
			return err
		}
	}
	in.As = Usual
	return c.Reverse(c.Action(), in)
}
