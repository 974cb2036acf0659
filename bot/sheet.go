package bot

import (
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
)

const mostImportLines = 12

// offerImport answers 导入. Like a spreadsheet sent with no words, it gets only the dry run.
func (t *turn) offerImport() (view, error) {
	given := t.material()
	switch {
	case t.InGroup():
		return view{Tone: card.Info, Text: "请把表格私信发给我，我先告诉你会导入什么。"}, nil
	case len(given.Spreadsheets) == 0:
		return view{Tone: card.Info, Title: sheet.Import.Title, Text: "请把灵感、工厂或项目的表格（xlsx 或 CSV）发给我，我先告诉你会导入什么。"}, nil
	}
	v, err := t.receipt(given)
	if err == nil {
		err = t.addDryRun(&v, given.Spreadsheets)
	}
	return v, err
}

// addDryRun puts what the latest spreadsheet would add on top of its receipt: it may as well be a factory's price list.
func (t *turn) addDryRun(receipt *view, sheets []string) error {
	preview, err := t.perform(ask(sheet.Preview.Name, input{"file": sheets[len(sheets)-1]}))
	if problem := refusal(err); problem != nil {
		receipt.Text = lines("这个表格没法导入："+plainWords(problem.Message), receipt.Text)
	}
	if err != nil {
		return unlessRefusal(err)
	}
	if len(sheets) > 1 {
		t.remark("一次只导入一个表格，这是最后发的那个。其他的请逐个再发。")
	}
	receipt.Title, receipt.Text = preview.Title, preview.Text
	receipt.Buttons = append(preview.Buttons, receipt.Buttons[1:]...) // Beside 导入, 放进灵感库 would read like the same thing.
	return nil
}

func (t *turn) addImport(v *view, req request, report sheet.Report) error {
	told := report.Lines()
	if v.Text = lines(append([]string{v.Text}, head(told, mostImportLines)...)...); len(told) > mostImportLines {
		v.Text += "\n还有别的说明，这里列不下。"
	}
	switch {
	case !report.DryRun && len(report.Tables) > 0 && report.Tables[0].Kind == "inspirations":
		return t.addPage(v, link.InspirationReview, "")
	case !report.DryRun:
		return t.addPage(v, link.ProgressBoard, "")
	case report.Added > 0:
		v.Text += "\n点「导入」之前，什么都不会改动。"
		v.Buttons = []button{{Label: "导入", Request: new(ask(sheet.Import.Name, req.Input)), Personal: true, Primary: true}}
	}
	return nil
}
