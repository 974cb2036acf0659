package web_test

import (
	"net/url"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestAnAdminSeesADryRunImportsAndUndoes(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	projects := func() int {
		return len(backendtest.Do(site.Studio, site.Admin, board.Export, board.ListInput{}).Items)
	}
	tab := site.Tab(site.Admin, webtest.Phone)
	tab.Open(site.Link(link.Admin, "") + "?tab=import")
	tab.Click("预览")
	tab.Sees("请选择 1 到 5 个表格")

	const picker = "选择或拖入 xlsx、CSV 表格"
	tab.Upload(picker, "进度.csv", []byte("项目,交期\n醒狮,03/02/2027"))
	tab.Click("预览")
	tab.Sees("第 2 行：交期「03/02/2027」分不清")

	tab.Upload(picker, "表.csv", []byte("名称,备注,成本\n<b>醒狮</b>,,12\n貔貅,,\n合计,,12"))
	tab.Click("预览")
	tab.Sees("看不出这是")
	tab.Click("这是项目")
	tab.Sees("可以导入 2 个项目", "<b>醒狮</b>、貔貅", "成本", "第 4 行是表头或合计")
	tab.Check("admin-import")
	if projects() != 0 {
		t.Fatal("the dry run added projects")
	}
	tab.Click("确认导入")
	tab.Sees("导入完成", "已导入 2 个项目")
	if projects() != 2 {
		t.Errorf("%d projects arrived", projects())
	}
	tab.Click("撤销这次导入")
	tab.Check("admin-import-undo")
	tab.Click("确认撤销")
	tab.Sees("已撤销「表.csv」的导入，撤回了 2 个项目", "可以导入 2 个项目")
	if projects() != 0 {
		t.Errorf("%d projects are left", projects())
	}
}

func TestOnlyAnAdminReachesTheImportTab(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	page, member := site.Link(link.Admin, ""), site.Client(site.Member)
	expectPage(t, member.Open(page+"?tab=import&files=A-1"), 403)
	expectPage(t, member.Submit(page+"/spreadsheets", url.Values{"files": {"A-1"}}), 403)
}
