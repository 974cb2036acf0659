package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestAnOwnerHandsOverAnIdeaAnswersReleasesAndCancels(t *testing.T) {
	t.Parallel()
	webtest.EachScreen(t, func(t *testing.T, screen webtest.Screen) {
		site := webtest.NewSite(t, backend.Config{})
		s := site.Studio
		s.ProjectAt("醒狮冰箱贴", flow.Collecting)
		agent, err := s.People.ByToken(t.Context(), s.Token(team.TokenInput{User: s.Owner.Name, Agent: "调研员"}))
		if err != nil {
			t.Fatal(err)
		}
		tab := site.Tab(s.Owner, screen)
		tab.Open(site.Link(link.Idea, ""))
		tab.Sees("还没有想法")
		tab.Click("新的想法")
		tab.Fill("要 Agent 做什么", "调研冰箱贴常用的材质和价位，列出三家东莞附近能做小批量的工厂")
		tab.Fill("关联项目", "貔貅")
		tab.Click("交给 Agent")
		tab.Sees("找不到名字里有「貔貅」的项目")
		tab.Fill("关联项目", "醒狮")
		tab.Click("交给 Agent")
		tab.Sees("R-1 负责人")
		backendtest.Do(s, s.Member, idea.Create, idea.CreateInput{Content: "整理今年文博会的参展名单", Shared: true})
		tab.Click("草稿")
		tab.Sees("文博会")
		tab.Click("全部")
		tab.Sees("文博会", "R-1 负责人")
		tab.Check("idea-list")

		claim := idea.AgentInput{Input: idea.Input{ID: 1}}
		backendtest.Do(s, agent, idea.Claim, claim)
		backendtest.Do(s, agent, idea.Start, claim)
		tab.Open(site.Link(link.Idea, "") + "?item=R-1")
		tab.Fill("答复或补充", "单价十元以内")
		for range 3 {
			backendtest.Do(s, agent, idea.Feedback, idea.FeedbackInput{AgentInput: claim, Content: "还在执行中。"})
		}
		backendtest.Do(s, agent, idea.Ask, idea.AskInput{AgentInput: claim, Question: "预算是多少？\n<b>锌合金</b>约 12 元，**软磁**约 3 元。"})
		tab.Sees("<b>锌合金</b>", "共 3 次", "等你答复", "P-1 醒狮冰箱贴") // Without a reload, and without losing what was typed.
		tab.Sees("元，软磁约 3 元")
		tab.Check("idea-question")
		tab.Click("发给 Agent")
		tab.Sees("单价十元以内", "等 Agent 继续")

		s.Skip(idea.LongestSilence)
		tab.Open(site.Link(link.Idea, "") + "?item=R-1")
		tab.Sees("就没有动静了")
		tab.Check("idea-silent")
		tab.Click("收回，让 Agent 重新领取")
		tab.Sees("在等 Agent 来领")
		tab.Click("不做了")
		tab.Click("取消任务")
		tab.Sees("已取消")
		if got := backendtest.Do(s, s.Owner, idea.Get, claim.Input); got.Status != idea.Cancelled || got.AgentID != "" {
			t.Errorf("the idea is %+v", got.Idea)
		}
	})
}

func TestAColleagueReadsAnIdeaOnlyOnceItIsSharedAndNeverWritesToIt(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	s := site.Studio
	backendtest.Do(s, s.Owner, idea.Create, idea.CreateInput{Content: "调研材质"})
	address := backendtest.Do(s, s.Owner, link.Create, link.CreateInput{Page: link.Idea, Project: "R-1"}).URL
	owner, colleague := site.Client(s.Owner), site.Client(s.Manager)
	if page := colleague.Open(address); page.Status != http.StatusNotFound || strings.Contains(page.Body, "调研") {
		t.Errorf("a forwarded link answers %d:\n%s", page.Status, page.Body)
	}
	owner.Submit(address, url.Values{"_do": {idea.Update.Name}, "idea_id": {"1"}, "content": {"调研价位"}})
	owner.Submit(address, url.Values{"_do": {idea.Share.Name}, "idea_id": {"1"}, "shared": {"false", "true"}})
	owner.Submit(address, url.Values{"_do": {idea.Execute.Name}, "idea_id": {"1"}})
	page := colleague.Open(address)
	if !strings.Contains(page.Body, "调研价位") || !strings.Contains(page.Body, "在等 Agent 来领") || strings.Contains(page.Body, `name="idea_id"`) {
		t.Errorf("a shared idea shows:\n%s", page.Body)
	}
	got := colleague.Submit(address, url.Values{"_do": {idea.Reply.Name}, "idea_id": {"1"}, "content": {"话"}})
	if got.Status != http.StatusForbidden {
		t.Errorf("a colleague's reply got %d", got.Status)
	}
}
