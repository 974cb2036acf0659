package intent_test

import (
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

const address = "0x00000000000000000000000000000000000000ab"

// wordings holds, for each command, orders that give it. The first is the plainest.
var wordings = map[intent.Command]string{
	intent.DraftDirections: `想三个设计方向|给这个灵感出几个方向|帮我想想设计方向|给我3个不同的思路|能帮我想几个方向吗|头脑风暴一下|
		给I-3想几个方向，要国潮风`,
	intent.DraftImagePrompt:     `写个出图提示词|帮我给月兔写一段 prompt|优化一下提示词：不要底座，别提交审批|给我一个提示词`,
	intent.DraftApprovalSummary: `写个审批摘要|给P-3生成审批摘要|总结一下月兔的审批|寫審批摘要`,
	intent.DescribePicture:      `描述一下这张图|给这张图打个标签|帮我给I-3打标签|识别一下这些图片`,
	intent.HandToAgent: `让 Agent 去调研盲盒市场|叫agent查一下东莞有哪些打样厂|请 Ａｇｅｎｔ 分析去年的销量，不要超过一页|
		把竞品调研交给智能体|让AI调研一下潮玩卖得怎么样|Agent 帮我调研竞品|交给 Agent：这个能做吗？|能帮我让 Agent 调研盲盒吗|
		让 Agent 调研泡泡玛特等品牌，然后提交审批|派个 agent 去看看酒店周边`,
	intent.MakePlan: "建个计划：1. 调研 2. 写报告|帮我做个月兔上市计划\n1. 提交审批\n2. 取消P-3|拆解任务：写一份竞品报告|" +
		"1、调研\n2、写报告\n把这些做成计划",
	intent.ReadBalance: "查一下 " + address + " 的余额|帮我看看" + address + "余额是多少|查余额 " + address + "|查一下链上余额|看下地址0x1f的余额",
	intent.Import:      `导入|帮我导入这个表格|把这个 Excel 导入灵感库|导入工厂`,
}

func TestEachCommandIsReadInManyWordings(t *testing.T) {
	for want, lines := range wordings {
		for _, line := range split(lines) {
			if got := intent.Parse(line, now); got.Command != want || got.Intent != intent.None {
				t.Errorf("%s: got %+v, want %s", line, got, want)
			}
		}
	}
}

func TestNoCommandPassesTheGuards(t *testing.T) {
	orders := []string{"整理成灵感", "整理一下修改意见", "起草需求单"}
	for _, lines := range wordings {
		plainest, _, _ := strings.Cut(split(lines)[0], "：")
		orders = append(orders, plainest)
	}
	for _, order := range orders {
		for _, frame := range split(`别%|先不要%|不用%了|%吗|%了吗？|%了没|要不要%|怎么%|「%」|老板说%|他说：%|如果有空就%|明天%|
			昨天%了|%，算了|%，对吗？|可能要%|小李%了`) {
			line := strings.Replace(frame, "%", order, 1)
			if got := intent.Parse(line, now); got.Command != "" || got.Intent.Writes() {
				t.Errorf("%s: got %+v", line, got)
			}
		}
	}
}

func TestNearMissesGiveNoCommand(t *testing.T) {
	for line, want := range map[string]intent.Intent{
		"就做这个方向": intent.None, "审批摘要写得不错": intent.None, "做计划很难": intent.None, "查一下话费余额": intent.None,
		"让 Agent 别调研了": intent.None, "让 Agent 调研太慢": intent.None, "让 Agent 调研的结果": intent.None,
		"别建计划：提交审批": intent.None, "汇报：样品通过": intent.None, "老板说让 Agent 去调研，提交审批": intent.None,
		"让AI出几张图": intent.GenerateImages, "出几张这个方向的图": intent.GenerateImages, "生成4张 提示词：红色": intent.GenerateImages,
		"把这些图导入灵感库": intent.CaptureInspiration, "放进灵感库，给这张图打个标签": intent.CaptureInspiration,
		"整理一下灵感": intent.ReviewInspirations, "样品反馈：\n1. 耳朵太长\n2. 颜色偏深": intent.RecordFeedback,
	} {
		if got := intent.Parse(line, now); got.Command != "" || got.Intent != want {
			t.Errorf("%s: got %+v, want %s", line, got, want)
		}
	}
}

func TestACommandInDoubtIsOffered(t *testing.T) {
	for line, want := range map[string]intent.Command{
		"要不要让 Agent 去调研盲盒": intent.HandToAgent, "可以让 Agent 调研盲盒吗": intent.HandToAgent,
		"1. 给P-1提交审批\n2. 写上市文案": intent.MakePlan, address + " 还有多少钱？": intent.ReadBalance,
		"能写审批摘要吗": intent.DraftApprovalSummary, "别让 Agent 去调研": "",
		"打回\n1. 耳朵太长\n2. 颜色偏深": "", "1.5 厘米\n2.5 厘米": "",
	} {
		if got := intent.Parse(line, now); got.Perhaps != want || got.Command != "" || got.Intent != intent.None {
			t.Errorf("%s: got %+v, want %q offered", line, got, want)
		}
	}
}

func TestSomeWordsAskForAnIntentsDraft(t *testing.T) {
	for want, pair := range map[intent.Intent][2]string{
		intent.CaptureInspiration: {`把这段聊天整理成灵感|提炼一条灵感：会点头的熊猫`, `记个灵感：整理桌面的小熊`},
		intent.RecordFeedback:     {`帮我整理一下这些反馈|耳朵太长，颜色也深，整理成修改意见|把反馈拆成几条`, `样品反馈：包装要整理一下`},
		intent.CreateBrief:        {`起草建模需求单|整理一下月兔的需求单`, `生成建模需求单`},
		intent.ProjectStatus:      {`讲讲月兔的进度|总结一下P-3|说说这个产品到哪一步了`, `月兔什么进度|汇报进度了吗`},
	} {
		for i, lines := range pair {
			for _, line := range split(lines) {
				if got := intent.Parse(line, now); got.Intent != want || got.Drafted != (i == 0) {
					t.Errorf("%s: got %+v", line, got)
				}
			}
		}
	}
}

func TestWorkIsHandedOverAsTyped(t *testing.T) {
	for line, want := range map[string][2]string{
		"让 Agent 去调研 p3 的竞品，不要超过一页。":     {"调研 p3 的竞品，不要超过一页。", "P-3"},
		"让agent调研月兔项目的竞品":                {"调研月兔项目的竞品", "月兔"},
		"把竞品调研交给 Agent":                  {"竞品调研", ""},
		"盲盒最近很火，让 Agent 去查查":             {"盲盒最近很火，让 Agent 去查查", ""},
		"Agent 调研一下 https://a.example/b": {"调研一下 https://a.example/b", ""},
		"让 Agent 去":                      {"", ""},
		"给P-2建个计划：\n1. 调研\n2. 写报告":       {"1. 调研\n2. 写报告", "P-2"},
		"建个计划 1. 调研 2. 写报告":              {"1. 调研 2. 写报告", ""},
		"给月兔写个提示词，要国潮风":                  {"要国潮风", "月兔"},
		"讲讲月兔的进度":                        {"", "月兔"},
		"把这段聊天整理成灵感":                     {"", ""},
		"暂停派大星研究所":                       {"", "派大星研究所"},
		"想三个设计方向":                        {"", ""},
		"出几个国潮风的方向":                      {"国潮风", ""},
		"整理一下反馈，耳朵太长，底座要拆开":              {"耳朵太长，底座要拆开", ""},
		"给月兔想三个方向":                       {"", "月兔"},
		"写个月兔的审批摘要":                      {"", "月兔"},
	} {
		if got := intent.Parse(line, now); got.Body != want[0] || got.Slots.Project != want[1] {
			t.Errorf("%s: got %q for %q, want %q", line, got.Body, got.Slots.Project, want)
		}
	}
}
