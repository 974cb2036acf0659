package bot_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func TestASixPlusOneSeriesGoesFromChatToApproval(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	owner, buyer, approver := s.direct(s.Owner), s.direct(s.Buyer), s.direct(s.Approver)

	owner.say("建个手办项目，叫醒狮盲盒", "已立项", "手办")
	owner.press(owner.say("醒狮分六款：鼓手、采青、睡狮、戏球、登高、拜年，隐藏款叫金狮", "7 件事"), "全部照办", "金狮（隐藏款）")
	owner.Image(s.PNG())
	owner.Image(s.PNG())
	owner.say("这两张是醒狮的方案图", "2 张方案图")
	owner.say("鼓手选第一张", "给「鼓手」选定了第 1 张", "建模中")
	owner.say("选第二张", "是哪一款")
	owner.say("采青", "给「采青」选定了第 2 张")
	owner.say("醒狮需求单：高 8 厘米，PVC 注塑，首单 3000 套，目标成本 15 元", "3000套")
	owner.say("确认醒狮的需求单", "确认了建模需求单 v1")
	owner.File("鼓手.stl", []byte("solid drummer"))
	owner.say("鼓手的模型建好了", "第 1 版模型（鼓手）")
	owner.say("鼓手模型通过", "验收了第 1 版模型（鼓手）")

	buyer.say("醒狮让宏达玩具打产前样，下周五交", "S-1")
	buyer.say("宏达报价：模具8万4，单价11块8，打样费2000", "已记下报价")
	buyer.say("醒狮的样品到了", "样品已收到")
	owner.press(owner.say("鼓手脸上有气泡，采青的爪子太粗", "哪一款：鼓手", "哪一款：采青"), "全部照办", "F-2 必改 采青")
	split := owner.say("鼓手和采青重打，其他五款过", "睡狮、戏球、登高、拜年、金狮", "打回这轮样品")
	owner.press(owner.press(split, "全部照办", "请确认", "只打鼓手、采青"), "确认", "5/7 款通过")
	owner.say("看板", "5/7 款通过")

	buyer.press(buyer.say("醒狮申请开模", "请确认", "¥84,000"), "确认", "申请了开模签核")
	approver.told("等你审批", "¥84,000", "[通过开模签核]")
	approver.press(approver.say("同意", "请确认", "¥84,000"), "确认", "通过了开模签核")
	buyer.say("给宏达付了模具定金4.2万", "签核 ¥84,000，已付 ¥42,000，还欠 ¥42,000")

	buyer.say("醒狮第二轮样品收到了", "第 2 轮")
	owner.say("鼓手那条改好了", "F-1")
	owner.say("F-2 让步接收，不影响外观", "让步接收")
	owner.say("鼓手过了", "6/7 款通过")
	owner.say("采青也过了", "通过了宏达玩具（S-1）第 2 轮")
	owner.say("提交审批", "安规签核还没有申请")
	owner.File("检测报告.pdf", []byte("%PDF-1.7"))
	owner.press(owner.say("安规报告出来了", "请确认"), "确认", "申请了安规签核")
	approver.press(approver.say("醒狮安规通过", "请确认"), "确认", "通过了安规签核")
	owner.press(owner.say("醒狮提交审批", "请确认"), "确认", "审批中")
	approver.press(approver.say("醒狮审批通过", "请确认"), "确认", "审批通过")

	// 3,000 sets of six are 18,000 pieces: 18,000 × 11.80 + 84,000 = 296,400, or 16.47 a piece.
	review := backendtest.Do(s.Studio, s.Approver, approval.GetReview, approval.ReviewInput{Input: product.Input{Project: "P-1"}})
	equal(t, "stage", review.Project.Stage, flow.Approved)
	equal(t, "total", review.Cost.Total, "296400.00")
	equal(t, "margin", review.Margin.Label(), "每件超出目标 ¥1.47")
	equal(t, "line-up", review.Approval.LineUp.Tally(), product.Tally{Passed: 7, Total: 7})
	equal(t, "second round", review.Approval.Round.Figures.String(), "鼓手、采青")
	// The sample fee of 2,000 and the mould's balance of 42,000 are owed.
	buyer.say("还欠宏达多少", "还欠 ¥44,000，已付 ¥42,000")
	buyer.say("醒狮的模具尾款付了，4.2万", "已付清")
	buyer.say("这个月花了多少", "一共付了 ¥84,000")
	owner.say("给我醒狮的签样资料", "1 条让步接收", "[下载资料包（zip）]")
	owner.say("醒狮复制一个薄荷绿配色", "P-2 醒狮盲盒（薄荷绿）", "共 7 款")
}

func TestAFridgeMagnetIsApprovedInUnderTenMessagesWithNoWordOfModels(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner, approver := s.direct(s.Owner), s.direct(s.Approver)

	owner.say("立项，叫西湖冰箱贴", "平面周边")
	owner.Image(s.PNG())
	owner.say("这是西湖的方案图，就用这张", "定稿中")
	owner.press(owner.say("需求单：60×45mm，亚克力，背面软磁", "背面配件"), "确认需求单", "[下打样任务]")
	owner.say("让义乌厂打样，下周三交", "打样中")
	passed := owner.press(owner.say("样品到了，通过"), "全部照办", "[提交最终审批]")
	owner.press(owner.press(passed, "提交最终审批", "请确认"), "确认", "审批中")
	approver.press(approver.say("西湖审批通过", "请确认"), "确认")

	equal(t, "stage", s.Status("P-1").Stage, flow.Approved)
	sent := 0
	for _, m := range slices.Concat(owner.Messages(), approver.Messages()) {
		if !m.FromBot {
			sent++
		}
		s.shows(m, "!建模", "!模型", "!STL", "!签核")
	}
	if sent >= 10 {
		t.Errorf("it took %d messages", sent)
	}
}

func TestThisPictureIsChosenWhetherItComesWithTheWordsOrJustBefore(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)

	owner.say("立项，叫西湖冰箱贴")
	owner.replyTo(owner.Post("西湖的图画好了，就用这张", s.PNG()), "上传了 1 张方案图", "定稿中")

	owner.say("立项，叫灵隐书签")
	owner.replyTo(owner.Image(s.PNG()), "要放到哪里")
	owner.say("灵隐的图画好了，就用这张", "上传了 1 张方案图", "定稿中")

	owner.say("立项，叫雷峰塔徽章")
	owner.replyTo(owner.Image(s.PNG()), "要放到哪里")
	owner.say("雷峰塔到哪一步了")
	owner.say("雷峰塔就用这张", "!上传了", "!定稿中")
}

func TestWordsAboutOneFigureNeverActOnTheWholeSeries(t *testing.T) {
	t.Parallel()
	s, admin := busyStudio(t)
	admin.press(admin.say("月兔分三款：捣药、望月、折桂"), "全部照办", "共 3 款")
	admin.say("月兔的样品到了")
	for _, words := range []string{"捣药先放一放", "打药的那个通过", "捣药的负责人换成采购"} {
		admin.say(words, "还什么都没有做")
	}
	admin.say("捣药改名叫玉杵", "改名为「玉杵」")
	admin.say("除了折桂都过", "2/3 款通过")
	admin.say("望月的尺寸改成 12 厘米", "要重新验样", "1/3 款通过")
	admin.press(admin.say("折桂不做了", "请确认", "去掉「折桂」"), "确认")
	admin.say("撤销", "恢复了「折桂」")
	status := s.Status("P-2")
	equal(t, "project", fmt.Sprint(status.Title, status.Stage, status.Owner, status.Figures.Passed()), "月兔摆件sampling负责人玉杵")
}
