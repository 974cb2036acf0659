package bot

import (
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

const greeting = "初次见面，我是 Hermes，帮你把产品从灵感一路带到审批。像平时说话那样告诉我就行；想看例子，说「帮助」。"

func help() view {
	return view{
		Tone: card.Info, Title: "可以这样对我说",
		Fields: []card.Field{
			{Label: "灵感", Value: "把这些图放进灵感库\n灵感库里有没有熊猫的\n用这个灵感立项"},
			{Label: "方案", Value: "基于这个方向出几版 AI 图\n选第二张"},
			{Label: "建模", Value: "把这张图转成建模打样需求\n确认需求单"},
			{Label: "打样", Value: "让东莞厂打样，下周三交\n样品反馈：颜色偏深\n把这轮样品打回修改\n这轮样品通过"},
			{Label: "审批", Value: "提交最终审批\n驳回，退回建模"},
			{Label: "查看", Value: "这个产品到哪一步了\n我的待办\n哪些项目在打样"},
			{Label: "起草", Value: "把这段聊天整理成灵感\n想三个设计方向\n写个出图提示词\n整理一下修改意见\n写个审批摘要\n讲讲进度"},
			{Label: "Agent", Value: "让 Agent 去调研盲盒市场\n建个计划：1. 调研 2. 写报告\n查一下 0x… 的余额"},
			{Label: "导入", Value: "把灵感、工厂或项目的表格直接发给我"},
		},
		Note: "图片可以先发，也可以后发。说错了就说「撤销」。在群里请 @ 我；引用一张图再 @ 我，就是把图交给我。",
	}
}

// puzzled answers words that ask for nothing that Hermes knows.
func (t *turn) puzzled() (view, error) {
	v := view{Tone: card.Muted}
	switch asked := t.latest(questionLife, isReply); {
	case asked.View.Question != nil:
		v, t.answered = asked.View, append(t.answered, asked)
		v.Text = "我还在等你的回答。" + prompts[slot(*v.Question)]
	case t.firstMeeting():
		return help(), nil
	case pleasantry.MatchString(t.words), intent.ParseReply(t.words) == intent.Yes:
		v.Text = "我在，有事随时说。"
	default:
		v.Text, v.Note = "这句话里我没听出要做的事，所以什么都没有改动。", "想看我能做什么，请说「帮助」。"
		waiting, err := t.waitingIdeas()
		if v.Buttons = t.answerButtons(waiting); err == nil {
			err = t.addGuesses(&v)
		}
		return v, err
	}
	return v, nil
}
