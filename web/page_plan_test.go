package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

const planReport = "# 竞品报告\n看了**三家**，详见[店铺](https://example.com/shop)。\n\n| 店铺 | 售价 |\n|---|--:|\n| 甲店 | 59 |\n| 乙店 | 79 |\n\n" +
	"- 都用 PVC\n- 都是盲盒\n\n<script>console.error('ran')</script>"

// agentHandsIn does a plan's current step as the person's agent.
func agentHandsIn(s *backendtest.Studio, owner action.Actor, code, result string) plan.Progress {
	owner.Agent = "八爪"
	step := plan.StepInput{Plan: code}
	backendtest.Do(s, owner, plan.Claim, step)
	return backendtest.Do(s, owner, plan.Submit, plan.SubmitInput{
		StepInput: step, Result: result, Attachments: []plan.Attachment{{Name: "report.pdf", URL: "https://example.com/report.pdf"}},
	})
}

func TestAPlanIsMadeRejectedApprovedAndFinishedByHand(t *testing.T) {
	t.Parallel()
	webtest.EachScreen(t, func(t *testing.T, screen webtest.Screen) {
		site := webtest.NewSite(t, backend.Config{})
		s := site.Studio
		creator := site.Tab(s.Owner, screen)
		creator.Open(site.Link(link.Plan, ""))
		creator.Click("新建计划")
		creator.Fill("标题", "醒狮盲盒春节上新")
		creator.Fill("描述", "1. 调研竞品 @设计师\n   至少三家，列出售价\n2. 写上新文案")
		creator.Click("创建", "#new-plan")
		creator.Sees("按编号列表拆成了 2 步")
		creator.Click("修改成员")
		creator.Click(s.Modeler.Name, "#members-Z-1")
		creator.Click("保存成员")
		creator.Sees("负责人、建模师")
		creator.Check("plan-list")

		agentHandsIn(s, s.Designer, "W-1", "只看了一家")
		creator.Click("醒狮盲盒春节上新")
		creator.Click("打回修改")
		creator.Fill("打回的原因", "一家不够，要三家")
		creator.Click("确定打回")
		creator.Sees("被打回", "一家不够，要三家")
		address := agentHandsIn(s, s.Designer, "W-1", planReport).ApprovalURL

		member := site.Tab(s.Modeler, screen)
		member.Open(address)
		member.Sees("待 负责人 或 设计师 审批", "甲店", "<script>")
		member.Check("plan-waiting")
		creator.Open(address)
		creator.Check("plan-deciding")
		creator.Click("通过")
		creator.Sees("通过 · 负责人")

		member.Open(address)
		member.Click("我来做")
		member.Fill("结果", "醒狮来了")
		member.Upload("添加附件", "海报.png", s.PNG())
		member.Check("plan-by-hand")
		member.Click("提交结果")
		member.Sees("待 负责人 审批", "附件：海报.png")
		creator.Open(address)
		creator.Click("通过")
		creator.Sees("计划已全部完成")
		creator.Click("添加步骤")
		creator.Fill("步骤标题", "复盘")
		creator.Fill("执行人", s.Buyer.Name, "#add-W-1")
		creator.Click("确定添加")
		creator.Sees("添加了第 3 步", "进行中")
	})
}

func TestTheLinkLetsAnApproverFromOutsideDecideTheirStepAlone(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	s := site.Studio
	p := backendtest.Do(s, s.Owner, plan.Create, plan.CreateInput{Title: "上新", Description: "1. 调研 @设计师\n2. 定价 @建模师", Split: true})
	address := agentHandsIn(s, s.Designer, p.ID, "看了三家").ApprovalURL
	approve := func(step int) url.Values { return url.Values{"_do": {plan.Approve.Name}, "step": {p.Steps[step].ID}} }
	wants := func(who string, got webtest.Response, status int, shown, hidden string) {
		t.Helper()
		if got.Status != status || !strings.Contains(got.Body, shown) || strings.Contains(got.Body, hidden) {
			t.Errorf("%s got %d, want %d with %q and without %q:\n%s", who, got.Status, status, shown, hidden, got.Body)
		}
	}
	outsider, next := site.Client(s.Designer), site.Client(s.Modeler)
	wants("nobody", site.Client(action.Actor{}).Open(address), http.StatusUnauthorized, "还不知道你是谁", "看了三家")
	wants("a colleague", site.Client(s.Buyer).Submit(address, approve(0)), http.StatusNotFound, "找不到计划", "看了三家")
	wants("another assignee", next.Submit(address, approve(0)), http.StatusForbidden, "没有分配给你", "看了三家")
	wants("the agent's owner", outsider.Open(address), http.StatusOK, "看了三家", p.Steps[1].ID+`"`)
	wants("their approval", outsider.Submit(address, approve(0)), http.StatusOK, "通过 · <strong>设计师", "添加步骤")

	claim := url.Values{"_do": {plan.Claim.Name}, "step": {p.Steps[1].ID}}
	wants("the next assignee, at work", next.Submit(address, claim), http.StatusOK, "看了三家", "通过 · ")
	backendtest.Do(s, s.Modeler, plan.Submit, plan.SubmitInput{StepInput: plan.StepInput{Plan: p.ID}, Result: "卖 69 元"})
	wants("an approval of the next step", outsider.Submit(address, approve(1)), http.StatusForbidden, "没有分配给你", "卖 69 元")
	if joined := backendtest.Do(s, s.Designer, plan.ListWorkspaces, struct{}{}).Items; len(joined) != 0 {
		t.Errorf("the approver has joined %v", joined)
	}
}
