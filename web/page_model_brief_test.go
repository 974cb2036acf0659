package web_test

import (
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestABriefIsWrittenConfirmedChangedAndModeled(t *testing.T) {
	t.Parallel()
	webtest.EachScreen(t, func(t *testing.T, screen webtest.Screen) {
		site := webtest.NewSite(t, backend.Config{})
		project := site.ProjectAt("醒狮盲盒", flow.Modeling)
		tab := site.Tab(site.Owner, screen)
		tab.Open(site.Link(link.ModelBrief, project))
		tab.Check("model-brief-empty")
		tab.Fill("尺寸", "100 mm")
		tab.Fill("目标成本", "十二元")
		tab.Click("保存需求单")
		tab.Sees("确认前还要填写：材质与工艺")
		tab.Fill("材质与工艺", "PVC 注塑")
		tab.Click("保存需求单")
		tab.Sees("除了目标成本、交付物，以上内容确认后工厂都会看到")
		tab.Click("看看工厂会看到什么")
		tab.Sees("PVC 注塑")
		if preview := tab.Text(); strings.Contains(preview, "十二元") {
			t.Errorf("the preview says:\n%s", preview)
		}
		tab.Check("factory-preview")
		tab.Click("返回")
		tab.Click("确认需求单")
		tab.Sees("确认了建模需求单 v1")

		tab.Click("修改需求单")
		tab.Fill("尺寸", "120 mm")
		tab.Fill("交付物", "")
		tab.Click("保存需求单")
		tab.Sees("比上一版改了什么")
		tab.Check("model-brief")
		tab.Click("确认需求单")
		tab.Click("版本", ".tabs")
		tab.Sees("100 mm", "120 mm")
		tab.Click("看 v1 全文")
		tab.Sees("打印这一页", "100 mm")
		if sheet := tab.Text(); strings.Contains(sheet, "十二元") || strings.Contains(sheet, "120 mm") {
			t.Errorf("the sheet of v1 says:\n%s", sheet)
		}

		reviewModel(t, tab, screen)
		status := site.Status(project)
		want := product.BriefSpec{Size: "120 mm", Material: "PVC 注塑", TargetCost: "十二元"}
		if brief := status.Briefs[1]; !brief.Confirmed || brief.BriefSpec != want {
			t.Errorf("v2 is %+v", brief)
		}
		notes := status.ModelNotes
		if len(notes) != 3 || notes[0].Verdict != product.ModelSentBack || notes[2].Verdict != product.ModelAccepted {
			t.Fatalf("got %+v", notes)
		}
		wantPinNear(t, notes[1].Pin, product.Pin{Photo: notes[1].Files[0].ID, X: 0.6, Y: 0.3})
	})
}

func reviewModel(t *testing.T, tab *webtest.Tab, screen webtest.Screen) {
	t.Helper()
	tab.Click("模型", ".tabs")
	tab.Upload("选择模型文件和渲染图", "lion.stl", []byte("solid lion"))
	tab.Upload("选择模型文件和渲染图", "front.png", greenPNG(t, 600, 800))
	tab.Click("交付模型")
	tab.Sees("下载 lion.stl")
	tapPicture(tab, screen, 0.6, 0.3)
	tab.Fill("哪里要改", "头再大点")
	tab.Click("添加意见")
	tab.Click("退回")
	tab.Click("退回模型")

	tab.Click("交付新的一版")
	tab.Upload("选择模型文件和渲染图", "again.png", greenPNG(t, 800, 800))
	tab.Click("交付模型")
	tab.Click("对比第 1 版")
	tab.Sees("第 2 版模型", "头再大点")
	tab.Check("model-review")
	tab.Click("验收通过")
}

func TestTwoPeopleEditingABriefKeepEachOthersWork(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	edit := brief.WriteInput{Input: product.Input{Project: site.ProjectAt("醒狮盲盒", flow.Modeling)}}
	edit.Colors = "红\r\n金"
	backendtest.Do(site.Studio, site.Designer, brief.Write, edit)
	tab := site.Tab(site.Owner, webtest.Phone)
	tab.Open(site.Link(link.ModelBrief, edit.Project))
	tab.Fill("尺寸", "100 mm")
	edit.BriefSpec = product.BriefSpec{Size: "80 mm", Colors: "红\n黑", Stamp: "脚底"}
	backendtest.Do(site.Studio, site.Designer, brief.Write, edit)

	tab.Click("保存需求单")
	tab.Sees("设计师 修改了建模需求单 v1", "现在保存的是：80 mm")
	tab.Click("保存需求单")
	if got := site.Status(edit.Project).Briefs[0]; got.Size != "100 mm" || got.Colors != "红\n黑" || got.Stamp != "脚底" {
		t.Errorf("got %+v, want the owner's size and the designer's other fields", got.BriefSpec)
	}
}
