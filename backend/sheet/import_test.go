package sheet_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
)

func countInspirations(s *backendtest.Studio) int {
	return backendtest.Do(s, s.Member, inspiration.Search, inspiration.SearchInput{}).Total
}

func TestInspirationsArriveWithTheirPicturesAndOnlyOnce(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		lion, nameless := s.PNG(), s.PNG()
		rows := [][]any{
			{"标题", "备注", "链接", "标签", "图片", "价格"},
			{"醒狮", "=1+1", "http://127.0.0.1/lion", "国潮，盲盒", lion, 59},
			{"貔貅"},
			{"貔貅"},
			{"", "", "", "", nameless},
		}
		report := importFile(t, s, s.Member, "灵感.xlsx", workbook(t, map[string][][]any{"灵感": rows}))
		same(t, sheet.Counts{Added: 3, Pictures: 2, Known: 1}, report.Counts)
		same(t, []string{"灵感：醒狮、貔貅、第 5 行的图片", "灵感表里不导入的列：价格"}, report.Lines())

		first := backendtest.Do(s, s.Designer, inspiration.Get, inspiration.Input{Inspiration: "I-1"})
		same(t, "醒狮 =1+1 http://127.0.0.1/lion [国潮 盲盒] 成员",
			fmt.Sprintf("%s %s %s %s %s", first.Title, first.Note, first.URL, first.Tags, first.Author))
		file, err := s.Files.Open(t.Context(), s.Designer, first.Pictures()[0].ID, asset.Original)
		must(t, err)
		defer file.Close()
		if content, _ := io.ReadAll(file); !bytes.Equal(content, lion) {
			t.Error("the first row has another picture than its own")
		}

		rows[1][4] = s.PNG() // Compressed anew.
		extended := append([][]any{{"灵感汇总"}, rows[0], {"麒麟"}}, rows[1:]...)
		report = importFile(t, s, s.Admin, "副本.xlsx", workbook(t, map[string][][]any{"新": extended}))
		same(t, sheet.Counts{Added: 1, Known: 4}, report.Counts)
		same(t, []string{"第 4 行：「醒狮」已经是 I-1 了，表格里不同的内容没有更新过去。"}, report.Notes)

		report = importFile(t, s, s.Member, "export.csv", "url;Title;Notes\nhttp://127.0.0.1/lion; 醒狮 ;=1+1\n;麒麟;\n;麒麟;另一种画法")
		same(t, sheet.Counts{Added: 1, Known: 2}, report.Counts)

		report = importFile(t, s, s.Member, "wider.csv", "标题,备注,链接,说明\n醒狮,改过,http://127.0.0.1/lion,\n麒麟,另一种画法,,已看")
		same(t, sheet.Counts{Known: 2}, report.Counts)
		same(t, 5, countInspirations(s))
	})
}

func TestNeitherADryRunNorARefusedImportLeavesATrace(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	good := [][]any{{"标题", "图片"}, {"醒狮", s.PNG()}}
	cut := s.PNG()
	files := map[string]sheet.Input{}
	for name, sheets := range map[string]map[string][][]any{
		"good":    {"灵感": good},
		"long":    {"灵感": append(good, []any{strings.Repeat("长", 201)}, []any{"貔貅"}, []any{strings.Repeat("宽", 300)})},
		"picture": {"灵感": append(good, []any{"貔貅", cut[:len(cut)-20]})},
		"rights":  {"灵感": good, "工厂": {{"工厂", "电话"}, {"东莞一厂", "0769-1"}}},
	} {
		files[name] = upload(t, s, s.Member, name+".xlsx", workbook(t, sheets))
	}
	before := s.Contents()

	same(t, "「good.xlsx」可以导入 1 条灵感，含 1 张图片", backendtest.Do(s, s.Member, sheet.Preview, files["good"]).Summary())
	for _, verb := range []action.Action[sheet.Input, sheet.Report]{sheet.Preview, sheet.Import} {
		_, err := backendtest.Try(s, s.Member, verb, files["long"])
		refused(t, err, action.CodeInvalid, "2 处", "第 3 行：标题有 201 个字", "第 5 行")
		_, err = backendtest.Try(s, s.Member, verb, files["rights"])
		refused(t, err, action.CodeForbidden, "保存工厂资料")
		_, err = backendtest.Try(s, s.Admin, verb, files["good"])
		refused(t, err, action.CodeNotFound)
	}
	_, err := backendtest.Try(s, s.Member, sheet.Import, files["picture"])
	refused(t, err, action.CodeInvalid, "第 3 行", "已损坏")
	same(t, before, s.Contents())
}

