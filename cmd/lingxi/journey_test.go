package main

import (
	"fmt"
	"strings"
	"testing"
)

// The main job, as a newcomer does it: the real program's demo, the real Feishu SDK, and a real browser.
func TestAProductGoesFromAPhotoToFinalApproval(t *testing.T) {
	t.Parallel()
	p := newPerson(t)
	p.captureAndStart()
	p.chooseAConcept()
	p.confirmTheBrief()
	p.orderASample()
	p.sendRoundOneBackAndPassRoundTwo()
	p.submit("S-1")
	p.rejectToModeling()
	p.rework()
	p.submit("S-2")
	p.approve()
	p.readTheBoard()
}

func (p *person) captureAndStart() {
	p.become("设计师")
	p.say("帮我采集这个产品灵感", p.photos[0])
	p.hears("I-1", "含 1 份")
	p.say("把这些图放进灵感库", p.photos[1:3]...)
	p.hears("I-2", "含 2 份")
	p.say("用这个灵感立项，叫醒狮盲盒")
	p.hears("P-1 醒狮盲盒", "已立项")
}

func (p *person) chooseAConcept() {
	p.say("基于这个方向出几版 AI 图")
	p.hears("AI 图出好了")
	p.follow("AI 图筛选")
	p.Click("淘汰", "#mark-C-1")
	p.Click("保留", "#mark-C-2")
	p.Click("第 2 张", ".concept-grid")
	p.Fill("我的备注", "头再大一点")
	p.Click("保存备注")
	p.Click("选定这张")
	p.look("concept")
	p.Click("选定第 2 张")
	p.Sees("已选定第 2 张")
	p.Click("回到聊天")
	p.hears("要不要", "建模需求单")
}

func (p *person) confirmTheBrief() {
	p.say("把这张图转成建模打样需求")
	p.hears("建模需求单 v1")
	p.follow("建模需求单")
	p.Fill("尺寸", "高 100 mm，含底座")
	p.Fill("材质与工艺", "PVC 注塑")
	p.Click("保存需求单")
	p.Click("确认需求单")
	p.Sees("确认了建模需求单 v1")
	p.look("brief")
}

func (p *person) orderASample() {
	p.become("采购")
	p.hears("可以打样了")
	p.say("让东莞一厂打样，下周五交，报价 800")
	p.hears("S-1", "东莞一厂")
	p.become("设计师")
	p.say("查看这个产品现在打样到哪一步了")
	p.hears("打样中", "东莞一厂 第 1 轮")
}

func (p *person) sendRoundOneBackAndPassRoundTwo() {
	p.follow("样品反馈")
	p.choosePhoto("添加照片或视频", p.photos[3])
	p.Sees("点一下照片")
	p.Click("写意见")
	p.Fill("哪里不对", "耳朵太长，缩短 2 mm")
	p.Click("添加意见")
	p.Sees("待修改")
	p.look("feedback")
	p.Click("回到聊天")
	p.say("把这轮样品打回修改")
	p.hears("请确认")
	p.press("确认")
	p.hears("带到第 2 轮")
	p.follow("样品反馈")
	p.Click("样品到了")
	p.Click("改好了")
	p.Click("通过")
	p.Click("确认通过")
	p.Sees("通过了")
	p.look("passed")
	p.Click("回到聊天")
}

func (p *person) submit(task string) {
	p.say("提交最终审批")
	p.hears("请确认", "审批期间", task)
	p.press("确认")
	p.hears("审批中", task)
	p.become("审批人")
	p.hears("等你审批", "审批通过")
	p.follow("最终审批")
}

func (p *person) rejectToModeling() {
	p.Sees("东莞一厂", "800")
	p.Click("打回")
	p.Click("重新建模")
	p.Fill("原因", "头身比例再调一下")
	p.Click("确定打回")
	p.Sees("确认之前")
	p.look("confirm")
	p.Click("确认")
	p.Sees("已打回")
}

func (p *person) rework() {
	p.become("设计师")
	p.hears("审批有结果了", "头身比例再调一下")
	p.follow("建模需求单")
	p.Click("修改需求单")
	p.Fill("造型与姿态", "二头身")
	p.Click("保存需求单")
	p.Click("确认需求单")
	p.Sees("确认了建模需求单 v2")
	p.Click("回到聊天")
	p.say("让东莞一厂再打一次样，月底交")
	p.hears("S-2")
	p.say("这轮样品通过")
	p.hears("请确认", "还没有登记收到")
	p.press("确认")
	p.hears("S-2", "通过了")
}

func (p *person) approve() {
	p.Sees("头身比例再调一下", "二头身")
	p.Click("通过")
	p.Click("审批通过")
	p.Sees("确认之前")
	p.Click("确认")
	p.Sees("已通过")
}

func (p *person) readTheBoard() {
	p.become("主管")
	p.say("看一下进度看板")
	p.hears("进度看板")
	p.follow("进度看板")
	p.Click("审批通过", ".pills")
	p.Click("醒狮盲盒")
	p.Sees("审批通过", "头身比例再调一下", "建模需求单 v2")
	history := p.Text()
	for !strings.Contains(history, "已立项") {
		p.Click("更早的")
		p.Wait("earlier events", fmt.Sprintf("!%q.includes(document.getElementById('timeline').innerText)", history))
		history += p.Text()
	}
	expect(p.t, history, "选定了第 2 张", "耳朵太长")
	p.look("history")
}
