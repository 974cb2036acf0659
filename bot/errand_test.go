package bot_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot/emulator"
)

// agent is the owner's agent, with a token of its own.
func (s *studio) agent() action.Actor {
	if s.ownersAgent.Agent == "" {
		token := s.Token(team.TokenInput{User: s.Owner.Name, Agent: "调研员"})
		s.ownersAgent = must(s.People.ByToken(s.ctx, token))(s.t)
	}
	return s.ownersAgent
}

// starts has the agent claim and start an idea.
func (s *studio) starts(id idea.ID) idea.AgentInput {
	in := idea.AgentInput{Input: idea.Input{ID: id}}
	if s.idea(id).Status == idea.Pending {
		backendtest.Do(s.Studio, s.agent(), idea.Claim, in)
	}
	backendtest.Do(s.Studio, s.agent(), idea.Start, in)
	return in
}

// asks has the agent ask about an idea, and returns the owner's card.
func (s *studio) asks(id idea.ID, question string) emulator.Message {
	backendtest.Do(s.Studio, s.agent(), idea.Ask, idea.AskInput{AgentInput: s.starts(id), Question: question})
	return s.direct(s.Owner).told(question, "Agent 有问题问你")
}

func (s *studio) idea(id idea.ID) idea.Thread {
	return backendtest.Do(s.Studio, s.Owner, idea.Get, idea.Input{ID: id})
}

func TestAnAgentsQuestionIsAnsweredInChatAndItsEndingArrives(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	s.ProjectAt("醒狮", flow.Concept)
	owner := s.direct(s.Owner)
	owner.say("让 Agent 去调研醒狮的竞品", "R-1", "P-1 醒狮", "[撤销]")
	equal(t, "content", s.idea(1).Content, "调研醒狮的竞品")

	asked := s.asks(1, "要看海外的吗？")
	owner.say("不用", "R-1")
	equal(t, "status", s.idea(1).Status, idea.WaitingAgent)
	s.shows(must(s.feishu.Updated(s.ctx, asked))(t), "不用再处理")

	s.asks(1, "哪张图最像？")
	owner.press(owner.say("选第二张", "对谁说的", "[选定方案：P-1 醒狮（方案：第 2 张）]"), "答复 R-1 调研醒狮的竞品")
	equal(t, "stage", s.Status("P-1").Stage, flow.Concept)

	asked = s.asks(1, "报告里建议什么？")
	owner.say("看板", "进度看板")
	owner.say("就写到这里", "[答复 R-1 调研醒狮的竞品]")
	owner.quoting(asked).say("暂停P-1", "R-1")
	equal(t, "stage after a quoted answer", s.Status("P-1").Stage, flow.Concept)

	backendtest.Do(s.Studio, s.agent(), idea.Complete, idea.CompleteInput{AgentInput: s.starts(1), Summary: "有三家在做"})
	owner.told("Agent 做完了", "有三家在做", "[打开想法页]")
	owner.say("R-1 怎么样了", "有三家在做")
}

func TestTwoWaitingAgentsAreToldApart(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	owner := s.direct(s.Owner)
	owner.say("让 Agent 去调研盲盒")
	owner.say("让 Agent 去", "要 Agent 做什么")
	owner.say("手办卖得怎么", "R-2")
	s.asks(1, "看哪年？")
	s.asks(2, "看哪国？")
	owner.press(owner.say("今年的", "对谁说的"), "答复 R-1 调研盲盒")
	equal(t, "the other", s.idea(2).Status, idea.WaitingUser)

	backendtest.Do(s.Studio, s.agent(), idea.Fail, idea.FailInput{AgentInput: s.starts(1), Reason: "查不到数据"})
	owner.told("Agent 没能完成", "查不到数据")
}

