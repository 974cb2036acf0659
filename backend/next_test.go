package backend_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/signoff"
)

// firstSteps says which steps may lead a reply while the board has the words.
var firstSteps = map[string][]string{
	"等出图":      {"create_ai_generation_task", "add_concepts"},
	"等选定方案":    {"select_ai_concept"},
	"等写建模需求单":  {"create_modeling_brief"},
	"等确认建模需求单": {"confirm_modeling_brief"},
	"等交付模型":    {"deliver_model"},
	"等修改模型":    {"deliver_model"},
	"等验收":      {"accept_model"},
	"等下打样任务":   {"create_sample_task"},
	"的交期":      {"update_sample_round"},
	"出样":       {"receive_sample_round"},
	"等催样":      {"receive_sample_round"},
	"已寄出":      {"receive_sample_round"},
	"等验样":      {"record_sample_feedback", "resolve_revision"},
	"等安排下一轮":   {"open_sample_round", "resolve_revision"},
	"等沿用样品":    {"keep_round_for_brief"},
	"等解决必改":    {"resolve_revision"},
	"等提交审批":    {"submit_product_approval"},
	"等申请":      {"request_sign_off"},
	"样品已通过；等":  {"withdraw_sign_off"},
	"等审批":      {"withdraw_approval"},
}

// checkNextSteps compares a manager's next steps with the board, with a refusal's advice, and with the guard
// of a submission.
func checkNextSteps(t *testing.T, s *backendtest.Studio, status product.Status) {
	t.Helper()
	in := product.Input{Project: status.ID}
	reply, err := project.GetStatus.Run(t.Context(), s.Runner, action.Request{Actor: s.Manager}, in)
	if err != nil {
		t.Fatal(err)
	}
	row := backendtest.Do(s, s.Manager, board.GetRow, in)
	if status.Stage.Closed() || status.Stage == flow.OnHold {
		if row.Turn != "" || (len(reply.Next) == 0) != status.Stage.Closed() {
			t.Fatalf("at %s the board waits for %q, and the steps are %v", status.Stage, row.Turn, reply.Next)
		}
		return
	}

	agree := false
	for words, steps := range firstSteps {
		agree = agree || strings.Contains(row.WaitingFor, status.Kind.Reword(words)) && slices.Contains(steps, reply.Next[0].Action)
	}
	if !agree {
		t.Fatalf("the board says %q, and the steps are %v", row.WaitingFor, reply.Next)
	}

	advice := "等审批人"
	var titles []string
	offered := false
	for _, step := range reply.Next {
		titles = append(titles, "「"+step.Label+"」")
		offered = offered || step.Action == approval.Submit.Name
	}
	if status.Stage != flow.Approval && reply.Next[0].Action != signoff.Withdraw.Name {
		advice = strings.Join(titles, "或") + "。"
	}
	backendtest.Refused(s, s.Manager, project.Resume, in, action.CodeRefused, "下一步："+advice)

	ready := slices.ContainsFunc(status.Tasks, func(task product.SampleTask) bool {
		return task.Status == product.TaskOpen && task.Hindrance == ""
	})
	if status.Stage == flow.Sampling && offered != ready {
		t.Fatalf("a sample is ready to submit: %t; the steps are %v", ready, reply.Next)
	}
}
