package web_test

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/team"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestBoardShowsWhoHasTheBallAndKeepsUp(t *testing.T) {
	t.Parallel()
	webtest.EachScreen(t, func(t *testing.T, screen webtest.Screen) {
		s := webtest.NewSite(t, backend.Config{})
		tab := s.Tab(s.Owner, screen)
		tab.Open(s.Link(link.ProgressBoard, ""))
		tab.Sees("还没有项目")
		tab.Check("board-empty")

		s.ProjectAt("醒狮盲盒", flow.Sampling)
		drawn := concept.AddInput{Assets: []string{s.Picture(s.Owner).ID}, AIMade: new(true)}
		drawn.Project = s.ProjectAt("锦鲤冰箱贴", flow.Collecting)
		backendtest.Do(s.Studio, s.Owner, concept.Add, drawn)
		s.ProjectAt("兔爷摆件", flow.Approved)
		s.Skip(18 * 24 * time.Hour)
		tab.Open(s.Link(link.ProgressBoard, ""))
		tab.Sees("东莞一厂 逾期 2 天，等催样", "在工厂手上 18 天", "等选定方案", "AI 生成")
		tab.Check("board")
		s.ProjectAt("<b>灯笼</b>", flow.Collecting)
		tab.Sees("<b>灯笼</b>")

		tab.Click("已逾期")
		tab.Sees("共 1 个项目", "醒狮盲盒")
		tab.Click("筛选")
		tab.Fill("在等谁", "在等审批人")
		tab.Click("按这些条件看")
		tab.Sees("没有符合条件的项目")
		tab.Click("统计")
		tab.Sees("50% 准时", "平均迟 2.0 天")
		tab.Check("board-statistics")

		tab.Click("项目", ".tabs")
		tab.Click("醒狮盲盒")
		tab.Sees("时间线", "已立项", "第 1 轮样品，制作中")
		tab.Click("方案图 2")
		tab.Wait("the concepts' page", `document.title.includes("AI 图筛选")`)
	})
}

func TestProjectIsEnteredMidwayAndManagedFromItsHub(t *testing.T) {
	t.Parallel()
	webtest.EachScreen(t, func(t *testing.T, screen webtest.Screen) {
		s := webtest.NewSite(t, backend.Config{})
		tab := s.Tab(s.Owner, screen)
		tab.Open(s.Link(link.ProgressBoard, "") + "?view=new")
		tab.Fill("项目名", "石狮", "#carry-in")
		tab.Click("打样中")
		tab.Upload("上传方案图", "石狮.png", s.PNG())
		tab.Click("录入", "#carry-in")
		tab.Sees("要指明工厂，请补上")
		tab.Check("board-new")
		tab.Fill("打样的工厂", "潮州二厂")
		tab.Click("录入", "#carry-in")
		tab.Click("打开项目")
		tab.Sees("石狮 P-1", "等定 潮州二厂 的交期", "方案图 1")

		tab.Click("管理项目")
		tab.Click("修改名称")
		tab.Fill("项目名", "石狮镇纸")
		tab.Fill("计划上市日期", "2027-05-01")
		tab.Click("保存")
		tab.Sees("石狮镇纸 P-1", "5月1日")
		tab.Click("管理项目")
		tab.Click("调整成员")
		tab.Click("建模师")
		tab.Check("board-project")
		tab.Click("保存成员")
		tab.Sees("建模师 加入了项目")

		tab.Click("管理项目")
		tab.Click("暂停项目")
		tab.Fill("暂停的原因", "春节")
		tab.Click("暂停")
		tab.Click("恢复项目")
		tab.Click("恢复")
		tab.Click("管理项目")
		tab.Click("退回到前面的阶段")
		tab.Click("建模中")
		tab.Fill("退回的原因", "头太小")
		tab.Click("退回")
		tab.Click("确认")
		tab.Sees("退回重做（头太小）", "等确认建模需求单", "暂停了项目（春节）")
		tab.Click("管理项目")
		tab.Click("取消项目")
		tab.Click("取消这个项目")
		tab.Click("确认")
		tab.Sees("取消了项目")
		if got := s.Status("P-1"); got.Stage != flow.Cancelled {
			t.Errorf("the project is at %s", got.Stage)
		}
	})
}

