package web

import (
	"context"
	"encoding/csv"
	"io"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/product"
)

// exportBoard answers with the matching projects as a file that Excel opens.
func exportBoard(v *visit, filter product.BoardInput) (templ.Component, error) {
	board, err := read(v, product.ExportBoard, filter)
	if err != nil {
		return nil, err
	}
	table := [][]string{{"编号", "项目", "阶段", "负责人", "在等谁", "在等什么", "已等天数", "交期", "逾期天数", "打样轮次", "未解决的必改", "计划上市", "立项日期", "说明"}}
	for _, row := range board.Items {
		table = append(table, []string{
			row.ID, cellText(row.Title), row.StageLabel, cellText(row.Owner), row.Turn.Label(), cellText(row.WaitingFor),
			strconv.Itoa(row.DaysWaiting), row.Due, strconv.Itoa(row.DaysLate), strconv.Itoa(row.Round), strconv.Itoa(row.Blockers),
			row.Launch, row.CreatedAt.Format(time.DateOnly), cellText(row.Description),
		})
	}
	v.w = spreadsheet{v.w, "项目进度.csv"}
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		if _, err := io.WriteString(w, "\uFEFF"); err != nil { // Without this mark Excel reads the file as GBK.
			return err
		}
		return csv.NewWriter(w).WriteAll(table)
	}), nil
}

// cellText keeps a spreadsheet from running what a person typed as a formula.
func cellText(text string) string {
	if strings.IndexAny(text, "=+-@＝＋－＠\t\r") == 0 {
		return "'" + text
	}
	return text
}

// spreadsheet sends what a page renders as a CSV file.
type spreadsheet struct {
	http.ResponseWriter

	name string
}

func (s spreadsheet) WriteHeader(status int) {
	s.Header().Set("Content-Type", "text/csv; charset=utf-8")
	s.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": s.name}))
	s.ResponseWriter.WriteHeader(status)
}
