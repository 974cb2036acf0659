package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

// everyScreen is each page of the sample studio, as its name, its project and its query.
var everyScreen = []string{
	"inspiration-capture", "inspiration-review", "inspiration-review - item=I-2",
	"ai-image-review P-7", "ai-image-review P-7 open=C-10&beside=C-11", "model-brief P-2", "model-brief P-6",
	"sample-feedback P-2", "sample-feedback P-3", "quotes P-2", "sign-offs P-5", "approval-review P-4", "approval-review P-1",
	"progress-board", "progress-board P-5", "progress-board - view=timeline", "progress-board - view=factories&factory=宏达玩具",
	"progress-board - view=statistics", "admin", "admin - tab=audit", "idea", "plan",
}

// Every iPhone opens the pages in WebKit. A script's error on any of them fails the test.
func TestThePagesWorkInWebKit(t *testing.T) {
	t.Parallel()
	d := newMachine(t).startDemo()
	tab := webtest.NewWebKitTab(t)
	address := func(page, project string) string {
		reply := d.server.do(actionRequest(d.token, "create_action_page_link", `{"page": %q, "project": %q}`, page, strings.Trim(project, "-")))
		return d.server.url + pathIn(string(reply.body))
	}
	guest := func(input string) string {
		return d.server.do(actionRequest(d.token, "create_guest_link", "%s", input)).Result.URL
	}
	p := &person{Tab: tab, t: t, demoURL: d.server.url}
	p.become("管理员")

	unseen := link.Pages()
	for _, screen := range everyScreen {
		parts := append(strings.Fields(screen), "", "")
		tab.Open(address(parts[0], parts[1]) + "?" + parts[2])
		tab.Sees("退出登录")
		tab.CheckLayout(screen)
		unseen = slices.DeleteFunc(unseen, func(page link.Page) bool { return string(page) == parts[0] })
	}
	if len(unseen) > 0 {
		t.Errorf("no screen shows %v", unseen)
	}
	for _, purpose := range []string{`"quote", "factory": "星河工艺"`, `"model", "name": "建模方"`, `"review", "name": "监修方"`} {
		tab.Open(guest(`{"project": "P-2", "purpose": ` + purpose + `}`))
		tab.Sees("月兔夜灯")
		tab.CheckLayout(purpose)
	}

	tab.Open(address("inspiration-capture", ""))
	tab.Upload("从相册", "醒狮.png", numberedPicture(1))
	tab.Fill("链接或一句话", "在 WebKit 里采集")
	tab.Click("放进灵感库")
	tab.Sees("已放进灵感库")
	expect(t, string(d.server.do(actionRequest(d.token, "search_inspirations", `{"query": "WebKit"}`)).body), "醒狮.png")

	tab.Open(address("sample-feedback", "P-2"))
	tab.ClickAt(webtest.Eval[[2]float64](tab, `(box => [box.x + box.width / 4, box.y + box.height / 4])(
		document.querySelector(".own .slide.current img").getBoundingClientRect())`))
	tab.Fill("哪里不对", "耳根有毛边")
	tab.Click("添加意见")
	tab.Sees("耳根有毛边")
	status := string(d.server.do(actionRequest(d.token, "get_product_project_status", `{"project": "P-2"}`)).body)
	if !regexp.MustCompile(`耳根有毛边.*?"pin":\{[^}]*"x":0\.2[45]\d*,"y":0\.2[45]`).MatchString(status) {
		t.Errorf("the pin is not a quarter of the way in: %s", status)
	}

	tab.Open(guest(`{"project": "P-2"}`))
	tab.Click("答复这一条", "#F-2")
	tab.Click("已改", "#F-2")
	tab.Click("提交答复", "#F-2")
	tab.Wait("the answer", `document.getElementById("F-2").innerText.includes("工厂称已改")`)
	tab.Click("生成长图")
	tab.Wait("the long picture", `document.querySelector(".long-picture img")?.naturalHeight > 1000`)
}
