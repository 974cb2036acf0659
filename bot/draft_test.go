package bot_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
)

func TestChatBecomesAnInspirationThenDirectionsThenAPrompt(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner, talk := s.direct(s.Owner), s.group(s.Designer)[0]
	owner.replyTo(owner.Forward(talk.Say("想做个会点头的熊猫摆件"), talk.Say("国潮风，陶瓷的")), "[整理成灵感]")
	drafted := owner.say("把这段聊天整理成灵感", "灵感草稿", "按模板", "你的原话", "国潮风，陶瓷的")
	equal(t, "inspirations before it is accepted", s.inspirations().Total, 0)
	captured := owner.press(drafted, "采纳并采集灵感", "I-1", "[撤销]")

	owner.await(captured, "想三个设计方向", "设计方向草稿", "第 3 条", "[用第 1 条]")
	owner.say("选第二个", "P-1", "已立项")
	equal(t, "it has the second direction", strings.HasPrefix(s.Status("P-1").Description, "Q 版"), true)
	owner.say("写个出图提示词，要红金配色", "出图提示词草稿", "红金配色")
	equal(t, "generations before it is accepted", len(s.Status("P-1").Generations), 0)
	owner.say("用这个提示词出图", "出图描述", "红金配色")
	equal(t, "stage", s.Status("P-1").Stage, flow.Concept)
}

func TestAPictureIsDescribedOnceItIsAnInspiration(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)
	owner.say("描述一下这张图", "请先把图发给我")
	offered := owner.replyTo(owner.Post("描述一下这张图", s.PNG()))
	equal(t, "inspirations", s.inspirations().Total, 0)
	owner.await(offered, "放进灵感库并描述", "I-1", "图片描述草稿", "只统计了颜色")
	owner.say("描述一下I-1的图", "图片描述草稿")
}

func TestWhatIsSaidOfABriefBecomesItsDraft(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮", flow.Concept)
	owner := s.direct(s.Owner)
	asked := owner.say("p1起草需求单：树脂，高8厘米，2027-02-15交", "用哪一张")
	owner.await(asked, "第 2 张", "选定了第 2 张", "建模需求草稿", "树脂", "你的原话")
	equal(t, "briefs before it is accepted", len(s.Status("P-1").Briefs), 0)
	owner.say("好的", "[确认需求单]")
	brief := s.Status("P-1").Briefs[0]
	equal(t, "brief", brief.Material+" "+brief.Size+" "+brief.Due, "树脂 高8厘米 2027-02-15")
}

func TestRamblingFeedbackBecomesSeparateRevisions(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮", flow.Sampling)
	owner := s.direct(s.Owner)
	revisions := func() []product.Revision { return s.Status("P-1").Tasks[0].Revisions }
	const said = "我刚看了一下，耳朵太长了要改短一点，然后颜色也偏深，还有底座有点不稳"

	listed := owner.replyTo(owner.Post("样品反馈："+said, s.PNG()), "这 3 件事", "颜色也偏深", "按原话记成一条")
	equal(t, "revisions before the press", len(revisions()), 0)
	owner.press(listed, "全部照办", "F-1", "F-3")
	equal(t, "photos", len(revisions()[2].Photos), 1)

	owner.say("帮我整理一下反馈", "哪段话")
	owner.press(owner.say("尾巴歪了，眼睛太小"), "按原话记成一条", "F-4")
	equal(t, "text", revisions()[3].Text, "尾巴歪了，眼睛太小")
	owner.say("1. 嘴巴太红\n2. 鼻子歪了", "修改意见：嘴巴太红", "修改意见：鼻子歪了")
	owner.press(owner.say("整理一下修改意见：嘴巴太红，鼻子歪了", "修改意见草稿"), "采纳这 2 条", "F-5", "F-6")
}

func TestAnApprovalSummaryShowsPricesOnlyInPrivateAndSubmitsAfterConfirmation(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮", flow.Sampling)
	offer := product.QuoteInput{Input: product.Input{Project: "P-1"}, Factory: "东莞一厂", Prices: product.Prices{SampleFee: "8765"}}
	backendtest.Do(s.Studio, s.Buyer, quote.Record, offer)
	s.direct(s.Buyer).say("写个审批摘要", "审批摘要草稿", "¥8,765", "还没有通过")
	s.group(s.Buyer)[0].say("@Hermes 写个审批摘要", "审批摘要草稿", "!,765", "!8765")

	owner := s.direct(s.Owner)
	owner.say("样品到了")
	drafted := owner.await(owner.say("这轮样品通过"), "写审批摘要", "审批摘要草稿", "!,765", "!8765")
	owner.press(owner.press(drafted, "采纳并提交最终审批", "请确认"), "确认", "审批中", "自动起草")
	s.direct(s.Approver).say("讲讲醒狮的进度", "进度说明草稿", "等审批人", "[审批通过]")
}

func TestAPressIsAnsweredWhileTheModelWritesAndARestartLosesNothing(t *testing.T) {
	t.Parallel()
	script, asked, gate := &scriptedModel{}, make(chan struct{}), make(chan struct{})
	arrive, release := sync.OnceFunc(func() { close(asked) }), sync.OnceFunc(func() { close(gate) })
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		arrive()
		<-gate
		script.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	t.Cleanup(release)
	s := newStudio(t, options{model: must(model.New(model.Config{URL: server.URL, Name: "scripted"}))(t)})
	s.ProjectAt("醒狮", flow.Collecting)
	direction := `{"title":"点头狮","idea":"会点头","prompt":"点头的醒狮"}`
	answer := says(`{"directions":[` + strings.Repeat(direction+",", 2) + direction + `]}`)
	script.will(answer, answer)

	owner := s.direct(s.Owner)
	waiting := owner.press(owner.say("醒狮到哪一步了"), "想三个设计方向", "正在处理", "![想三个设计方向]")
	s.await(asked)
	owner.say("看板", "P-1")
	s.restart()
	release()
	owner.finished(waiting, "AI（scripted）写的草稿", "点头狮", "[用第 3 条]")
}
