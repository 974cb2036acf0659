package present

import (
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

const maxImportLines = 12

// ImportLines returns what an import, or its dry run, has to say of a spreadsheet.
func ImportLines(report sheet.Report) string {
	lines := report.Lines()
	if len(lines) > maxImportLines {
		lines = append(lines[:maxImportLines], "还有别的说明，这里列不下。")
	}
	return view.Lines(lines...)
}

// Import adds an import's report, and a link to where its records now are.
func Import(r *records.Reader, v *view.View, report sheet.Report) error {
	v.Text = view.Lines(v.Text, ImportLines(report))
	if len(report.Tables) > 0 && report.Tables[0].Kind == "inspirations" {
		return Page(r, v, link.InspirationReview, "")
	}
	return Page(r, v, link.ProgressBoard, "")
}
