package verbs

import (
	"encoding/json"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Name:     "import_spreadsheet",
		Title:    "导入表格",
		Action:   sheet.Preview.Definition,
		Also:     []*action.Definition{sheet.Import.Definition},
		Topic:    "管理",
		Says:     []string{"导入这个表格"},
		Common:   true,
		Cue:      imports,
		Attaches: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if len(s.Given.Spreadsheets) > 0 {
				s.Evident()
			}
			return one(s.Request(nil))
		},
		Answer: previewImport,
	})
}

var imports = pattern(`[导汇][入进]`)

// previewImport answers with the dry run. Only its button imports.
func previewImport(s *dialog.Scene, v *view.View) error {
	files := s.Given.Spreadsheets
	switch {
	case s.InGroup:
		v.Text = "请把表格私信发给我，我先告诉你会导入什么。"
		return nil
	case len(files) == 0:
		v.Text = "请把灵感、工厂或项目的表格（xlsx 或 CSV）发给我，我先告诉你会导入什么。"
		return nil
	case len(files) > 1:
		s.Remark("一次只导入一个表格，这是最后发的那个。其他的请逐个再发。")
	}
	in := view.Input{"file": files[len(files)-1]}
	raw, err := json.Marshal(in)
	if err != nil {
		return err
	}
	preview, err := sheet.Preview.Do(s, s.Runner, s.AsSpeaker(), raw)
	if err != nil {
		return err
	}
	v.Text = view.Lines(preview.Summary, present.ImportLines(preview.Result))
	if preview.Result.Added > 0 {
		v.Text += "\n点「导入」之前，什么都不会改动。"
		v.Buttons = []view.Button{{Label: "导入", Request: new(view.NewRequest(sheet.Import.Name, in)), Personal: true, Primary: true}}
	}
	return nil
}