func TestBoardShowsAMemberNoPriceAndNoPrivateProject(t *testing.T) {
	t.Parallel()
	s := webtest.NewSite(t, backend.Config{})
	open := product.Input{Project: s.ProjectAt("醒狮", flow.Sampling)}
	offer := product.QuoteInput{Input: open, Factory: "东莞一厂", Prices: product.Prices{SampleFee: "7391.37"}}
	backendtest.Do(s.Studio, s.Buyer, quote.Record, offer)
	secret := project.StartAtInput{CreateInput: project.CreateInput{Title: "机密标记", Private: true, Launch: "2027-06-01"}, Stage: flow.Sampling}
	secret.Factory = "东莞二厂"
	backendtest.Do(s.Studio, s.Owner, project.StartAt, secret)

	board := s.Link(link.ProgressBoard, "")
	everything := func(client *webtest.Client) (all string) {
		for _, view := range []string{
			"", "?stage=sampling", "?view=statistics", "?project=P-1", "?project=P-2",
			"?view=timeline", "?view=factories&factory=东莞一厂", "?view=factories&factory=东莞二厂", "?q=东莞二厂",
		} {
			all += client.Open(board + view).Body
		}
		return all
	}
	member, manager := everything(s.Client(s.Member)), everything(s.Client(s.Manager))
	for _, marker := range []string{"7,391.37", "机密标记", "取消项目", "报价与工厂"} {
		if strings.Contains(member, marker) || !strings.Contains(manager, marker) {
			t.Errorf("%s must be shown to the manager alone", marker)
		}
	}
}

func TestBoardPagesAndExportsEveryProjectWithoutScript(t *testing.T) {
	t.Parallel()
	s := webtest.NewSite(t, backend.Config{})
	client, board := s.Client(s.Owner), s.Link(link.ProgressBoard, "")
	const title = `=SUM(1,2) "狮"`
	start := url.Values{"_form": {"start"}, "_do": {project.Create.Name}, "title": {title}}
	expectPage(t, client.Submit(board+"?view=new", start), 200, "打开项目")
	for range 100 {
		s.ProjectAt("灯笼", flow.Collecting)
	}
	expectPage(t, client.Open(board), 200, "共 101 个", "第 1 / 4 页")
	expectPage(t, client.Open(board+"?stage=collecting&from=90"), 200, "第 4 / 4 页", "SUM")

	if rows := exportedRows(t, client.Open(board+"/export?stage=collecting&from=96")); len(rows) != 102 || rows[101][1] != title {
		t.Errorf("the export holds %q", rows)
	}
}

func TestTheBoardNamesTheApproverAndLeadsToLaunchesAndFactories(t *testing.T) {
	t.Parallel()
	webtest.EachScreen(t, func(t *testing.T, screen webtest.Screen) {
		s := webtest.NewSite(t, backend.Config{})
		tab, board := s.Tab(s.Buyer, screen), s.Link(link.ProgressBoard, "")
		tab.Open(board + "?view=timeline")
		tab.Sees("还没有定下上市日期的项目")
		tab.Click("工厂")
		tab.Sees("还没有工厂")

		lion, koi := s.ProjectAt("醒狮", flow.Sampling), s.ProjectAt("锦鲤", flow.Concept)
		s.ProjectAt("貔貅", flow.Approval)
		s.ProjectAt("灯笼", flow.Collecting)
		for code, launch := range map[string]string{lion: "2027-05-01", koi: "2027-02-10"} {
			backendtest.Do(s.Studio, s.Owner, project.Update, project.UpdateInput{Input: product.Input{Project: code}, Launch: &launch})
		}
		const longName = "东莞市金石塑胶制品有限公司第二分厂"
		for _, maker := range []string{"东莞一厂", longName, "汕头二厂"} {
			prices := product.Prices{MouldFee: "12000", UnitPrice: "16.5"}
			backendtest.Do(s.Studio, s.Buyer, quote.Record, product.QuoteInput{Input: product.Input{Project: lion}, Factory: maker, Prices: prices})
		}
		backendtest.Do(s.Studio, s.Admin, team.UpdateUser, team.UpdateUserInput{User: s.Approver.Name, Name: "终审人"})
		tab.Click("项目", ".tabs")
		tab.Sees("今天轮到终审人")
		tab.Click("排期")
		tab.Sees("2027 年 2 月 锦鲤", "2027 年 5 月 醒狮", "还有 2 个进行中的项目没有上市日期")
		tab.Check("board-timeline")
		tab.Click("工厂")
		tab.Sees(longName)
		tab.Check("board-factories")
		tab.Click("东莞一厂")
		tab.Sees("准时率 100%", "第 1 轮样品，制作中", "模具费 ¥12,000")
		tab.Check("board-factory")
		tab.Open(s.Link(link.Quotes, lion))
		tab.Check("three-quotes")
	})
}
