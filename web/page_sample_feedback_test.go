package web_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestASampleGoesFromItsOrderThroughTwoRoundsToApproval(t *testing.T) {
	t.Parallel()
	webtest.EachScreen(t, func(t *testing.T, screen webtest.Screen) {
		site := webtest.NewSite(t, backend.Config{})
		project := product.Input{Project: site.ProjectAt("醒狮盲盒", flow.Modeling)}
		spec := product.BriefSpec{Size: "100 mm", Material: "PVC"}
		backendtest.Do(site.Studio, site.Owner, brief.Write, brief.WriteInput{Input: project, BriefSpec: spec})
		backendtest.Do(site.Studio, site.Owner, brief.Confirm, project)
		tab := site.Tab(site.Manager, screen)
		tab.Open(site.Link(link.SampleFeedback, project.Project))
		tab.Fill("工厂", "东莞一厂")
		tab.Fill("交期", "2027-01-20")
		tab.Fill("打样费", "800")
		tab.Click("下打样任务")
		tab.Sees("这一轮还没有照片")
		tab.Check("sample-feedback-empty")

		markUpFirstRound(t, tab, screen)
		status := site.Status(project.Project)
		photo, revisions := status.Tasks[0].Rounds[0].Photos[0].ID, status.Tasks[0].Revisions
		if len(revisions) != 2 || revisions[0].Part != "左耳" || !revisions[0].Blocking || revisions[1].Blocking || len(status.Quotes) != 1 {
			t.Fatalf("got revisions %+v and quotes %+v", revisions, status.Quotes)
		}
		wantPinNear(t, revisions[0].Pin, product.Pin{Photo: photo, X: 0.3, Y: 0.2})
		wantPinNear(t, revisions[1].Pin, product.Pin{Photo: photo, X: 0.5, Y: 0.5, Width: 0.3, Height: 0.25})

		tab.Click("打回")
		tab.Click("打回这轮样品")
		tab.Sees("带上 2 条未解决的意见")
		tab.Click("确认")
		backendtest.Do(site.Studio, site.Buyer, factory.AnswerRevision, factory.AnswerRevisionInput{
			AnswerInput: factory.AnswerInput{Task: "S-1"}, Revision: "F-2", Answer: product.AnswerCannot, Note: "分模线只能在这里",
		})
		verifySecondRound(t, tab)

		tab.Click("通过")
		tab.Click("确认通过")
		tab.Click("提交审批")
		tab.Click("提交最终审批")
		tab.Sees("审批期间不能再改")
		tab.Click("确认")
		tab.Sees("项目现在是「审批中」")
		if frozen := site.Status(project.Project).Approvals[0].Revisions; frozen[0].Status != product.Fixed || frozen[1].Reason != "上色后看不出" {
			t.Errorf("the approver gets %+v", frozen)
		}
	})
}

func markUpFirstRound(t *testing.T, tab *webtest.Tab, screen webtest.Screen) {
	t.Helper()
	tab.Click("样品到了")
	tab.Upload("添加照片或视频", "front.png", greenPNG(t, 800, 600))
	tab.Sees("点一下照片")
	tapPicture(tab, screen, 0.3, 0.2)
	tab.Fill("哪里不对", "耳朵太长")
	tab.Click("部位、类别")
	tab.Fill("部位", "左耳")
	tab.Check("sample-pinning")
	tab.Click("添加意见")
	dragBox(t, tab, screen, product.Pin{X: 0.5, Y: 0.5, Width: 0.3, Height: 0.25})
	tab.Fill("哪里不对", "合模线明显")
	tab.Click("建议")
	tab.Click("添加意见")
	tab.Click("通过")
	tab.Sees("还有 1 条必改没解决")
	tab.Click("关闭")
}

func verifySecondRound(t *testing.T, tab *webtest.Tab) {
	t.Helper()
	tab.Click("样品到了")
	tab.Sees("已核对 0/2")
	tab.Upload("添加照片或视频", "again.png", greenPNG(t, 600, 800))
	tab.Click("对比上一轮")
	tab.Wait("last round's pin beside this round", pinDrawnAt(`[data-pane="上一轮"] .pin.must circle`, 0.3, 0.2))
	tab.Click("之前的样品：耳朵太长")
	tab.Click("放大")
	tab.Wait("the old photo enlarged with its pin", pinDrawnAt("dialog .pin circle", 0.3, 0.2))
	tab.Click("关闭")

	tab.Click("对比上一轮")
	tab.Click("标在这一轮的照片上")
	tapPicture(tab, webtest.Desk, 0.6, 0.4)
	tab.Click("保存位置")
	tab.Wait("the old pin still on its photo", pinDrawnAt("#in-hand figure:first-child circle", 0.3, 0.2))
	tab.Wait("the new pin beside it", pinDrawnAt("#in-hand .slider circle", 0.6, 0.4))
	tab.Click("改好了")
	tab.Sees("已核对 1/2", "分模线只能在这里")
	tab.Check("sample-feedback")
	tab.Click("没改好")
	tab.Click("第 2 轮仍未改", ".lines")
	tab.Click("其他处理")
	tab.Click("不改了，让步")
	tab.Fill("让步的理由", "上色后看不出")
	tab.Click("让步接收")
	tab.Sees("让步的理由 上色后看不出")
}

