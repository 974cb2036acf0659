package verbs

import (
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

var (
	// notDue matches a date that is said of something else, or is the old one.
	notDue = pattern(`(?:不是|原来|原定|原本|本来|之前|说好|从|有效期|工期|周期|货期|大货|量产)[^ ,;]{0,3}?{日期}|
		{日期}前?(?:有效|来不及|赶不上|交不了|不行|出不来|做不完|给不了|算|开始|[^ ,;]{0,3}[改推延挪拖][迟后]?[到成至])`)
	later     = pattern(`(?:晚|推|延|迟|拖|再给|再要|多[给要等]|宽限|顺延|往后|加)[^ ,;到至]{0,3}?({日期})`)
	earlier   = pattern(`(?:提前|提早|早)({日期})`)
	fromToday = pattern(`从{日期}|算起|起算`)
)

// dayToCome returns the day by which something is to be done, or "". 晚两天 counts from the present due date.
func dayToCome(s *dialog.Scene, due string) string {
	words := slices.Concat(s.Words.Split(notDue)...)
	base, err := time.Parse(time.DateOnly, due)
	if days := words.Find(earlier).First(intent.Date).Days; days > 0 && err == nil {
		return base.AddDate(0, 0, -days).Format(time.DateOnly)
	}
	dates := slices.DeleteFunc(words.All(intent.Date, intent.Numbered), func(day intent.Value) bool { return day.Ahead < 0 || day.Text == "" })
	if len(dates) > 1 { // 今天问了，说周五交.
		dates = append(slices.DeleteFunc(slices.Clone(dates), func(day intent.Value) bool { return day.Ahead == 0 || day.Days > 0 }), dates...)
	}
	if len(dates) == 0 {
		return ""
	}
	days := words.Find(later).First(intent.Date).Days
	if days > 0 && dates[0].Days == days && err == nil && !s.Words.Has(fromToday) {
		if due >= s.Now.Format(time.DateOnly) {
			return base.AddDate(0, 0, days).Format(time.DateOnly)
		}
		s.Doubt() // Past the due date, it may count from then or from now.
	}
	return dates[0].Text
}

// pastDay returns the day before today that the words name, or "".
func pastDay(s *dialog.Scene) string {
	for _, day := range s.Words.All(intent.Date) {
		if day.Ahead < 0 {
			return day.Text
		}
	}
	return ""
}

var (
	backAtWork = pattern(`{日期}[^ ,;到至]{0,2}(?:开工|复工|上班|回来)`)
	untilDay   = pattern(`[到至]_{日期}`)
)

// spanIn returns the fields from and until of a run of days off: 2月3日到14日, 放到2月14日 or 2月3日放假，2月15日开工.
func spanIn(s *dialog.Scene) view.Input {
	days := s.Words.All(intent.Date, intent.Numbered)
	switch {
	case len(days) == 0:
		return view.Input{}
	case len(days) == 1 && s.Words.Has(untilDay):
		return view.Input{"from": s.Now.Format(time.DateOnly), "until": days[0].Text}
	case len(days) == 1:
		return view.Input{"from": days[0].Text}
	}
	first, err := time.Parse(time.DateOnly, days[0].Text)
	if err != nil {
		return view.Input{}
	}
	// The end is seen from the start, so that 14日 falls in its month and 十天 counts from it.
	end := intent.Read(days[1].Typed, nil, first).First(intent.Date, intent.Numbered)
	if days[1].Kind == intent.Date && end.Days == 0 && days[1].Text >= days[0].Text {
		end = days[1]
	}
	last, err := time.Parse(time.DateOnly, end.Text)
	if err != nil {
		return view.Input{}
	}
	if end.Days > 0 || s.Words.Has(backAtWork) && s.Words.Has(rests) {
		last = last.AddDate(0, 0, -1)
	}
	return view.Input{"from": days[0].Text, "until": last.Format(time.DateOnly)}
}
