package bot_test

import (
	"os"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot/emulator"
)

func TestTheTeamsGuideTakesAProductToApproval(t *testing.T) {
	t.Parallel()
	guide := string(must(os.ReadFile("../docs/team/guide.md"))(t))
	s := newStudio(t, options{notices: true, images: true})
	owner, approver := s.direct(s.Owner), s.direct(s.Approver)
	say := func(c chat, phrase string, want ...string) emulator.Message {
		t.Helper()
		if !strings.Contains(guide, "「"+phrase+"」") {
			t.Fatalf("the guide no longer says %s", phrase)
		}
		return c.say(phrase, want...)
	}

	say(owner, "帮助", "可以这样对我说")
	owner.Image(s.PNG())
	say(owner, "把这些图放进灵感库", "I-1", "含 1 份")
	say(owner, "用这个灵感立项，叫醒狮盲盒", "P-1 醒狮盲盒", "已立项")
	say(owner, "基于这个方向出几版 AI 图", "4 张")
	owner.told("AI 图出好了")
	say(owner, "选第二张", "选定了第 2 张")
	say(owner, "把这张图转成建模打样需求", "建模需求单 v1")
	say(owner, "确认需求单", "尺寸是多少")
	owner.say("高 10 厘米", "材质")
	owner.press(owner.say("PVC 注塑"), "确认需求单", "确认了建模需求单 v1")
	say(owner, "让东莞一厂打样，下周五交", "东莞一厂", "2027-01-15")
	say(owner, "样品反馈：耳朵太长", "F-1")
	owner.press(say(owner, "把这轮样品打回修改", "请确认"), "确认", "带到第 2 轮")
	say(owner, "F-1 改好了", "F-1")
	owner.press(say(owner, "这轮样品通过", "还没有登记收到"), "确认", "通过了")
	say(owner, "这个产品到哪一步了", "P-1 醒狮盲盒", "打样中")
	owner.press(say(owner, "提交最终审批", "请确认"), "确认", "审批中")
	say(approver, "我的待办", "P-1 醒狮盲盒")
	approver.press(say(approver, "审批通过", "请确认"), "确认")
	equal(t, "stage", s.Status("P-1").Stage, flow.Approved)
	say(owner, "让 Agent 去调研盲盒的定价", "R-1")
	say(owner, "撤销", "R-1")
}

func TestHelpNamesAgentsOnceTheStudioHasOne(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)
	equal(t, "before", strings.Contains(owner.say("帮助", "可以这样对我说").Text, "Agent"), false)
	s.Token(team.TokenInput{User: s.Owner.Name, Agent: "助手"})
	owner.say("帮助", "让 Agent 去调研")
}
