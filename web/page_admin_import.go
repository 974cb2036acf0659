package web

import (
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/pages/adminpage"
)

const spreadsheetsAtOnce = 5

// showImport makes a dry run of each file in the address, and lists the imports that can be undone.
func showImport(v *visit) (templ.Component, error) {
	files := strings.Fields(v.query("files"))
	if len(files) > spreadsheetsAtOnce {
		return nil, action.Errorf(action.CodeTooLarge, "一次最多预览 %d 个表格，请分几次。", spreadsheetsAtOnce)
	}
	runs := make([]adminpage.DryRun, len(files))
	for i, file := range files {
		in := sheet.Input{File: file, Kind: v.query(file)}
		report, err := read(v, sheet.Preview, in)
		runs[i] = adminpage.DryRun{Input: in, Report: report}
		if err != nil {
			runs[i].Refusal = v.explain(err)
		}
	}
	past, err := read(v, sheet.ListImports, struct{}{})
	return adminpage.Import(runs, past.Items), err
}

// chooseSpreadsheets puts the files of a form in the page's address, so that their dry runs outlast a reload.
func chooseSpreadsheets(v *visit) error {
	if err := v.enterAdmin(adminpage.TabImport); err != nil {
		return err
	}
	typed, err := v.readForm()
	files := slices.DeleteFunc(typed.Values["files"], func(file string) bool { return file == "" })
	if err == nil && (len(files) == 0 || len(files) > spreadsheetsAtOnce) {
		err = action.Invalid("请选择 1 到 %d 个表格。", spreadsheetsAtOnce)
	}
	if err != nil && !v.link.Expired {
		return v.show(v.refuse(typed, err))
	}
	return v.finish(v.frame.Address("files", strings.Join(files, " ")), typed.id(), "这是预览，还没有导入。")
}
