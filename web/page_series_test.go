package web_test

import (
	"archive/zip"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/figure"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestASeriesIsJudgedSignedPaidAndPackedOnThePages(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	s := site.Studio
	in, task := lionInSampling(site)
	backendtest.Do(s, s.Owner, project.Update, project.UpdateInput{Input: in, Kind: new(route.Figure)})
	for i, name := range []string{"鼓手", "采青"} {
		backendtest.Do(s, s.Owner, figure.Add, figure.AddInput{Input: in, Name: name})
		backendtest.Do(s, s.Owner, concept.Select, concept.SelectInput{Input: concept.Input{Concept: fmt.Sprint("C-", i+1)}, Figure: name})
	}
	backendtest.Do(s, s.Buyer, quote.Record, product.QuoteInput{
		Input: in, Factory: "东莞一厂", Prices: product.Prices{MouldFee: "8.4万", UnitPrice: "11.8"},
	})
	backendtest.Do(s, s.Owner, revision.Waive, revision.WaiveInput{Input: pinnedFlaw(site, task, "底座有缩水"), Reason: "老板说能省两万"})
	backendtest.Do(s, s.Owner, sample.Receive, sample.ReceiveInput{TaskInput: task, Assets: []string{s.Picture(s.Owner).ID}})

	admin := site.Tab(s.Admin, webtest.Phone)
	admin.Open(site.Link(link.ProgressBoard, in.Project))
	admin.Click("管理项目")
	admin.Click("加一款（系列产品）")
	admin.Fill("款名", "金狮")
	admin.Click("是隐藏款")
	admin.Click("加上这一款")
	admin.Sees("0/3 款通过", "金狮（隐藏款）")
	admin.Click("记一条备注")
	admin.Fill("备注（项目里的人都看得到，工厂看不到）", "<b>展会</b>前要有样")
	admin.Click("记下")
	admin.Sees("备注：<b>展会</b>前要有样")
	admin.Check("series-hub")

	admin.Open(site.Link(link.SampleFeedback, in.Project))
	admin.Click("通过")
	admin.Click("鼓手通过")
	admin.Sees("鼓手 已通过")
	admin.Check("series-round")
	backendtest.Do(s, s.Owner, sample.Reject, sample.RejectInput{NextRoundInput: sample.NextRoundInput{TaskInput: task}})
	admin.Open(linkForFactory(site, task).URL)
	admin.Sees("采青、金狮（隐藏款）")
	admin.Check("series-factory")
	measureAndPass(site, task, "高 100 mm")

	signOffs := site.Link(link.SignOffs, in.Project)
	admin.Open(signOffs)
	admin.Click("申请开模签核")
	admin.Fill("金额（元，可不填）", "8万", "#mould")
	admin.Click("提交申请", "#mould")
	admin.Click("确认")
	admin.Click("这次不需要", "#safety")
	admin.Fill("免签的原因（最终审批人会看到）", "只卖给成人", "#safety")
	admin.Click("免签", "#safety")
	admin.Click("确认")
	admin.Sees("已免签")
	approver := site.Tab(s.Approver, webtest.Phone)
	approver.Open(signOffs)
	approver.Sees("¥80,000", "当时报的模具费是 ¥84,000")
	approver.Check("sign-offs")
	approver.Click("通过")
	approver.Click("通过开模签核")
	approver.Click("确认")
	approver.Sees("审批人 已通过")

	admin.Open(site.Link(link.Quotes, in.Project))
	admin.Click("记一笔付款")
	admin.Fill("付给谁", "东莞一厂")
	admin.Fill("金额（元）", "4万")
	admin.Fill("用途", "模具定金")
	admin.Click("记下这笔付款")
	admin.Sees("签核 ¥80,000，已付 ¥40,000，还欠 ¥40,000")
	admin.Check("payments")
	admin.Open(site.Link(link.ProgressBoard, "") + "?view=statistics")
	admin.Sees("一共花了 ¥40,000")
	admin.Check("spending")

	backendtest.Do(s, s.Owner, approval.Submit, approval.SubmitInput{TaskInput: task})
	review := site.Link(link.ApprovalReview, in.Project)
	approver.Open(review)
	approver.Sees("全部 3 款", "原因：只卖给成人", "每件超出目标 ¥14.80")
	approver.Check("series-approval")
	backendtest.Do(s, s.Approver, approval.Approve, approval.ApproveInput{Input: in})
	approver.Open(review)
	approver.Click("签样资料")
	approver.Sees("签样：第 1 轮", "签样：第 2 轮", "底座有缩水")
	approver.Check("pack")
	checkPackIsForAFactory(t, approver.Text(), site.Client(s.Approver).Open(review+"/export").Body)
}

