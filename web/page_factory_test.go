package web_test

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func linkForFactory(site *webtest.Site, task product.TaskInput) link.Link {
	return backendtest.Do(site.Studio, site.Buyer, invitation.CreateLink, invitation.LinkInput{TaskInput: task}).Link
}

func TestAFactoryWithNoAccountAnswersItsTask(t *testing.T) {
	t.Parallel()
	webtest.EachScreen(t, func(t *testing.T, screen webtest.Screen) {
		site := webtest.NewSite(t, backend.Config{})
		s := site.Studio
		project, task := lionInSampling(site)
		address := linkForFactory(site, task).URL
		tab := site.Tab(action.Actor{}, screen)
		tab.Open(address)
		tab.Sees("现在请答复哪天能交样", "醒狮盲盒", "额头的火焰纹", "寄到工作室前台")
		tab.Check("factory-new")

		tab.Fill("哪天能交样", "2027-01-25")
		tab.Click("确认这个日期")
		tab.Sees("请写一下原因")
		tab.Fill("请写原因", "春节前排期满了")
		tab.Click("确认这个日期")
		tab.Sees("比交期晚 5 天")
		tab.Click("报价", "#reply")
		tab.Fill("单价（元）", "18.5")
		tab.Upload("上传报价单", "报价单.pdf", []byte("%PDF-1.7"))
		tab.Click("提交报价")
		tab.Sees("提交了报价")

		pinnedFlaw(site, task, "左耳太长，缩短 2 mm")
		pinnedFlaw(site, task, "额头的金色改成电镀")
		backendtest.Do(s, s.Owner, sample.Reject, sample.RejectInput{
			NextRoundInput: sample.NextRoundInput{TaskInput: task, Due: "2027-02-01"},
		})
		tab.Open(address)
		tab.Wait("a pin on each photo", `document.querySelectorAll(".pin").length === 2`)
		tab.Click("答复这一条", "#F-1")
		tab.Click("已改", "#F-1")
		tab.Click("提交答复", "#F-1")
		tab.Sees("工厂称已改")
		tab.Click("答复这一条", "#F-2")
		tab.Click("需加钱", "#F-2")
		tab.Fill("要加多少钱", "300")
		tab.Open(address) // A call came in, and WeChat reloaded the page.
		tab.Check("factory-revisions")
		tab.Click("提交答复", "#F-2")
		tab.Sees("¥300")
		tab.Click("生成长图")
		tab.Wait("the long picture", `document.querySelector(".long-picture img")?.naturalHeight > 0`)

		tab.Click("寄出前的照片或视频")
		tab.Upload("拍照或从相册选", "正面.png", s.PNG())
		tab.Click("发送照片")
		tab.Fill("快递公司和单号", "顺丰 SF100")
		tab.Click("样品已寄出")
		tab.Click("答复记录")
		tab.Check("factory-answered")

		buyer := site.Tab(s.Buyer, screen)
		buyer.Open(site.Link(link.Quotes, project.Project))
		buyer.Click("工厂的链接")
		buyer.Click("看看工厂会看到什么")
		buyer.Sees("左耳太长", "寄到工作室前台")
		buyer.Check("factory-task-preview")

		var kinds []product.AnswerKind
		for _, answer := range backendtest.Do(s, s.Buyer, factory.ListAnswers, project).Items {
			kinds = append(kinds, answer.Kind)
		}
		if want := []product.AnswerKind{"promised", "quoted", "fixed", "costs_more", "photos", "shipped"}; !slices.Equal(kinds, want) {
			t.Errorf("the studio has %v, want %v", kinds, want)
		}
		if quote := s.Status(project.Project).Quotes[0]; quote.UnitPrice != "18.50" || len(quote.Files) != 1 {
			t.Errorf("got %+v", quote)
		}
	})
}