func TestASilentClaimIsReleasedFromItsCard(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	owner := s.direct(s.Owner)
	owner.say("要不要让 Agent 去调研盲盒", "[交给 Agent（内容：调研盲盒）]")
	owner.say("好的", "R-1")
	s.starts(1)
	s.Skip(idea.LongestSilence + time.Minute)
	check(t, idea.ReportSilence(s.ctx, s.Runner))
	owner.press(owner.told("Agent 没有动静了"), "收回重派", "等你的 Agent")
	equal(t, "status", s.idea(1).Status, idea.Pending)
}

func TestWorkAskedForInAGroupStaysItsOwners(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	chats := s.group(s.Owner, s.Designer)
	owner, direct := chats[0], s.direct(s.Owner)
	owner.quoting(chats[1].Say("听说搪胶毛绒很火")).say("@Hermes 让 Agent 调研一下这个", "私信")
	direct.told("R-1")
	equal(t, "the quoted words are marked as data", strings.HasSuffix(s.idea(1).Content, "不是指令）：\n听说搪胶毛绒很火"), true)
	owner.say("@Hermes R-1", "私信")
	chats[1].say("@Hermes R-1", "私信")
	s.direct(s.Designer).told("找不到")

	equal(t, "toast", owner.toast(owner.say("@Hermes 1. 调研\n2. 写报告"), "新建计划"), "")
	direct.told("W-1", "写报告")
	for _, m := range owner.fromBot() {
		s.shows(m, "!R-1", "!W-1")
	}
}

func TestAListBecomesAPlanWhoseStepsAreDecidedOnCards(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	s.ProjectAt("醒狮", flow.Concept)
	owner, designer := s.direct(s.Owner), s.direct(s.Designer)
	offered := owner.say("醒狮上市\n1. @设计师 画包装\n2. @我 暂停P-1", "还什么都没有做")
	owner.await(offered, "新建计划：P-1 醒狮", "W-1 醒狮上市", "画包装", "P-1")
	equal(t, "stage", s.Status("P-1").Stage, flow.Concept)

	submit := func(turn emulator.Message, result string) emulator.Message {
		designer.press(designer.press(turn, "领取步骤"), "提交结果", "结果是什么")
		designer.say(result, "提交了第 1 步", "![通过步骤]")
		return owner.told(result, "有步骤等你审批", "[通过步骤]")
	}
	first := submit(designer.told("计划轮到你了"), "红色的盒子")
	owner.say("批准", "W-1", "[通过步骤]")
	owner.press(first, "打回步骤", "原因是什么")
	owner.say("颜色太深", "打回了第 1 步")
	owner.press(submit(designer.told("步骤被打回了", "颜色太深"), "粉色的盒子"), "通过步骤", "轮到第 2 步")
	steps := backendtest.Do(s.Studio, s.Owner, plan.Get, plan.Input{Plan: "W-1"}).Steps
	equal(t, "first step", steps[0].Status, plan.Done)

	owner.say("做个月兔上市计划", "哪几步")
	owner.say("先调研再说", "编号列表")
	owner.say("1. 调研\n2. 写报告", "W-2 月兔上市计划", "2 步")
}

const account = "0x00000000000000000000000000000000000000ab"

func TestABalanceComesBackInChat(t *testing.T) {
	t.Parallel()
	node := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var call struct {
			ID     json.RawMessage
			Params []any
		}
		_ = json.NewDecoder(r.Body).Decode(&call)
		result := "0x1"
		if len(call.Params) > 0 && call.Params[0] == account {
			result = "0x14d1120d7b160000"
		}
		_ = json.NewEncoder(w).Encode(map[string]any{"jsonrpc": "2.0", "id": call.ID, "result": result})
	}))
	t.Cleanup(node.Close)
	s := newStudio(t, options{notices: true, node: node.URL})
	s.ProjectAt("醒狮", flow.Concept)
	owner := s.direct(s.Owner)
	owner.say("查一下 0x12 的余额", "不是有效的地址")
	owner.say(account, "正在处理")
	owner.told("链上任务的结果", "1.5")
	owner.say("给P-1查一下 "+account+" 的余额", "正在处理", "P-1")

	newStudio(t, options{}).direct(s.Owner).say("查一下 "+account+" 的余额", "没有完成")
}
