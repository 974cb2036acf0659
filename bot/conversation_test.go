package bot_test

import (
	"sync"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
)

func TestThisProductIsTheQuotedOneThenTheLastOneThenAQuestion(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮", flow.Sampling)
	s.ProjectAt("月兔", flow.Sampling)
	owner := s.direct(s.Owner)

	owner.say("样品反馈：耳朵太长", "是哪个项目", "[P-1 醒狮]", "[P-2 月兔]")
	owner.say("月兔", "P-2 月兔", "耳朵太长")
	lion := owner.say("p1 到哪了", "P-1 醒狮")
	owner.say("月兔提交审批", "还没有通过", "[F-1 改好了]")
	owner.say("样品反馈：尾巴歪了", "P-2 月兔")
	owner.quoting(lion).say("样品反馈：颜色偏深", "P-1 醒狮")
	owner.say("熊猫的样品到了", "找不到名字里有「熊猫」", "[P-1 醒狮]")
	s.Skip(24 * time.Hour)
	owner.say("样品反馈：底座不稳", "是哪个项目")
}

func TestNewsOfAnotherProjectMakesThisProductAQuestion(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	s.ProjectAt("醒狮", flow.Sampling)
	s.ProjectAt("月兔", flow.Sampling)
	owner := s.direct(s.Owner)
	owner.say("醒狮到哪一步了")
	backendtest.Do(s.Studio, s.Buyer, sample.Receive, sample.ReceiveInput{TaskInput: product.TaskInput{Project: "P-2"}})
	owner.told("收到了")
	owner.press(owner.say("这轮样品通过", "是哪个项目"), "P-2 月兔", "通过了")
	equal(t, "the other's round", s.Status("P-1").Tasks[0].Current().Status, product.Making)
}

func TestSeveralFactoriesAreToldApartOrAskedAbout(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮", flow.Sampling)
	owner := s.direct(s.Owner)
	owner.say("宏达厂的样品到了", "哪家工厂", "[S-1 东莞一厂]")
	unknown := owner.say("让宏达厂打个白模，报价800，月底交", "还没有叫「宏达厂」的工厂")
	owner.press(owner.press(unknown, "是新工厂「宏达厂」", "可以填报价"), "不带金额，先记下", "S-2")
	equal(t, "type", s.Status("P-1").Tasks[1].Current().Type, "白模")
	owner.say("样品反馈：耳朵太长", "[S-1 东莞一厂]", "[S-2 宏达厂]")
	owner.say("东莞", "东莞一厂（S-1）")
	owner.say("宏达厂的样品到了", "宏达厂（S-2）")
	owner.say("把意见发给东莞一厂", "1 条", "东莞一厂")
}

func TestAQuestionCanBeHeldDroppedOrOvertaken(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮", flow.Sampling)
	owner := s.direct(s.Owner)
	s.direct(s.Member).say("安排打样", "只有负责人", "!哪家工厂")

	owner.say("安排打样", "哪家工厂")
	owner.say("稍等", "不急", "!哪家工厂")
	factory, _ := owner.say("宏达", "什么时候").Input("factory")
	equal(t, "what is filled in", factory.Value, "宏达")
	owner.say("我先去吃个饭", "不急")
	owner.say("算了", "不做了")
	owner.say("下周三", "没听出")

	owner.say("安排打样", "哪家工厂")
	owner.say("我的待办", "我的待办")
	owner.say("宏达", "什么都没有", "!什么时候")
	equal(t, "tasks", len(s.Status("P-1").Tasks), 1)
}

func TestWordsThatAskForNothingWriteNothing(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮", flow.Sampling)
	owner, before := s.direct(s.Owner), len(s.Status("P-1").History)
	owner.say("你好", "初次见面", "可以这样对我说")
	owner.say("谢谢", "!初次见面")
	for _, words := range []string{"先别提交审批", "样品通过了吗", "好的", "老板说要取消P-1", "P-1通过", "今天好冷", "<at id=all></at>"} {
		owner.say(words)
	}
	owner.say("取消P-1", "请确认")
	owner.say("确认", "请点上面卡片")
	owner.say("算了", "已取消，什么都没有改动")
	equal(t, "history", len(s.Status("P-1").History), before)
}

func TestImagesFromAnInspirationOfferToStartItsProject(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{images: true})
	s.ProjectAt("月兔", flow.Concept)
	owner := s.direct(s.Owner)
	owner.say("月兔到哪一步了")
	owner.replyTo(owner.Post("记个灵感：会点头的熊猫", s.PNG()))
	offered := owner.say("基于这个方向出两版图", "[出几版 AI 图：P-1 月兔")
	owner.press(offered, "立项并出几版 AI 图", "P-2 会点头的熊猫", "2 张")
	s.eventually("the images were drawn", func() bool { return len(s.Status("P-2").Concepts) == 2 })
	owner.say("我要看一下这个产品的 AI 图备选", "🖼🖼", "[选定方案]")
	owner.say("选第五张", "没有第 5 张", "[选定方案]")
}

