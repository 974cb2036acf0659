package sheet_test

import (
	"encoding/json"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
)

func undo(s *backendtest.Studio, actor action.Actor, report sheet.Report) sheet.Undone {
	return backendtest.Do(s, actor, sheet.UndoImport, sheet.UndoInput{Import: report.Import})
}

func factories(s *backendtest.Studio) (all []product.Factory) {
	for _, entry := range backendtest.Do(s, s.Buyer, factory.List, product.Paging{}).Items {
		all = append(all, entry.Factory)
	}
	return all
}

// boardJSON returns the rows and the counts, as a program would get them.
func boardJSON(t *testing.T, s *backendtest.Studio) string {
	t.Helper()
	shown, err := json.Marshal(backendtest.Do(s, s.Manager, board.Export, board.ListInput{}))
	must(t, err)
	return string(shown)
}

func saveFactory(s *backendtest.Studio, maker product.Factory) {
	backendtest.Do(s, s.Buyer, factory.Save, factory.SaveInput{Factory: maker})
}

func TestAnUndoneImportLeavesTheStudioAsItWasAndCanBeRepeated(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		saveFactory(s, product.Factory{Name: "东莞一厂", Contact: "业务员"})
		importFile(t, s, s.Manager, "早先.csv", "项目\n月兔")
		boardBefore := boardJSON(t, s)
		content := workbook(t, map[string][][]any{
			"灵感": {{"标题", "图片"}, {"麒麟", s.PNG()}},
			"工厂": {{"工厂", "联系人", "电话"}, {"东莞一厂", "业务员", "0769-1"}, {"汕头二厂", "", "0754-2"}},
			"项目": {
				{"项目", "阶段", "负责人", "工厂", "交期", "尺寸", "材质", "保密", "图片", "链接"},
				{"月兔"},
				{"醒狮", "打样", "设计师", "澄海三厂", "2027-01-20", "8 cm", "PVC", "是", s.PNG()},
				{"貔貅", "暂停", "", "汕头二厂"},
				{"玄武", "", "", "", "", "", "", "", s.PNG(), "http://127.0.0.1/a"},
			},
		})
		report := importFile(t, s, s.Manager, "全部.xlsx", content)

		same(t, sheet.Undone{Inspirations: 1, Projects: 3, Factories: 3, Kept: []string{}}, undo(s, s.Manager, report))
		same(t, 0, countInspirations(s))
		same(t, boardBefore, boardJSON(t, s))
		same(t, []product.Factory{{Name: "东莞一厂", Contact: "业务员"}}, factories(s))
		backendtest.Refused(s, s.Manager, project.GetStatus, product.Input{Project: "P-2"}, action.CodeNotFound)

		same(t, report.Counts, importFile(t, s, s.Manager, "全部.xlsx", content).Counts)
		same(t, 1, countInspirations(s))
	})
}

func TestUndoingAnImportKeepsWhatPeopleHaveWorkedOn(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		saveFactory(s, product.Factory{Name: "老厂"})
		content := workbook(t, map[string][][]any{
			"灵感": {{"标题"}, {"改过"}, {"立了项"}, {"没动"}},
			"工厂": {{"工厂", "电话", "地址"}, {"老厂", "1", "东莞"}, {"改过的厂", "2"}, {"在用的厂", "3"}},
			"项目": {{"项目", "工厂"}, {"改名", "在用的厂"}, {"有计划"}, {"没人管", "没用的厂"}},
		})
		report := importFile(t, s, s.Buyer, "全部.xlsx", content)
		first := inspiration.Input{Inspiration: "I-1"}
		backendtest.Do(s, s.Designer, inspiration.Update, inspiration.UpdateInput{Input: first, Note: new("耳朵要圆")})
		backendtest.Do(s, s.Member, project.Create, project.CreateInput{Inspirations: []string{"I-2"}})
		backendtest.Do(s, s.Buyer, project.Update, project.UpdateInput{Input: product.Input{Project: "P-1"}, Title: "醒狮"})
		backendtest.Do(s, s.Member, plan.Create, plan.CreateInput{Title: "包装", Project: "P-2"})
		saveFactory(s, product.Factory{Name: "老厂", Phone: "新号码"})
		saveFactory(s, product.Factory{Name: "改过的厂", Contact: "业务员"})

		kept := []string{"I-1", "I-2", "P-1", "P-2", "改过的厂", "在用的厂"}
		same(t, sheet.Undone{Inspirations: 1, Projects: 1, Factories: 2, Kept: kept}, undo(s, s.Buyer, report))
		same(t, "耳朵要圆", backendtest.Do(s, s.Member, inspiration.Get, first).Note)
		same(t, "醒狮", s.Status("P-1").Title)
		same(t, []product.Factory{
			{Name: "在用的厂", Phone: "3"}, {Name: "改过的厂", Contact: "业务员", Phone: "2"}, {Name: "老厂", Phone: "新号码"},
		}, factories(s))
		same(t, sheet.Counts{Added: 3, Known: 6}, importFile(t, s, s.Buyer, "全部.xlsx", content).Counts)
	})
}

func TestAnImportsReplyCarriesTheStepThatUndoesIt(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	req := action.Request{Actor: s.Member}
	reply, err := sheet.Import.Run(t.Context(), s.Runner, req, upload(t, s, s.Member, "灵感.csv", "标题\n醒狮\n貔貅"))
	must(t, err)
	input, err := json.Marshal(reply.Undo[0].Input)
	must(t, err)
	undone, err := s.Runner.Do(t.Context(), reply.Undo[0].Action, req, input)
	must(t, err)
	same(t, "已撤销「灵感.csv」的导入，撤回了 2 条灵感。", undone.Summary)
}

func TestOnlyItsImporterOrAManagerUndoesAnImportAndOnlyOnce(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	report := importFile(t, s, s.Member, "灵感.csv", "标题\n醒狮")
	same(t, 0, importFile(t, s, s.Member, "灵感.csv", "标题\n醒狮").Import)
	listed := func(actor action.Actor) []sheet.PastImport {
		return backendtest.Do(s, actor, sheet.ListImports, struct{}{}).Items
	}
	in := sheet.UndoInput{Import: report.Import}
	backendtest.Refused(s, s.Designer, sheet.UndoImport, in, action.CodeNotFound)
	same(t, 0, len(listed(s.Designer)))

	same(t, 1, undo(s, s.Manager, report).Inspirations)
	backendtest.Refused(s, s.Member, sheet.UndoImport, in, action.CodeRefused, "已经撤销过了")
	past := listed(s.Member)
	same(t, []sheet.PastImport{{
		Import: report.Import, File: "灵感.csv", Contents: "1 条灵感", Importer: "成员", CreatedAt: past[0].CreatedAt, Undone: true,
	}}, past)
}