func checkPackIsForAFactory(t *testing.T, page, download string) {
	archive, err := zip.NewReader(strings.NewReader(download), int64(len(download)))
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, file := range archive.File {
		names = append(names, path.Base(path.Dir(file.Name)))
	}
	if got := strings.Join(slices.Compact(names[1:]), " "); got != "签样照片 方案图 让步接收" {
		t.Errorf("the pack's folders are %s", got)
	}
	records, err := archive.File[0].Open()
	if err != nil {
		t.Fatal(err)
	}
	workbook, err := excelize.OpenReader(records)
	if err != nil {
		t.Fatal(err)
	}
	var cells string
	for _, name := range workbook.GetSheetList() {
		rows, _ := workbook.GetRows(name)
		cells += fmt.Sprint(rows)
	}
	for _, text := range []string{page, cells} {
		if !strings.Contains(text, "额头的火焰纹") || regexp.MustCompile(`省两万|25 元|展会|84,?000`).MatchString(text) {
			t.Errorf("the pack says %s", text)
		}
	}
}

func TestTheCalendarTakesRemindersAndDaysOff(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	tab := site.Tab(site.Manager, webtest.Phone)
	tab.Open(site.Link(link.ProgressBoard, "") + "?view=calendar")
	tab.Click("定一个提醒")
	tab.Fill("提醒什么", "催星河")
	tab.Fill("什么时候", "2027-01-05T10:00")
	tab.Click("定下提醒")
	tab.Sees("1月5日 10:00 催星河", "春节调休上班")
	tab.Click("调整放假安排")
	tab.Fill("第一天", "2027-03-08")
	tab.Click("放假", "#mark")
	tab.Click("保存安排")
	tab.Sees("工作室放假")
	tab.Check("calendar")
}

func TestTheAdminEditsARouteItsSignersAndTheFactories(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	s := site.Studio
	for _, name := range []string{"宏达", "宏达玩具"} {
		backendtest.Do(s, s.Buyer, factory.Save, factory.SaveInput{Factory: product.Factory{Name: name}})
	}
	tab := site.Tab(s.Admin, webtest.Phone)
	tab.Open(site.Link(link.Admin, "") + "?tab=rules")
	tab.Click("平面周边")
	tab.Click("安规", "#route-flat")
	tab.Fill("另外打的样品，不耽误下一轮", "", "#route-flat")
	tab.Click("保存平面周边路线")
	tab.Sees("路线已保存")
	tab.Click("开模签核")
	tab.Click("审批人", "#signers-mould")
	tab.Click("保存开模的签核人")
	tab.Sees("签核人改为")
	settings := backendtest.Do(s, s.Admin, team.GetSettings, struct{}{})
	flat := settings.Route(route.Flat)
	if fmt.Sprint(flat.SignOffs, flat.Alongside) != "[licensor safety] []" || len(settings.SignOffApprovers[route.Mould]) != 1 {
		t.Errorf("the settings are %+v", settings)
	}

	tab.Open(site.Link(link.Admin, "") + "?tab=factories")
	tab.Click("合并重复的工厂")
	tab.Fill("要并掉的", "宏达")
	tab.Fill("要保留的", "宏达玩具")
	tab.Click("合并")
	tab.Click("确认")
	tab.Click("宏达玩具")
	tab.Sees("简称 · 宏达")
	tab.Check("admin-factory")
}
