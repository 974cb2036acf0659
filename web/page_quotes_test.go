package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestABuyerComparesQuotesReissuesALinkAndAnswersForAFactory(t *testing.T) {
	t.Parallel()
	webtest.EachScreen(t, func(t *testing.T, screen webtest.Screen) {
		site := webtest.NewSite(t, backend.Config{})
		s := site.Studio
		tab := site.Tab(s.Buyer, screen)
		tab.Open(site.Link(link.Quotes, s.ProjectAt("冰箱贴", flow.Modeling)))
		tab.Sees("还没有报价", "还没有打样任务")
		tab.Check("quotes-empty")

		project, _ := lionInSampling(site)
		backendtest.Do(s, s.Buyer, sample.CreateTask, sample.CreateTaskInput{Input: project, Factory: "汕头二厂", Due: "2027-01-22", Quote: "600"})
		offers := map[string]product.Prices{"汕头二厂": {MouldFee: "30000", UnitPrice: "16"}, "义乌三厂": {SampleFee: "500"}}
		for _, factory := range []string{"汕头二厂", "义乌三厂"} {
			backendtest.Do(s, s.Buyer, quote.Record, product.QuoteInput{
				Input: project, Factory: factory, Prices: offers[factory], QuoteTerms: product.QuoteTerms{Includes: "含包装、含税，不含运费"},
			})
		}
		tab.Open(site.Link(link.Quotes, project.Project))
		tab.Click("代录一份报价")
		tab.Fill("工厂", "东莞一厂")
		tab.Fill("模具费（元）", "10,000")
		tab.Fill("单价（元）", "二十多")
		tab.Click("记录报价")
		tab.Sees("不是有效的金额")
		tab.Fill("单价（元）", "20")
		tab.Click("记录报价")
		tab.Sees("东莞一厂\n最低", "¥23.33", "¥26")
		tab.Fill("按多少件算", "10000")
		tab.Click("重新算")
		tab.Sees("汕头二厂\n最低", "¥19")
		tab.Click("修改 汕头二厂 的报价")
		tab.Fill("模具费（元）", "", "#amend-Q-2")
		tab.Click("保存修改", "#amend-Q-2")
		tab.Sees("东莞一厂\n最低", "汕头二厂\n没报模具费", "¥600")

		tab.Click("工厂的链接")
		tab.Click("生成工厂链接", "#S-1")
		first := tab.Value("的链接", "#S-1")
		tab.Click("作废或换一个", "#S-1")
		tab.Click("换一个新链接", "#S-1")
		second, stranger := tab.Value("的链接", "#S-1"), site.Client(action.Actor{})
		if old, fresh := stranger.Open(first).Status, stranger.Open(second).Status; old != http.StatusForbidden || fresh != http.StatusOK {
			t.Errorf("the old link answers %d, and the new one %d", old, fresh)
		}

		tab.Click("关闭")
		tab.Click("代录工厂的答复")
		tab.Click("答复交期", "#S-1")
		tab.Fill("哪天能交样", "2027-01-25", "#S-1")
		tab.Fill("请写原因", "春节前排期满了", "#S-1")
		tab.Click("确认这个日期", "#S-1")
		tab.Sees("采购 代录")
		tab.Check("quotes-full")
		tab.Click("同意改到 1月25日")
		tab.Click("工厂的链接")
		tab.Click("作废或换一个", "#S-1")
		tab.Click("只作废", "#S-1")
		tab.Sees("作废了 S-1 的工厂链接")
		if due := s.Status(project.Project).Tasks[0].Current().Due; due != "2027-01-25" || stranger.Open(second).Status != http.StatusForbidden {
			t.Errorf("the due date is %s, or the link still opens", due)
		}
	})
}

func TestQuotesContactsLinksAndCommentsAreOnNoPageOfThoseWithoutTheRight(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	s := site.Studio
	project, task := lionInSampling(site)
	guestLink := linkForFactory(site, task).URL
	backendtest.Do(s, s.Buyer, factory.Save, factory.SaveInput{Factory: product.Factory{Name: "东莞一厂", Phone: "MARK-PHONE"}})
	submit := func(terms string) {
		backendtest.Do(s, s.Buyer, quote.Record, product.QuoteInput{
			Input: project, Factory: "东莞一厂", Prices: product.Prices{UnitPrice: "987.65"}, QuoteTerms: product.QuoteTerms{Payment: terms},
		})
		backendtest.Do(s, s.Owner, sample.Pass, sample.NextRoundInput{TaskInput: task})
		backendtest.Do(s, s.Owner, approval.Submit, approval.SubmitInput{TaskInput: task})
	}
	submit("MARK-TERMS")
	backendtest.Do(s, s.Approver, approval.Reject, approval.RejectInput{
		ReturnInput: product.ReturnInput{Input: project, Stage: flow.Sampling, Reason: "改成电镀"}, Comment: "MARK-COMMENT",
	})
	backendtest.Do(s, s.Buyer, factory.AnswerRevision, factory.AnswerRevisionInput{
		AnswerInput: factory.AnswerInput{Task: task.Task}, Revision: "F-1", Answer: product.AnswerCostsMore, Note: "MARK-EXTRA",
	})
	backendtest.Do(s, s.Owner, revision.Resolve, revision.Input{Revision: "F-1"})
	submit("")

	approval := site.Link(link.ApprovalReview, project.Project)
	addresses := []string{approval, approval + "?number=1", site.Link(link.Quotes, project.Project), site.Link(link.Admin, "") + "?tab=audit"}
	markers := []string{"MARK-COMMENT", "987.65", "MARK-TERMS", "MARK-EXTRA", "MARK-PHONE", guestLink}
	for reader, allowed := range map[*action.Actor]int{&s.Member: 0, &s.Owner: 1, &s.Approver: 5, &s.Buyer: 6} {
		var seen strings.Builder
		client := site.Client(*reader)
		for _, address := range addresses {
			seen.WriteString(client.Open(address).Body)
		}
		for i, marker := range markers {
			if got := strings.Contains(seen.String(), marker); got != (i < allowed) {
				t.Errorf("%s sees %s: %v", reader.Name, marker, got)
			}
		}
	}
}
