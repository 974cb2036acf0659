package verbs

import (
	"cmp"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/calendar"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: calendar.Get.Definition,
		Topic:  "日常",
		Says:   []string{"接下来哪几天放假"},
		Answer: func(s *dialog.Scene, v *view.View) error {
			var lines []string
			for number := s.Now.Year(); number <= s.Now.Year()+1 && len(lines) < present.MaxLines; number++ {
				year, err := records.Read(s.Reader, calendar.Get, calendar.YearInput{Year: number})
				if err != nil {
					return err
				}
				for _, days := range year.Spans {
					if days.Until >= s.Now.Format(time.DateOnly) {
						lines = append(lines, product.SpanInWords(days.From, days.Until)+"："+days.Label())
					}
				}
				v.Note = cmp.Or(v.Note, year.Caveat)
			}
			v.Text = view.Lines(view.Head(lines, present.MaxLines)...)
			open, err := present.PageButton(s.Reader, link.ProgressBoard, "")
			v.Buttons = []view.Button{{Label: "打开日历", URL: open.URL + "?view=calendar"}}
			return err
		},
	})
}
