package bot_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func TestAProductGoesFromAPhotoToApprovalByChatAlone(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, where storage.Config) {
		s := newStudio(t, options{store: where, notices: true, images: true, socket: where.DatabaseURL == ""})
		owner, buyer, approver := s.direct(s.Owner), s.direct(s.Buyer), s.direct(s.Approver)
		s.account(s.Modeler)

		owner.Image(s.PNG())
		owner.say("帮我采集这个产品灵感", "I-1", "含 1 份")
		owner.Image(s.PNG())
		owner.Image(s.PNG())
		owner.say("把这些图放进灵感库", "I-2", "含 2 份", "🖼🖼", "[立项]", "[撤销]")
		owner.say("用这个灵感立项，叫醒狮盲盒", "P-1 醒狮盲盒", "已立项")

		owner.say("基于这个方向出几版 AI 图", "P-1", "4 张")
		images := owner.told("AI 图出好了", "🖼🖼🖼🖼", "AI 生成", "[选定方案]", "[打开 AI 图筛选页]")
		owner.say("把这张图转成建模打样需求", "用哪一张")
		brief := owner.say("第二张", "选定了第 2 张", "建模需求单 v1", "图为 AI 生成", "[打开建模需求单页]")
		s.shows(must(s.feishu.Updated(s.ctx, images))(t), "不用再处理", "![选定方案]")

		owner.press(brief, "确认需求单", "尺寸是多少")
		owner.say("高 10 厘米", "材质")
		owner.press(owner.say("PVC 注塑", "高 10 厘米", "PVC 注塑"), "确认需求单", "确认了建模需求单 v1", "[下打样任务]")

		buyer.told("可以打样了")
		buyer.say("让东莞厂打样，报价800", "什么时候交样")
		buyer.say("下周三", "东莞厂", "2027-01-13", "!800")
		equal(t, "quotes", len(s.Status("P-1").Quotes), 1)
		owner.say("查看这个产品现在打样到哪一步了", "打样中", "东莞厂 第 1 轮")

		owner.Image(s.PNG())
		owner.say("样品反馈：耳朵太长", "F-1", "[F-1 改好了]")
		equal(t, "photos", len(s.Status("P-1").Tasks[0].Revisions[0].Photos), 1)
		owner.press(owner.say("把这轮样品打回修改", "请确认"), "确认", "带到第 2 轮")
		owner.say("这轮样品通过", "1 条必改意见未解决")
		owner.say("F-1 改好了", "F-1")
		owner.say("样品到了")
		owner.say("这轮样品通过", "通过了", "[提交最终审批]")

		owner.press(owner.say("提交最终审批", "请确认"), "确认", "审批中")
		asked := approver.told("等你审批", "🖼", "[审批通过]", "[打开最终审批页]")
		approver.press(approver.press(asked, "打回修改", "到哪一步"), "建模中", "原因是什么")
		approver.press(approver.say("头太大了，比例再调一下", "请确认", "头太大了"), "确认", "建模中")

		sentBack := owner.told("审批有结果了", "头太大了")
		order := owner.press(owner.press(sentBack, "确认需求单", "v2"), "下打样任务", "哪家工厂")
		owner.press(order, "东莞厂", "什么时候")
		owner.say("月底", "S-2")
		owner.say("样品到了")
		owner.press(owner.press(owner.say("样品通过了，没问题", "通过了"), "提交最终审批"), "确认", "审批中")
		approver.find(func(m emulator.Message) bool { _, open := m.Button("审批通过"); return open })
		approver.press(approver.say("批了", "请确认"), "确认", "审批通过")

		equal(t, "stage", s.Status("P-1").Stage, flow.Approved)
		owner.say("看板", "[打开进度看板页]")
		owner.say("醒狮现在什么进度", "审批通过", "[打开进度看板页]")
	})
}