func TestARevisionIsEditedDeletedRestoredAndSent(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	s.raise(revision.RecordInput{Text: "耳朵长", RevisionDetails: product.RevisionDetails{Part: "左耳", Kind: "造型"}})
	tab := s.Tab(s.Owner, webtest.Phone)
	tab.Open(s.page)
	tab.Click("耳朵长")
	tab.Click("其他处理")
	tab.Fill("修改意见", "两只耳朵都长")
	tab.Fill("部位", "")
	tab.Click("建议")
	tab.Click("保存修改")
	tab.Click("其他处理")
	tab.Click("删除这条")
	tab.Click("确认")
	tab.Click("这一轮的记录")
	tab.Click("已删除")
	tab.Click("恢复")
	tab.Click("发给工厂")
	tab.Click("把 1 条意见发给工厂")
	tab.Click("生成长图")
	tab.Sees("长按图片")
	got := s.revisions()[0]
	if got.Text != "两只耳朵都长" || got.Blocking || got.RevisionDetails != (product.RevisionDetails{Kind: "造型"}) || got.SentAt.IsZero() {
		t.Errorf("got %+v", got)
	}
}

func TestSampleFormsWorkWithoutScriptAndKeepToTheirFactory(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	buyer := s.Client(s.Buyer)
	ordered := buyer.Submit(s.page+"?task=2", url.Values{"_do": {"create_sample_task"}, "factory": {"汕头二厂"}, "due": {"2027-01-25"}})
	if !strings.Contains(ordered.Body, `id="feedback-S-2"`) {
		t.Errorf("an order does not lead to its own task:\n%s", ordered.Body)
	}
	second := buyer.Submit(s.page+"?task=2", url.Values{
		"_do": {"record_sample_feedback"}, "task": {"S-2"}, "text": {"<b>掉漆</b>"}, "pin_x": {""},
	})
	if !strings.Contains(second.Body, "&lt;b&gt;掉漆") || strings.Contains(buyer.Open(s.page).Body, "掉漆") {
		t.Error("the words are not shown as text under the second factory alone")
	}

	details := url.Values{"_do": {"update_sample_round"}, "task": {"S-1"}, "tracking": {"SF100"}, "pieces": {"2"}}
	buyer.Submit(s.page, details)
	details["tracking"], details["_was.tracking"] = []string{""}, []string{"SF100"}
	buyer.Submit(s.page, details)
	if got := s.Status(s.task.Project).Tasks[0].Current().RoundDetails; got != (product.RoundDetails{Pieces: "2"}) {
		t.Errorf("after emptying the tracking number: %+v", got)
	}
}

func TestAVideoOfTheSampleIsPlayedOnThePage(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	const mp4 = "\x00\x00\x00\x18ftypmp42\x00\x00\x00\x00mp42isom"
	video, err := s.Files.Upload(t.Context(), action.Request{Actor: s.Member}, "turn.mp4", strings.NewReader(mp4))
	if err != nil {
		t.Fatal(err)
	}
	s.Client(s.Member).Submit(s.page, url.Values{"_do": {"add_sample_photos"}, "assets": {video.Result.ID}})
	colleague, path := s.Client(s.Designer), video.Result.Path(asset.Original)
	if !strings.Contains(colleague.Open(s.page).Body, `<video src="`+path) || colleague.Open(s.URL+path).Body != mp4 {
		t.Error("a colleague cannot play the video")
	}

	sent := s.Upload(s.Buyer, "factory.mp4", []byte(mp4+"more"))
	backendtest.Do(s.Studio, s.Buyer, factory.SendPhotos, factory.PhotosInput{
		AnswerInput: factory.AnswerInput{Task: "S-1"}, Assets: []string{sent.ID},
	})
	unfolded, _, _ := strings.Cut(colleague.Open(s.page).Body, "<details")
	if !strings.Contains(unfolded, `<video src="`+sent.Path(asset.Original)) {
		t.Error("the factory's video is not beside the photos")
	}
}