func TestAFactoryFindsNothingOfTheStudiosOnItsPageOrInItsFiles(t *testing.T) {
	t.Parallel()
	const marker = "MARKER"
	site := webtest.NewSite(t, backend.Config{})
	s := site.Studio
	project := product.Input{Project: s.ProjectAt("醒狮", flow.Sampling)}
	task := product.TaskInput{Task: "S-1"}
	backendtest.Do(s, s.Owner, brief.Write, brief.WriteInput{
		Input: project, BriefSpec: product.BriefSpec{TargetCost: marker, Modeler: marker},
	})
	backendtest.Do(s, s.Owner, brief.Confirm, project)
	backendtest.Do(s, s.Owner, modeling.Remark, modeling.RemarkInput{
		Input: project, Text: marker, Assets: []string{s.Picture(s.Owner).ID},
	})
	rival := product.TaskInput{Task: backendtest.Do(s, s.Buyer, sample.CreateTask, sample.CreateTaskInput{
		Input: project, Factory: marker, Due: "2027-01-20", Note: marker,
	}).ID}
	pinnedFlaw(site, rival, marker)
	backendtest.Do(s, s.Owner, revision.Send, rival)
	backendtest.Do(s, s.Buyer, factory.SendPhotos, factory.PhotosInput{
		AnswerInput: factory.AnswerInput{Task: rival.Task}, Note: marker, Assets: []string{s.Picture(s.Buyer).ID},
	})
	backendtest.Do(s, s.Buyer, factory.SubmitQuote, factory.QuoteInput{
		AnswerInput: factory.AnswerInput{Task: task.Task}, QuoteTerms: product.QuoteTerms{Payment: marker},
		Assets: []string{s.Picture(s.Buyer).ID},
	})

	photo := s.Picture(s.Owner).ID
	sent := backendtest.Do(s, s.Owner, revision.Record, revision.RecordInput{
		TaskInput: task, Text: "底座有缩水", RevisionDetails: product.RevisionDetails{Cause: marker}, Assets: []string{photo},
	})
	backendtest.Do(s, s.Owner, revision.Send, task)
	backendtest.Do(s, s.Owner, revision.Waive, revision.WaiveInput{
		Input: revision.Input{Revision: sent.ID}, Reason: marker,
	})
	backendtest.Do(s, s.Owner, sample.Pass, sample.NextRoundInput{TaskInput: task})
	backendtest.Do(s, s.Owner, sample.OpenRound, sample.NextRoundInput{TaskInput: task})
	backendtest.Do(s, s.Owner, sample.Pass, sample.NextRoundInput{TaskInput: task})
	backendtest.Do(s, s.Owner, approval.Submit, approval.SubmitInput{TaskInput: task, Note: marker})
	backendtest.Do(s, s.Approver, approval.Reject, approval.RejectInput{
		ReturnInput: product.ReturnInput{Input: project, Stage: flow.Sampling, Reason: "红色偏暗"}, Comment: marker,
	})
	pinnedFlaw(site, task, marker)
	backendtest.Do(s, s.Owner, brief.Write, brief.WriteInput{Input: project, BriefSpec: product.BriefSpec{Size: marker}})

	guestLink, stranger := linkForFactory(site, task), site.Client(action.Actor{})
	page := stranger.Open(guestLink.URL)
	if !strings.Contains(page.Body, "红色偏暗") || !strings.Contains(page.Body, "底座有缩水") || strings.Contains(page.Body, marker) {
		t.Errorf("the page lacks a sent revision, or holds the marker:\n%s", page.Body)
	}
	var served []string
	for n := 1; n <= 20; n++ {
		path := fmt.Sprintf("/files/A-%d/original", n)
		if stranger.Open(site.URL+path).Status == http.StatusOK {
			t.Errorf("%s is served without the link", path)
		}
		if file := stranger.Open(guestLink.URL + path); file.Status == http.StatusOK {
			served = append(served, fmt.Sprintf("A-%d %s", n, file.Header.Get("Content-Type")))
		}
	}
	if want := []string{"A-1 image/jpeg", photo + " image/jpeg"}; !slices.Equal(served, want) {
		t.Errorf("the link serves %v, want the previews of the chosen concept and the sent photo: %v", served, want)
	}
	elsewhere := url.Values{"_do": {link.Create.Name}, "page": {string(link.Quotes)}, "subject": {project.Project}}
	if got := stranger.Submit(guestLink.URL, elsewhere); got.Status != http.StatusUnauthorized {
		t.Errorf("asking for another page: got %d", got.Status)
	}
}

func TestARevokedGuestLinkServesNothingButGivesBackWhatWasTyped(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	_, task := lionInSampling(site)
	guestLink, stranger := linkForFactory(site, task), site.Client(action.Actor{})
	backendtest.Do(site.Studio, site.Buyer, link.Revoke, link.Input{Link: guestLink.ID})
	typed := url.Values{"_do": {factory.Ship.Name}, "task": {task.Task}, "tracking": {"顺丰 SF100"}, "_text": {"tracking"}}
	if got := stranger.Submit(guestLink.URL, typed); got.Status != http.StatusForbidden || !strings.Contains(got.Body, "顺丰 SF100") {
		t.Errorf("sending a form: got %d\n%s", got.Status, got.Body)
	}
	for what, got := range map[string]webtest.Response{
		"a file":    stranger.Open(guestLink.URL + "/files/A-1/preview"),
		"an upload": stranger.Send(http.MethodPost, guestLink.URL+"/upload?name=a.stl", nil, strings.NewReader("solid")),
	} {
		if got.Status != http.StatusForbidden {
			t.Errorf("%s: got %d", what, got.Status)
		}
	}
}
