package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestRamblingFeedbackBecomesRevisionsOnlyWhenAccepted(t *testing.T) {
	t.Parallel()
	const words = "耳朵太长了。底座有点晃。红色最好再亮一点。"
	s := newSampling(t)
	s.addPhoto(800, 600)
	tab := s.Tab(s.Member, webtest.Phone)
	tab.Open(s.page)
	tab.Click("一口气说完")
	tab.Fill("把所有问题写在一起", words)
	tab.Click("整理成条")
	tab.Sees("模板草稿", "你的原话\n\n"+words, "3 条全部采纳")
	tab.Check("draft-feedback")
	if got := s.revisions(); len(got) > 0 {
		t.Fatalf("a draft alone has recorded %+v", got)
	}

	tab.Click("采纳这条", "#draft-S-1-2")
	tab.Sees("已采纳")
	tab.Click("2 条全部采纳")
	tab.Wait("three lines and no draft", `document.querySelectorAll(".lines li").length === 3 && !document.querySelector(".draft")`)
	got := s.revisions()
	if !strings.Contains(got[0].Text, "底座") || !strings.Contains(got[1].Text, "耳朵") {
		t.Errorf("got %+v, and the page says:\n%s", got, tab.Text())
	}
}

func TestABriefAndPicturesAreDraftedWithoutScript(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	tab := site.Tab(site.Owner, webtest.Desk)
	tab.DisableScript()

	fresh := site.ProjectAt("锦鲤", flow.Collecting)
	tab.Open(site.Link(link.ImageReview, fresh))
	tab.Click("帮我想方向")
	tab.Fill("有什么要求", "<b>国潮</b>配色")
	tab.Click("写成一条提示词")
	tab.Sees("出图提示词草稿", "<b>国潮</b>配色")
	tab.Click("想三个方向")
	tab.Sees("设计方向草稿", "忠于原型")
	tab.Shoot("draft-directions")
	tab.Click("用这条出图", "#draft-concept-2")
	tab.Sees("等待上传")
	if tasks := site.Status(fresh).Generations; len(tasks) != 1 || !strings.Contains(tasks[0].Prompt, "大头短身") {
		t.Errorf("the second direction ordered %+v", tasks)
	}

	chosen := site.ProjectAt("醒狮", flow.Modeling)
	tab.Open(site.Link(link.ModelBrief, chosen))
	tab.Click("帮我起草")
	tab.Fill("想到什么写什么", "高 10 厘米，耳朵要哑光")
	tab.Click("起草", "#draft-brief")
	tab.Sees("建模需求草稿", "原话里没有，请稍后补上")
	tab.Shoot("draft-brief")
	tab.Click("采纳，写进需求单")
	tab.Sees("确认前还要填写：材质与工艺")
	if brief := site.Status(chosen).Briefs[0]; !strings.Contains(brief.Size, "10") || brief.Confirmed {
		t.Errorf("got %+v", brief)
	}
}

func TestAnOvertakenDraftIsRefusedAndKeepsItsWords(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	edit := brief.WriteInput{Input: product.Input{Project: site.ProjectAt("醒狮", flow.Modeling)}}
	owner, page := site.Client(site.Owner), site.Link(link.ModelBrief, edit.Project)
	owner.Submit(page, url.Values{"_form": {"draft-brief"}, "_do": {draft.Brief.Name}, "words": {"高 10 厘米"}})
	edit.Size = "80 mm"
	backendtest.Do(site.Studio, site.Designer, brief.Write, edit)

	refused := owner.Submit(page, url.Values{"_form": {"accept-draft-brief"}, "_do": {draft.Accept.Name}, "draft": {"D-1"}})
	expectPage(t, refused, http.StatusConflict, "设计师", "可能过时了", "高 10 厘米</textarea>")
	if size := site.Status(edit.Project).Briefs[0].Size; size != "80 mm" {
		t.Errorf("the size is now %s", size)
	}
}

func TestADraftWaitsOnlyForItsAuthorAndItsFactory(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	backendtest.Do(s.Studio, s.Buyer, sample.CreateTask, sample.CreateTaskInput{
		Input: product.Input{Project: s.task.Project}, Factory: "汕头二厂", Due: "2027-01-25",
	})
	backendtest.Do(s.Studio, s.Member, draft.Feedback, draft.FeedbackInput{Project: s.task.Project, Task: "S-2", Words: "尾巴歪了"})
	author := s.Client(s.Member)
	expectPage(t, author.Open(s.page+"?task=2"), http.StatusOK, "模板草稿", "尾巴歪了")
	if strings.Contains(author.Open(s.page+"?task=1").Body+s.Client(s.Owner).Open(s.page+"?task=2").Body, "尾巴歪了") {
		t.Error("the draft is offered under another factory, or to a colleague")
	}
}