func TestAFactorysPricesAndContactsStayOffTheSamplePages(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	project := product.Input{Project: s.task.Project}
	raised := s.raise(revision.RecordInput{Text: "耳朵太长"})
	backendtest.Do(s.Studio, s.Owner, revision.Send, s.task)
	backendtest.Do(s.Studio, s.Buyer, quote.Record, product.QuoteInput{
		Input: project, Factory: "东莞一厂", Prices: product.Prices{SampleFee: "731.59"}, QuoteTerms: product.QuoteTerms{Payment: "机密条款"},
	})
	backendtest.Do(s.Studio, s.Buyer, factory.AnswerRevision, factory.AnswerRevisionInput{
		AnswerInput: factory.AnswerInput{Task: "S-1"}, Revision: raised.Revision,
		Answer: product.AnswerCostsMore, ExtraFee: "731.59", Note: "机密加价",
	})
	backendtest.Do(s.Studio, s.Buyer, factory.Save, factory.SaveInput{
		Factory: product.Factory{Name: "东莞一厂", Contact: "机密联系人", Phone: "机密电话"},
	})

	if body := s.Client(s.Buyer).Open(s.page + "?revision=F-1").Body; !strings.Contains(body, "731.59") || !strings.Contains(body, "机密加价") {
		t.Error("the buyer does not see what the factory asks for")
	}
	owner := s.Client(s.Owner)
	for _, address := range []string{s.page + "?revision=F-1", s.page + "?task=2", s.Link(link.ModelBrief, project.Project)} {
		if body := owner.Open(address).Body; strings.Contains(body, "731.59") || strings.Contains(body, "机密") {
			t.Errorf("the owner sees a hidden field:\n%s", body)
		}
	}
}

func TestTheSamplePagesOpenAtEveryStageAndOfferOnlyWhatIsAllowed(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	member, owner := site.Client(site.Member), site.Client(site.Owner)
	for _, stage := range flow.Stages() {
		project := site.ProjectAt(stage.Label(), stage)
		for _, page := range []link.Page{link.SampleFeedback, link.ModelBrief} {
			address := site.Link(page, project)
			for _, query := range []string{"", "?task=9&round=9&view=model&delivery=9", "?view=print&version=9", "?view=versions"} {
				if got := owner.Open(address + query); got.Status != 200 {
					t.Errorf("%s%s at %s answers %d", page, query, stage, got.Status)
				}
			}
			body := member.Open(address).Body
			for _, def := range []*action.Definition{
				sample.Pass.Definition, sample.CreateTask.Definition, brief.Write.Definition, revision.Record.Definition,
			} {
				want := def == revision.Record.Definition && page == link.SampleFeedback && stage == flow.Sampling
				if got := strings.Contains(body, `value="`+def.Name+`"`); got != want {
					t.Errorf("%s at %s offers a member %s: %t", page, stage, def.Name, got)
				}
			}
		}
	}
}

func TestAPassIsUndoneAndARoundIsDatedAndKeptForANewBriefOnThePage(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	s := site.Studio
	project := product.Input{Project: s.ProjectAt("醒狮", flow.Sampling)}
	task := product.TaskInput{Project: project.Project}
	backendtest.Do(s, s.Owner, sample.Pass, sample.NextRoundInput{TaskInput: task})
	backendtest.Do(s, s.Owner, sample.OpenRound, sample.NextRoundInput{TaskInput: task})
	backendtest.Do(s, s.Owner, brief.Write, brief.WriteInput{Input: project, BriefSpec: product.BriefSpec{Size: "110 mm"}})
	backendtest.Do(s, s.Owner, brief.Confirm, project)

	tab := site.Tab(s.Owner, webtest.Phone)
	tab.Open(site.Link(link.SampleFeedback, project.Project))
	tab.Click("这一轮仍然符合新版")
	tab.Check("sample-new-brief")
	tab.Fill("沿用的理由", "已通知工厂")
	tab.Click("沿用到 v2")
	tab.Fill("哪天交样", "2027-02-01")
	tab.Click("定下交期")
	tab.Sees("交期 2月1日")
	tab.Click("样品到了")
	for _, click := range []string{"通过", "确认通过", "这一轮的记录", "第 2 轮通过错了？", "撤销通过"} {
		tab.Click(click)
	}
	tab.Sees("撤销了", "已收样")
	tab.Click("这一轮的记录")
	tab.Sees("按需求单 v1，沿用到 v2")

	backendtest.Do(s, s.Owner, sample.Pass, sample.NextRoundInput{TaskInput: task})
	backendtest.Do(s, s.Owner, approval.Submit, approval.SubmitInput{TaskInput: task})
	tab.Open(site.Link(link.ApprovalReview, project.Project))
	tab.Sees("样品是按需求单 v1 下单的", "沿用到 v2：已通知工厂", "100 mm", "110 mm")
}
