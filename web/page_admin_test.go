package web_test

import (
	"net/http"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/handover"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestAnAdminRunsTheStudio(t *testing.T) {
	t.Parallel()
	webtest.EachScreen(t, func(t *testing.T, screen webtest.Screen) {
		site := webtest.NewSite(t, backend.Config{})
		tab := site.Tab(site.Admin, screen)
		tab.Open(site.Link(link.Admin, ""))
		for _, part := range []struct {
			name string
			do   func(*testing.T, *webtest.Site, *webtest.Tab)
		}{{"成员", editPeople}, {"设置", editRules}, {"工厂", editFactories}, {"令牌", issueAndRevokeToken}, {"链接", revokeGuestLink}, {"审计", pageAudit}} {
			tab.Click(part.name, ".tabs")
			tab.Wait("the tab "+part.name, `document.querySelector("[aria-current]").innerText === "`+part.name+`"`)
			part.do(t, site, tab)
		}
	})
}

func editPeople(t *testing.T, site *webtest.Site, tab *webtest.Tab) {
	tab.Click("添加成员")
	tab.Fill("名字", "终审人", "#add-user")
	tab.Click("审批人", "#add-user")
	tab.Click("添加", "#add-user")
	tab.Sees("添加了成员 终审人", "收不到通知")
	tab.Click("设计师", "#U-3-fold")
	tab.Click("设计师", "#U-3")
	tab.Check("admin-people")
	tab.Click("保存", "#U-3")
	tab.Sees("更新了成员 设计师")
	if actor, err := site.People.Actor(t.Context(), site.Designer.UserID); err != nil || actor.Has(action.Designer) {
		t.Errorf("with the role unticked, the designer is %+v (%v)", actor, err)
	}
}

func editRules(t *testing.T, site *webtest.Site, tab *webtest.Tab) {
	tab.Click("再加一级")
	tab.Fill("第 2 级的名称", "终审")
	tab.Click("终审人", "#level-2")
	tab.Click("允许审批自己提交的申请")
	tab.Click("保存审批链")
	tab.Sees("去掉第 2 级")
	tab.Check("admin-rules")
	tab.Click("去掉第 1 级")
	tab.Click("保存审批链")
	tab.Fill("通过后接着打下一种", "灰模，彩样、")
	tab.Fill("通过后可以提交审批", "封样")
	tab.Click("保存样品类型")
	tab.Fill("免打扰从", "00:00")
	tab.Click("保存通知时间")
	tab.Fill("每天最多几张", "0")
	tab.Click("保存出图额度")
	got := backendtest.Do(site.Studio, site.Admin, team.GetSettings, struct{}{})
	want := got
	want.ApprovalLevels = []team.Level{{Name: "终审", Approvers: []string{"U-9"}}}
	want.SampleTypes = []team.SampleType{{Name: "灰模"}, {Name: "彩样"}, {Name: "封样", Approvable: true}}
	want.AllowSelfApproval, want.AllowSkipLevel, want.QuietFrom, want.QuietUntil, want.DailyImages = true, false, 0, 9, 0
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the settings are %+v, want %+v", got, want)
	}
}

func editFactories(t *testing.T, site *webtest.Site, tab *webtest.Tab) {
	tab.Sees("还没有工厂")
	tab.Click("添加工厂")
	tab.Fill("工厂名称", "东莞一厂")
	tab.Fill("电话或微信", "12345")
	tab.Click("添加", "#add-factory")
	tab.Click("东莞一厂")
	tab.Check("admin-factories")
	tab.Fill("电话或微信", "", ".folds")
	tab.Fill("地址", "石排镇", ".folds")
	meanwhile := factory.SaveInput{Factory: product.Factory{Name: "东莞一厂", Contact: "新的联系人"}}
	backendtest.Do(site.Studio, site.Buyer, factory.Save, meanwhile)
	tab.Click("保存")
	got := backendtest.Do(site.Studio, site.Admin, factory.List, product.Paging{}).Items[0].Factory
	if got != (product.Factory{Name: "东莞一厂", Contact: "新的联系人", Address: "石排镇"}) {
		t.Errorf("got %+v", got)
	}
}

