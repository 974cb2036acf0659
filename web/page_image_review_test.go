package web_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen/imagegentest"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func conceptsOf(s *webtest.Site, project string) []product.Concept {
	return backendtest.Do(s.Studio, s.Designer, concept.List, concept.ListInput{Input: product.Input{Project: project}}).Items
}

func TestImageReviewGoesFromAPromptToAChoice(t *testing.T) {
	t.Parallel()
	webtest.EachScreen(t, func(t *testing.T, screen webtest.Screen) {
		service := imagegentest.Start(t, "seedream")
		s := webtest.NewSite(t, backend.Config{Images: service.Provider()})
		s.RunJobs()
		project := s.ProjectAt("醒狮", flow.Collecting)
		tab := s.Tab(s.Designer, screen)
		tab.Open(s.Link(link.ImageReview, project))
		tab.Sees("还没有方案图")
		tab.Check("image-review-empty")
		tab.Click("出几版 AI 图")
		tab.Sees("今天还能出 100 张")

		service.Hold()
		service.Fail(imagegentest.Moderated)
		tab.Fill("想要的画面", "<b>红色</b>的醒狮")
		tab.Upload("添加参考图", "参考.png", s.PNG())
		tab.Click("开始出图")
		tab.Sees("出图中 0/4", "<b>红色</b>的醒狮")
		service.Release()
		tab.Sees("部分完成 3/4", "内容审核", "AI 生成")
		tab.Click("重试 1 张")
		tab.Sees("全部 4")
		if n := len(service.Orders()[0].References); n != 1 {
			t.Errorf("the service got %d references", n)
		}

		colleague := concept.ReviewInput{Input: concept.Input{Concept: "C-2"}, Verdict: inspiration.Kept, Note: new("神态好")}
		backendtest.Do(s.Studio, s.Member, concept.Review, colleague)
		tab.Click("淘汰", "#mark-C-1")
		tab.Click("保留", "#mark-C-2")
		tab.Sees("2 保留", "我淘汰 1")
		if webtest.Eval[bool](tab, `document.querySelector(".toast").offsetWidth > 1`) {
			t.Error("a mark raises a message over the pictures")
		}
		tab.Check("image-review-sheet")

		tab.Click("第 2 张", ".concept-grid")
		tab.Sees("神态好", service.Model)
		tab.Fill("我的备注", "头再大点")
		tab.Click("保存备注")
		tab.Click("照这张再出几版")
		tab.Fill("怎么改", "耳朵再圆一点")
		tab.Click("再出几版")
		tab.Click("第 5 张", ".concept-relatives")
		tab.Sees("从哪张改来", "修改：耳朵再圆一点")
		tab.Check("image-review-loupe")

		tab.Click("对比")
		tab.Sees("头再大点")
		tab.Check("image-review-comparison")
		tab.Click("放大第 5 张")
		tab.Wait("both to be enlarged at one spot",
			`(([a, b]) => a.scrollLeft > 0 && a.scrollLeft === b.scrollLeft)(document.querySelectorAll(".concept-stage"))`)
		tab.Click("选定这张", "#select-C-5-fold")
		tab.Click("选定第 5 张")
		tab.Sees("已选定第 5 张", "打开建模需求单")
		if chosen := conceptsOf(s, project)[4]; !chosen.Selected || chosen.Parent != "C-2" {
			t.Errorf("the fifth concept is %+v", chosen)
		}
	})
}

func TestImageReviewKeepsUpWithQuickKeys(t *testing.T) {
	t.Parallel()
	s := webtest.NewSite(t, backend.Config{})
	project := s.ProjectAt("醒狮", flow.Concept)
	more := concept.AddInput{Input: product.Input{Project: project}, Assets: []string{s.Picture(s.Owner).ID}}
	backendtest.Do(s.Studio, s.Owner, concept.Add, more)
	tab := s.Tab(s.Designer, webtest.Desk)
	tab.Open(s.Link(link.ImageReview, project))

	tab.Do(chromedp.KeyEvent(kb.ArrowRight + "k"))
	tab.Sees("我保留 1")
	tab.Click("第 2 张")
	tab.Sees("我的备注")
	tab.Do(chromedp.KeyEvent("x" + kb.ArrowRight + "kn"))
	tab.Wait("the note to have the focus", `document.activeElement.form?.id === "note-C-3"`)
	tab.Do(chromedp.KeyEvent("kx" + kb.Escape + kb.Escape))
	tab.Sees("我保留 2")
	var verdicts []inspiration.Verdict
	for _, c := range conceptsOf(s, project) {
		verdicts = append(verdicts, c.Marks.Mine().Verdict)
	}
	if !slices.Equal(verdicts, []inspiration.Verdict{inspiration.Kept, inspiration.Dropped, inspiration.Kept}) {
		t.Errorf("the keys marked %v", verdicts)
	}
	tab.Do(chromedp.KeyEvent(kb.Enter))
	if note := tab.Value("我的备注"); note != "kx" {
		t.Errorf("the unsaved note came back as %q", note)
	}
}

func TestImageReviewTakesPicturesByHandWithoutScript(t *testing.T) {
	t.Parallel()
	s := webtest.NewSite(t, backend.Config{})
	project := s.ProjectAt("醒狮", flow.Collecting)
	tab := s.Tab(s.Owner, webtest.Phone)
	tab.DisableScript()
	tab.Open(s.Link(link.ImageReview, project))
	tab.Click("出几版 AI 图")
	tab.Click("生成描述")
	tab.Sees("等待上传")
	tab.Upload("上传出好的图", "醒狮.png", s.PNG())
	tab.Click("加入方案", "#answer-G-1")
	tab.Sees("AI 生成")
	tab.Click("保留", "#mark-C-1")
	tab.Sees("我保留 1")
	tab.Click("出几版 AI 图")
	tab.Click("生成描述")
	tab.Click("取消出图")
	tab.Sees("没出成的（1 批）")
	tab.Click("上传方案图")
	tab.Upload("选择、拖入或粘贴图片", "手绘.png", s.PNG())
	tab.Click("加入方案", "#upload")
	tab.Sees("上传的图")
	if concepts := conceptsOf(s, project); !concepts[0].AIMade || concepts[1].AIMade {
		t.Errorf("the answer to a task and a drawing of one's own are %+v", concepts)
	}
}

func TestImageReviewOffersOnlyWhatTheReaderMayDo(t *testing.T) {
	t.Parallel()
	s := webtest.NewSite(t, backend.Config{})
	open, sampling := s.ProjectAt("醒狮", flow.Concept), s.ProjectAt("锦鲤", flow.Sampling)
	member := s.Client(s.Member).Open(s.Link(link.ImageReview, open) + "?open=C-1&beside=C-3").Body
	if !strings.Contains(member, "保存备注") || strings.Contains(member, "选定这张") || strings.Contains(member, "再出几版") {
		t.Errorf("a member is shown:\n%s", member)
	}
	late := s.Client(s.Owner).Open(s.Link(link.ImageReview, sampling) + "?from=90&show=odd").Body
	if !strings.Contains(late, "只能查看") || !strings.Contains(late, "第 2 张") || strings.Contains(late, concept.Review.Name) {
		t.Errorf("in sampling, the owner is shown:\n%s", late)
	}
}
