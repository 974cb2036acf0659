package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

// demo is a running demo with its sample studio. The machine's commands are aimed at that studio.
type demo struct {
	*machine

	server *process
	token  string
}

func (m *machine) startDemo() demo {
	m.env = append(m.env, "LINGXI_RATE_LIMIT=0")
	server := m.start("demo")
	m.env = append(m.env, "LINGXI_DATA=storage/data/demo")
	return demo{m, server, m.run("token", "create", "管理员")}
}

func (d demo) projects() string {
	return string(d.server.do(actionRequest(d.token, "list_projects", "{}")).body)
}

func TestANewDemoHasASampleStudioAndAnOldOneIsLeftAlone(t *testing.T) {
	t.Parallel()
	d := newMachine(t).startDemo()
	expect(t, d.projects(), "共 8 个项目", `"collecting"`, `"concept"`, `"modeling"`, `"sampling"`, `"approval"`, `"approved"`, `"days_late":9`)
	expect(t, d.run("doctor", "--deep"), "ok    every project")

	m := newMachine(t)
	m.start("demo", "--empty").stop()
	expect(t, m.startDemo().projects(), "共 0 个项目")
}

func TestEachRolesFirstSuggestionsAreUnderstood(t *testing.T) {
	t.Parallel()
	d := newMachine(t).startDemo()
	p := &person{Tab: webtest.NewTab(t, webtest.Phone), t: t, demoURL: d.server.url}
	for _, c := range []struct{ role, suggestion, reply string }{
		{"设计师", "打开月兔夜灯的样品反馈", "打开样品反馈页"},
		{"设计师", "看看招财猫的方案图", "AI 图筛选页"},
		{"设计师", "看看熊猫茶宠的模型", "P-6 熊猫茶宠"},
		{"设计师", "给云朵小熊出几版 AI 图", "AI 图出好了"},
		{"设计师", "看看云朵小熊的方案图", "AI 图筛选页"},
		{"采购", "醒狮到哪一步了", "逾期"},
		{"采购", "月兔夜灯比价", "星河工艺"},
		{"采购", "庙会盲盒的样品到了", "收到"},
		{"审批人", "打开雪人冰箱贴的审批", "打开最终审批页"},
		{"主管", "哪些项目逾期了", "醒狮手办"},
		{"主管", "一共花了多少钱", "¥6,800"},
	} {
		p.become(c.role)
		p.Click(c.suggestion, "#suggestions")
		p.Click("发送")
		p.Wait("the answer to "+c.suggestion, fmt.Sprintf(`(() => {
			const all = [...document.getElementById("messages").children];
			const asked = all.findLastIndex((m) => !m.matches(".bot") && m.innerText.includes(%q));
			return asked >= 0 && all.slice(asked + 1).some((m) => m.innerText.includes(%q));
		})()`, c.suggestion, c.reply))
	}
	p.Open(webtest.Eval[string](p.Tab, `document.getElementById("guest").href`))
	p.Sees("月兔夜灯", "身体的颜色发灰")
}

func TestTheChatOnADeskHasItsPageBesideItAndOutlastsARestart(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	server := m.start("demo", "--empty")
	p := &person{Tab: webtest.NewTab(t, webtest.Desk), t: t, demoURL: server.url}
	p.become("设计师")
	p.Wait("a page beside the chat", `document.getElementById("page").offsetWidth > 600`)
	server.stop()
	p.Wait("a word on the lost connection", `!document.getElementById("status").hidden`)
	m.env = append(m.env, "LINGXI_ADDR="+strings.TrimPrefix(server.url, "http://"))
	m.start("demo")
	p.Wait("the connection", `document.getElementById("status").hidden`)
	p.say("帮助")
	p.hears("可以这样对我说")
	p.Open("about:blank")
}
