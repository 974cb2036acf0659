package bot_test

import (
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/emulator"
)

func TestInAGroupOnlyAPersonWhoNamesHermesIsAnswered(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	other := s.feishu.AddAccount(emulator.Account{Name: "别的机器人", Bot: true})
	group := s.feishu.AddGroup("产品群", s.account(s.Owner), s.account(s.Designer), other)
	owner := chat{s.account(s.Owner).In(group), s}
	owner.Say("@所有人 记个灵感：周五放假")
	owner.Say("@所有人 @设计师 记个灵感：周五放假")
	other.In(group).Say("@Hermes 记个灵感：机器人说的")
	owner.say("@Hermes @所有人 帮助", "可以这样对我说")
	owner.say("@Hermes /help", "可以这样对我说")
	equal(t, "replies", len(owner.fromBot()), 2)
	equal(t, "inspirations", s.inspirations().Total, 0)
}

func TestQuotingAPictureInAGroupHandsItOver(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	chats := s.group(s.Owner, s.Designer)
	owner, designer := chats[0], chats[1]
	photo := designer.Image(s.PNG())
	captured := owner.quoting(photo).say("@Hermes 放进灵感库", "I-1", "含 1 份")
	equal(t, "another's undo", designer.toast(captured, "撤销"), "这个按钮只有发起的人可以点。你需要的话，请直接 @ 我。")
	designer.press(captured, "立项", "P-1")
	equal(t, "owner", s.Status("P-1").Owner, "设计师")

	second := designer.Image(s.PNG())
	owner.InThread(second).Say("@Hermes")
	inThread := owner.find(func(m emulator.Message) bool { return m.ThreadID != "" })
	s.shows(inThread, "1 张图")
}

func TestAGroupLearnsNothingOfAPrivateProject(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮摆件", flow.Sampling)
	s.ProjectAt("醒狮联名", flow.Sampling)
	backendtest.Do(s.Studio, s.Owner, project.Update, project.UpdateInput{Input: product.Input{Project: "P-2"}, Private: new(true)})
	inGroup, direct := s.group(s.Owner, s.Member)[0], s.direct(s.Owner)

	inGroup.say("@Hermes 看板", "醒狮摆件")
	inGroup.say("@Hermes P-1 到哪一步了", "打样中", "![样品到了]")
	inGroup.say("@Hermes 醒狮到哪一步了", "私信")
	direct.told("是哪个项目", "[P-2 醒狮联名]")
	inGroup.say("@Hermes P-2 到哪一步了", "私信")
	inGroup.say("@Hermes 样品反馈：耳朵太长", "私信")
	direct.told("已记下修改意见", "P-2 醒狮联名", "F-1")
	inGroup.say("@Hermes F-1 改好了", "私信")
	inGroup.say("@Hermes 恢复P-2", "私信")
	inGroup.say("@Hermes 我的待办", "私信")
	direct.told("我的待办")
	for _, m := range inGroup.fromBot() {
		s.shows(m, "!联名", "!P-2")
	}
}

func TestAConfirmationAskedForInAGroupComesDirect(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮", flow.Approval)
	chats := s.group(s.Approver, s.Member)
	chats[1].say("@Hermes P-1 批了", "只有审批人")
	chats[0].say("@Hermes P-1 批了", "私信", "![确认]")
	approver := s.direct(s.Approver)
	approver.press(approver.told("请确认"), "确认", "审批通过")
}

func TestAPressInAGroupUsesThePressersRights(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮", flow.Sampling)
	chats := s.group(s.Owner, s.Member)
	offered := chats[0].say("@Hermes 要不要暂停P-1", "[暂停项目：P-1 醒狮]")
	if chats[1].toast(offered, "暂停项目：P-1 醒狮") == "" || s.feishu.Current(offered).Updates != 0 {
		t.Fatal("want a toast, and the card left alone")
	}
	equal(t, "stage", s.Status("P-1").Stage, flow.Sampling)
	chats[0].press(offered, "暂停项目：P-1 醒狮", "已暂停")
}

func TestABoundGroupHearsOfItsProjectAndMeansIt(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	s.ProjectAt("醒狮", flow.Collecting)
	s.ProjectAt("月兔", flow.Collecting)
	chats := s.group(s.Owner, s.Member)
	s.direct(s.Owner).say("把这个群绑定到P-1", "在群里")
	chats[0].say("@Hermes 把这个群绑定到P-1", "P-1 醒狮")
	chats[1].say("@Hermes 这个产品到哪一步了", "P-1 醒狮")

	s.stop() // So that the clock can pass the wait for the rest of a burst.
	backendtest.Do(s.Studio, s.Owner, project.Hold, product.ReasonInput{Input: product.Input{Project: "P-1"}})
	s.Skip(time.Minute)
	s.restart()
	chats[1].told("项目有进展", "暂停了项目", "![恢复项目]")
}

func TestAButtonInAGroupAsksAgainAfterItsConfirmationWasDeclined(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	inGroup, direct := s.group(s.Owner, s.Member)[0], s.direct(s.Owner)
	captured := inGroup.say("@Hermes 记个灵感：会点头的熊猫")
	inGroup.toast(captured, "撤销")
	direct.press(direct.told("请确认"), "取消", "已取消")
	inGroup.toast(captured, "撤销") // The second half of a double click.

	equal(t, "toast", inGroup.toast(s.feishu.Current(captured), "撤销"), "我私信你了，请到和我的单聊里看")
	direct.say("我的待办") // It is answered after all that was waiting to be sent.
	equal(t, "direct cards", len(direct.fromBot()), 3)
	direct.press(direct.told("请确认"), "确认")
	equal(t, "inspirations", s.inspirations().Total, 0)
}

func TestEachPersonWhoPressesInAGroupGetsTheirOwnDirectAnswer(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮", flow.Sampling)
	chats := s.group(s.Owner, s.Admin)
	board := chats[0].say("@Hermes 看板")
	backendtest.Do(s.Studio, s.Owner, project.Update, project.UpdateInput{Input: product.Input{Project: "P-1"}, Private: new(true)})
	for i, direct := range []chat{s.direct(s.Owner), s.direct(s.Admin)} {
		equal(t, "toast", chats[i].toast(s.feishu.Current(board), "P-1 醒狮"), "我私信你了，请到和我的单聊里看")
		direct.say("我的待办")
		equal(t, "direct cards", len(direct.fromBot()), 2)
		direct.told("P-1 醒狮", "打样中")
	}
}