func issueAndRevokeToken(t *testing.T, site *webtest.Site, tab *webtest.Tab) {
	tab.Sees("还没有令牌")
	tab.Click("新建令牌")
	tab.Fill("令牌的主人", "采购")
	tab.Fill("工具集", "全流程")
	tab.Click("创建令牌")
	tab.Sees("请填上助手名")
	tab.Fill("助手名", "比价助手")
	tab.Click("创建令牌")
	secret := tab.Value("令牌 T-1")
	tab.Check("admin-tokens")
	if actor, err := site.People.ByToken(t.Context(), secret); err != nil || actor.Agent != "比价助手" || !actor.Is(site.Buyer.UserID) {
		t.Errorf("the token stands for %+v (%v)", actor, err)
	}
	tab.Click("吊销 T-1")
	tab.Sees("还没有令牌")
	if _, err := site.People.ByToken(t.Context(), secret); err == nil {
		t.Error("the revoked token still works")
	}
}

func revokeGuestLink(t *testing.T, site *webtest.Site, tab *webtest.Tab) {
	tab.Sees("没有有效的链接")
	_, task := lionInSampling(site)
	guestLink := linkForFactory(site, task)
	tab.Click("也看页面链接")
	tab.Sees("免登录")
	tab.Check("admin-links")
	tab.Click("作废 " + guestLink.ID)
	if got := site.Client(action.Actor{}).Open(guestLink.URL).Status; got != http.StatusForbidden {
		t.Errorf("the revoked link answers %d", got)
	}
}

func pageAudit(_ *testing.T, site *webtest.Site, tab *webtest.Tab) {
	tab.Fill("只看一个项目或灵感", "p1")
	tab.Click("筛选")
	tab.Wait("one project's entries", `location.search.includes("p1") && !document.body.innerText.includes("添加了成员")`)
	tab.Click("作废了 S-1 的工厂链接")
	tab.Check("admin-audit")
	for range 50 {
		site.Link(link.Quotes, "P-1")
	}
	tab.Open(webtest.Eval[string](tab, "location.href"))
	tab.Click("更早的")
	tab.Sees("作废了 S-1 的工厂链接", "回到最新")
}

func TestAnAdminSeesWhatFailedAndRetriesIt(t *testing.T) {
	t.Parallel()
	webtest.EachScreen(t, func(t *testing.T, screen webtest.Screen) {
		site := webtest.NewSite(t, backend.Config{})
		tab, address := site.Tab(site.Admin, screen), site.Link(link.Admin, "")+"?tab=health"
		tab.Open(address)
		tab.Sees("没有失败的任务", "本月已调用 0 次")

		s := site.Studio
		unbound := s.Hire("没绑飞书的同事", "")
		s.ProjectAt("醒狮", flow.Collecting)
		backendtest.Do(s, s.Admin, handover.Transfer, handover.TransferInput{From: s.Owner.Name, To: unbound.Name})
		s.Jam()
		serverSays := func(text string) {
			const refetch = `fetch(location.href).then((r) => r.text()).then((page) => (window.latest = page))`
			tab.Wait(text, `(`+refetch+`, window.latest?.includes("`+text+`"))`)
		}
		serverSays("jam 1")
		serverSays("没有绑定飞书账号")
		tab.Open(address)
		tab.Check("admin-health")
		tab.Click("重试任务")
		serverSays("jam 2")
	})
}

func TestOnlyAnAdminMakesATokenAndASecondSendingMakesNone(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	address := site.Link(link.Admin, "")
	form := url.Values{"user": {site.Admin.Name}, "_nonce": {"once"}, "_form": {"new-token"}}
	admin := site.Client(site.Admin)
	for _, try := range []struct {
		client *webtest.Client
		status int
	}{{site.Client(site.Manager), http.StatusForbidden}, {admin, http.StatusOK}, {admin, http.StatusConflict}} {
		got := try.client.Submit(address+"/tokens", form)
		if got.Status != try.status || strings.Contains(got.Body, `"lx_`) != (try.status == http.StatusOK) {
			t.Errorf("got %d, want %d and a secret only with 200:\n%s", got.Status, try.status, got.Body)
		}
	}
	page := admin.Open(address + "?tab=tokens").Body
	if strings.Contains(page, `"lx_`) || !strings.Contains(page, "T-1") || strings.Contains(page, "T-2") {
		t.Errorf("the list shows a secret, or not just one token:\n%s", page)
	}
}
