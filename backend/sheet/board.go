package sheet

import (
	"io"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/product/board"
)

// WriteBoard writes the result of [board.Export] as an xlsx file, whose headings [Import] knows.
func WriteBoard(w io.Writer, board board.Board) error {
	t := worksheet{name: "项目进度", headings: []string{
		"编号", "项目", "阶段", "负责人", "在等谁", "在等什么", "已等天数", "交期", "逾期天数", "打样轮次", "未解决的必改", "计划上市", "立项日期", "保密", "说明",
		"品类", "通过的款",
	}}
	for _, row := range board.Items {
		t.add(row.ID, row.Title, row.StageLabel, row.Owner, row.Turn.Label(), row.WaitingFor, row.DaysWaiting,
			day(row.Due), row.DaysLate, row.Round, row.Blockers, day(row.Launch),
			day(row.CreatedAt.Format(time.DateOnly)), row.Private, row.Description, row.Kind.Label(), row.Figures.String())
	}
	return writeWorkbook(w, t)
}
