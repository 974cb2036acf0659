package present

import (
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// Week shows what moved in a week and what was spent, with what is late and what launches soon.
func Week(r *records.Reader, v *view.View, in board.WeekInput) error {
	week, err := records.Read(r, board.GetWeek, in)
	if err != nil {
		return err
	}
	v.Text = product.SpanInWords(week.From, week.Until)
	if week.Empty() {
		v.Text += " 没有进展，也没有逾期或快上市的项目。"
	}
	for _, line := range week.Lines() {
		v.AddField(line.Label, line.Value)
	}
	return Page(r, v, link.ProgressBoard, "")
}
