package calendar

import (
	"cmp"
	"fmt"
	"iter"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/chinese"
)

const firstYear, lastYear = 2002, 2099

// YearInput names a year.
type YearInput struct {
	Year int `json:"year,omitempty" label:"年份" jsonschema:"Such as 2027. The default is this year."`
}

// Validate checks the year.
func (in YearInput) Validate() error {
	if in.Year != 0 && (in.Year < firstYear || in.Year > lastYear) {
		return action.Invalid("没有 %d 年的日历，请填 %d 到 %d。", in.Year, firstYear, lastYear).In("year")
	}
	return nil
}

// Year is where a year departs from working Monday to Friday.
type Year struct {
	Year int `json:"year"`
	// Caveat says, for a year whose holidays are not announced, what is assumed and what to do.
	Caveat string `json:"caveat,omitempty"`
	Spans  []Span `json:"spans"`
}

// Span is a run of days that are all off, or all worked.
type Span struct {
	From    string `json:"from"`
	Until   string `json:"until"`
	Working bool   `json:"working"`
	// Holiday names the public holiday. It is empty for the studio's own days.
	Holiday string `json:"holiday,omitempty"`
}

// Label says in Chinese what the days are.
func (s Span) Label() string {
	switch {
	case !s.Working:
		return cmp.Or(s.Holiday, "工作室") + "放假"
	case s.Holiday == "":
		return "工作室上班"
	}
	return s.Holiday + "调休上班"
}

// Caveat says what holds in a year whose holidays are not announced.
func Caveat(year int) string {
	return fmt.Sprintf("还没有 %d 年的放假安排，暂时只把周末和法定节日当天算作休息，不含调休。请升级灵犀，或请主管在看板的「日历」里补上。", year)
}

// Get lists a year's holidays.
var Get = action.Define(action.Spec{
	Name: "get_calendar", Title: "查看放假安排", Who: action.Only(action.Member), Reads: true,
	Description: "List a year's public holidays and make-up working days, with the studio's own days.",
}, func(c *action.Call, in YearInput) (Year, error) {
	k, err := Load(c)
	year := Year{Year: cmp.Or(in.Year, c.Now.Year())}
	first := time.Date(year.Year, time.January, 1, 0, 0, 0, 0, time.UTC)
	year.Spans = k.spans(first, first.AddDate(1, 0, -1))
	if !chinese.HolidaysAnnounced(year.Year) {
		year.Caveat = Caveat(year.Year)
	}
	c.Say("%d 年的放假和调休", year.Year)
	return year, err
})

func (k Calendar) spans(first, last time.Time) []Span {
	spans := []Span{}
	for day := range days(first, last) {
		date := day.Format(time.DateOnly)
		span := Span{From: date, Until: date, Working: k.Works(day)}
		if _, own := k.own[date]; !own {
			if span.Holiday, _ = chinese.DayOff(day); span.Holiday == "" {
				continue
			}
		}
		if n := len(spans) - 1; n >= 0 && spans[n].Label() == span.Label() && spans[n].Until == day.AddDate(0, 0, -1).Format(time.DateOnly) {
			spans[n].Until = date
		} else {
			spans = append(spans, span)
		}
	}
	return spans
}

func days(first, last time.Time) iter.Seq[time.Time] {
	return func(yield func(time.Time) bool) {
		day := first
		for !day.After(last) && yield(day) {
			day = day.AddDate(0, 0, 1)
		}
	}
}
