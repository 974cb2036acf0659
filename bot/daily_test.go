package bot_test

import (
	"slices"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/payment"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/reminder"
	"github.com/lingxi-zaowu/lingxi/bot/emulator"
)

func TestAReminderArrivesOnceAcrossARestart(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	buyer := s.direct(s.Buyer)
	buyer.say("明天10点提醒我催星河", "2027-01-05 10:00", "「催星河」")
	buyer.say("提醒我寄色卡", "什么时候提醒")
	buyer.say("周五下午", "2027-01-08 15:00")
	buyer.say("我的待办", "1月5日 10:00 催星河", "寄色卡")
	buyer.say("取消寄色卡的提醒", "取消了")

	s.stop()
	s.Skip(5 * 24 * time.Hour)
	for range 2 {
		s.restart()
		check(t, reminder.Ring(s.ctx, s.Runner)) // The queue wakes by the real clock.
		buyer.told("催星河")
	}
	buyer.say("我的待办", "!催星河")
	arrived := slices.DeleteFunc(buyer.fromBot(), func(m emulator.Message) bool { return m.ParentID != "" })
	equal(t, "reminders that arrived", len(arrived), 1)
}

func TestManagersGetTheWeekOnMonday(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	manager := s.direct(s.Manager)
	s.stop()
	in := product.Input{Project: s.ProjectAt("醒狮", flow.Sampling)}
	backendtest.Do(s.Studio, s.Owner, project.Update, project.UpdateInput{Input: in, Launch: new("2027-02-01")})
	backendtest.Do(s.Studio, s.Buyer, payment.Record, payment.RecordInput{Input: in, Factory: "东莞一厂", Amount: "1.2万"})
	s.Skip((7*24 - 1) * time.Hour)
	check(t, board.Remind(s.ctx, s.Runner))
	s.restart()
	manager.told("每周小结", "2027-01-04 到 2027-01-10", "P-1 醒狮：新立项，打样中", "P-1 醒狮：2027-02-01", "共 ¥12,000")
}

func TestFactoriesAreKeptInChat(t *testing.T) {
	t.Parallel()
	s, admin := busyStudio(t)
	backendtest.Do(s.Studio, s.Buyer, factory.Save, factory.SaveInput{Factory: product.Factory{Name: "永盛工艺"}})
	admin.say("东莞一厂改名叫宏远玩具", "改名为 宏远玩具")
	admin.say("宏远简称老陈家", "「老陈家」")
	admin.say("老陈家1月28日到2月20日放假", "宏远玩具 2027-01-28 到 2027-02-20 放假")
	admin.say("月兔交期改到春节前", "2027-02-04", "在工厂的假期里")
	admin.say("永盛归档", "已归档")
	admin.say("恢复永盛", "已恢复")
	admin.press(admin.say("把永盛合并到星河", "请确认", "把 永盛工艺 并入 星河玩具"), "确认")
	admin.say("永盛的电话多少", "星河玩具，王工")
	admin.say("给醒狮记个备注：客户说先别暂停，下周再看", "「客户说先别暂停，下周再看」")
}

func TestAPaymentIsCorrectedByVoidingIt(t *testing.T) {
	t.Parallel()
	s, admin := busyStudio(t)
	admin.say("月兔的定金还没付")
	admin.say("下周要给星河付3万")
	admin.say("醒狮上周五付了星河1200色板费", "¥1,200，色板费，2027-01-01")
	admin.press(admin.say("说错了，是1500", "请确认"), "确认")
	admin.say("醒狮花了多少", "一共付了 ¥1,500")
	admin.press(admin.say("作废醒狮那笔1500的付款", "请确认", "M-2"), "确认")
	equal(t, "total", backendtest.Do(s.Studio, s.Buyer, payment.GetSpending, payment.SpendingInput{}).Total, money.Zero)
}