func TestAnImportThatIsStoppedHalfwayAddsNothing(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		in := upload(t, s, s.Member, "灵感.csv", "标题\n醒狮\n貔貅\n麒麟")
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		var steps []sheet.Progress
		ctx = sheet.Watch(ctx, func(p sheet.Progress) {
			steps = append(steps, p)
			if p.Done == 2 {
				stop()
			}
		})
		if _, err := sheet.Import.Run(ctx, s.Runner, action.Request{Actor: s.Member}, in); err == nil {
			t.Error("it went on")
		}
		same(t, []sheet.Progress{{Step: "写入记录", Done: 1, Total: 3}, {Step: "写入记录", Done: 2, Total: 3}}, steps)
		same(t, 0, countInspirations(s))
	})
}

func TestTwoImportsOfAThousandRowsAtOnceAddEachRowOnce(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		const rows = 1000
		content := "标题\n"
		for i := range rows {
			content += fmt.Sprintf("灵感 %d\n", i)
		}
		var both sync.WaitGroup
		for _, actor := range []action.Actor{s.Member, s.Designer} {
			in := upload(t, s, actor, "灵感.csv", content)
			both.Go(func() {
				if _, err := backendtest.Try(s, actor, sheet.Import, in); err != nil {
					t.Error(err)
				}
			})
		}
		both.Wait()
		same(t, rows, countInspirations(s))
	})
}

func TestFactoriesAreAddedOrFilledInButNeverOverwritten(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		backendtest.Do(s, s.Buyer, factory.Save, factory.SaveInput{Factory: product.Factory{Name: "东莞一厂", Phone: "新号码"}})
		const content = "供应商,联系人,手机,微信,地址\n东莞 一厂,业务员,旧号码,,\n汕头二厂,,13800138000,st2,澄海"
		report := importFile(t, s, s.Buyer, "a.csv", content)
		same(t, []string{"第 2 行：「东莞 一厂」已经有电话或微信了，表格里不同的内容没有更新过去。"}, report.Notes)
		same(t, []product.Factory{
			{Name: "东莞一厂", Contact: "业务员", Phone: "新号码"}, {Name: "汕头二厂", Phone: "13800138000 / st2", Address: "澄海"},
		}, factories(s))
		same(t, sheet.Counts{Known: 2}, importFile(t, s, s.Buyer, "a.csv", content).Counts)
	})
}

func TestAnImportAddsNoMoreThanCanBeUndoneAtOnce(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	var content strings.Builder
	content.WriteString("标题\n")
	for i := range 5001 {
		fmt.Fprintln(&content, "灵感", i)
	}
	_, err := backendtest.Try(s, s.Member, sheet.Import, upload(t, s, s.Member, "灵感.csv", content.String()))
	refused(t, err, action.CodeTooLarge, "5001 条", "最多导入 5000 条")
}

func BenchmarkImport(b *testing.B) {
	for kind, top := range map[string][]any{"inspirations": {"标题", "备注", "标签"}, "projects": {"项目", "工厂", "尺寸"}} {
		b.Run(kind, func(b *testing.B) {
			rows := [][]any{top}
			for i := range 5000 {
				rows = append(rows, []any{fmt.Sprint("醒狮 ", i), "东莞一厂", "100 mm"})
			}
			content := workbook(b, map[string][][]any{"表": rows})
			for b.Loop() {
				s := backendtest.New(b, backend.Config{})
				backendtest.Do(s, s.Admin, sheet.Import, upload(b, s, s.Admin, "表.xlsx", content))
			}
		})
	}
}