func TestLowRiskWritesCanBeUndone(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮", flow.Sampling)
	s.ProjectAt("月兔", flow.Concept)
	owner := s.direct(s.Owner)
	owner.say("撤销", "没有可以撤销")
	undo := func(words string) {
		t.Helper()
		owner.say(words, "[撤销]")
		owner.press(owner.say("撤销", "请确认"), "确认")
	}

	undo("记个灵感：会点头的熊猫")
	equal(t, "inspirations", s.inspirations().Total, 0)
	undo("把 " + s.config.BaseURL + "/notes/1 加到P-1")
	equal(t, "links", len(s.Status("P-1").Links), 0)
	undo("新建项目：熊猫")
	equal(t, "new project", s.Status("P-3").Stage, flow.Cancelled)
	undo("月兔选第二张")
	equal(t, "selection", s.Status("P-2").Stage, flow.Concept)
	owner.press(owner.say("P-1 样品到了"), "撤销", "已撤销")
	equal(t, "round", s.Status("P-1").Tasks[0].Current().Status, product.Making)
	undo("P-1 样品反馈：耳朵太长")
	equal(t, "revisions", len(s.Status("P-1").Tasks[0].Revisions), 0)
	owner.press(owner.say("P-1 让宏达厂打样，月底交"), "是新工厂", "[撤销]")
	owner.press(owner.say("撤销", "请确认"), "确认")
	equal(t, "task", s.Status("P-1").Tasks[1].Status, product.TaskCancelled)

	owner.press(owner.say("暂停醒狮"), "撤销", "已撤销", "打样中", "![撤销]")
	owner.press(owner.say("这轮样品通过", "请确认"), "确认")
	owner.say("撤销", "撤销了", "通过")
	owner.say("P-1 样品反馈：尾巴歪了")
	owner.say("把P-1的意见发给工厂", "不能撤销")
	owner.say("撤销", "不能直接撤销")
}

func TestAButtonPressedTwiceActsOnce(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)
	captured := owner.say("记个灵感：会点头的熊猫")
	var clicks sync.WaitGroup
	for range 2 {
		clicks.Go(func() {
			if _, err := owner.Press(s.ctx, captured, "立项"); err != nil {
				t.Error(err)
			}
		})
	}
	clicks.Wait()
	s.restart()
	equal(t, "toast", owner.toast(captured, "立项"), "这一步已经处理过了，不会再执行一次。")
	s.shows(s.feishu.Current(captured), "P-1", "![立项]")
	equal(t, "projects", backendtest.Do(s.Studio, s.Admin, board.List, board.ListInput{}).Total, 1)
}

func TestAStaleButtonSaysWhoChangedWhatAndShowsThePresent(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮", flow.Sampling)
	owner := s.direct(s.Owner)
	received := owner.say("样品到了", "[这轮样品通过]")
	s.direct(s.Designer).say("样品反馈：耳朵太长")
	equal(t, "toast", owner.toast(received, "这轮样品通过"), "这次没有生效，卡片已换成最新情况。")
	s.shows(s.feishu.Current(received), "设计师", "耳朵太长", "[F-1 改好了]", "![这轮样品通过]")
}

func TestLooseRemarksGoToTheProjectInHand(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮", flow.Sampling)
	s.ProjectAt("月兔", flow.Modeling)
	s.ProjectAt("熊猫", flow.Concept)
	owner := s.direct(s.Owner)

	owner.say("给我月兔需求单的链接", "P-2 月兔", "[打开建模需求单页]")
	owner.say("尺寸10cm，材质PVC", "P-2 月兔", "[确认需求单]")
	equal(t, "material", s.Status("P-2").Briefs[0].Material, "PVC")
	owner.say("发我P-1的链接", "[打开样品反馈页]")
	owner.say("交期改到下周五", "2027-01-20 → 2027-01-15")
	owner.say("先别提交审批", "![提修改意见：P-1 醒狮（", "![提交最终审批")
	owner.press(owner.say("底座能不能再稳一点", "P-1 醒狮"), "提修改意见", "F-1")
	owner.say("熊猫到哪一步了")
	owner.press(owner.say("第二张头再大点"), "照这张再出几版", "头再大点")
}

func TestWordsThatArriveHoursLateDoNotLeanOnTheConversation(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮", flow.Sampling)
	owner := s.direct(s.Owner)
	owner.say("醒狮到哪一步了")
	s.feishu.Hold()
	sent := owner.Say("这轮样品通过")
	check(t, s.bot.Receive(s.ctx, feishu.Message{
		ID: sent.ID, Sender: feishu.Sender{OpenID: "ou_owner"}, Kind: feishu.KindText, Text: sent.Text, Created: time.Now().Add(-6 * time.Hour),
	}))
	owner.replyTo(sent, "是哪个项目")
}
