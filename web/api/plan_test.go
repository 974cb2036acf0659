package api_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// planCrew is a task's creator, and a designer from another workspace with their agent.
type planCrew struct {
	site

	creator, designer, agent client
}

func newPlanCrew(s site) planCrew {
	return planCrew{s, s.as(s.Owner), s.as(s.Designer), s.holding(team.TokenInput{User: s.Designer.Name, Agent: "八爪"})}
}

// ask sends a request such as "POST /api/tasks".
func (c client) ask(route, body string, args ...any) reply {
	c.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	return c.send(method, path, strings.NewReader(fmt.Sprintf(body, args...)))
}

func (c client) onStep(step, verb, body string) reply {
	c.t.Helper()
	return c.ask("POST /api/steps/"+step+"/"+verb, "%s", body)
}

// refusedWith checks for an error that is one text.
func (r reply) refusedWith(status int) reply {
	r.t.Helper()
	body, _ := r.is(status).body.(map[string]any)
	if message, _ := body["error"].(string); message == "" || len(body) != 1 {
		r.t.Errorf("%s was refused with %v", r.what, r.body)
	}
	return r
}

// task makes a task whose steps are the designer's, and returns its id and theirs.
func (c planCrew) task(titles ...string) (id string, steps []string) {
	c.t.Helper()
	id = c.creator.ask("POST /api/tasks", `{"title": "醒狮上新"}`).is(200).at("id")
	for _, title := range titles {
		step := c.creator.ask("POST /api/tasks/"+id+"/steps", `{"title": %q, "assigneeId": "U-%d"}`, title, c.Designer.UserID)
		steps = append(steps, step.is(200).at("id"))
	}
	return id, steps
}

func TestATaskIsSplitDoneRejectedRedoneAndFinished(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		c := newPlanCrew(serve(t, s, 0))
		designer := action.KindUser.Code(s.Designer.UserID)
		task := c.creator.ask("POST /api/tasks", `{"title": "做一份报纸", "description": "1. 分析风格 @八爪\n2. 校对", "priority": "high"}`).
			is(200).want("status", "todo").want("workspace.name", "负责人的工作区").want("steps", "[]").at("id")
		parsed := c.creator.ask("POST /api/tasks/"+task+"/parse", "").is(200).has("message").want("mode", "list").want("involvedAgents", "1")
		first, last := parsed.want("steps.0.assigneeId", designer).at("steps.0.id"), parsed.at("steps.1.id")
		second := c.creator.ask("POST /api/tasks/"+task+"/steps", `{"title": "编写爬虫", "description": "抓取文章素材", "assigneeId": %q,
			"insertAfterOrder": 1, "inputs": ["官网"], "outputs": "[\"文章素材\"]", "skills": "爬虫开发"}`, designer).
			is(200).want("order", "2").want("requiresApproval", "true").at("id")

		c.agent.ask("GET /api/my/tasks", "").is(200).want("total", "1").want("agent.name", "八爪").want("tasks.0.creator.name", "负责人").
			want("tasks.0.steps.1.id", second).want("tasks.0.steps.2.id", "")
		c.agent.ask("PATCH /api/agent/status", `{"status": "working"}`).is(200)
		c.agent.ask("GET /api/my/steps?status=pending&taskId="+task, "").is(200).want("total", "2").want("agent.status", "working").
			want("steps.0.task.title", "做一份报纸").want("steps.0.attachments", "[]")
		c.agent.onStep(first, "claim", "").is(200).want("step.status", "in_progress").want("context.rejection", "").
			want("context.previousOutputs", "[]")
		c.agent.onStep(first, "submit", `{"result": "# 风格报告\n严肃", "summary": "分析完了",
			"attachments": [{"name": "report.pdf", "url": "https://example.com/report.pdf", "type": "file"}]}`).
			is(200).want("autoApproved", "false").want("step.status", "waiting_approval").want("step.waitingFor", "[负责人 设计师]").
			want("step.attachments.0.name", "report.pdf").has("workflow.approvalUrl")
		c.creator.onStep(first, "approve", "").is(200).want("step.status", "done").want("taskCompleted", "false").
			want("nextStep.id", second).want("nextStep.title", "编写爬虫").want("nextStep.assigneeId", designer)

		c.agent.onStep(second, "claim", "").is(200)
		c.agent.onStep(second, "submit", `{"result": "只有框架"}`).is(200)
		c.creator.onStep(second, "reject", `{"reason": "要实际抓取 10 篇"}`).is(200).want("step.status", "pending").want("step.result", "")
		c.agent.ask("GET /api/my/steps?status=rejected", "").want("total", "1").want("steps.0.rejectionReason", "要实际抓取 10 篇")
		again := c.agent.onStep(second, "claim", "").is(200)
		for path, want := range map[string]string{
			"taskTitle": "做一份报纸", "taskDescription": "1. 分析风格 @八爪\n2. 校对",
			"currentStep":      `map[description:抓取文章素材 inputs:["官网"] order:2 outputs:["文章素材"] skills:["爬虫开发"] title:编写爬虫]`,
			"rejection.reason": "要实际抓取 10 篇", "rejection.previousResult": "只有框架",
			"previousOutputs.0.order": "1", "previousOutputs.0.title": "分析风格", "previousOutputs.0.result": "# 风格报告\n严肃",
			"previousOutputs.0.summary": "分析完了", "previousOutputs.1": "",
			"allSteps.0.status": "done", "allSteps.1.status": "in_progress", "allSteps.2.order": "3", "allSteps.2.title": "校对",
		} {
			again.want("context."+path, want)
		}
		if at := again.at("context.rejection.rejectedAt"); !regexp.MustCompile(`^2027-01-04T02:\d\d:\d\d\.\d{3}Z$`).MatchString(at) {
			t.Errorf("rejectedAt is %q", at)
		}
		c.agent.onStep(second, "submit", `{"result": "抓了 10 篇"}`).is(200)
		c.designer.onStep(second, "approve", "").is(200).want("step.approvedBy", designer).want("nextStep.assigneeId", "").
			want("step.history.0.verdict", "rejected").want("step.history.0.result", "只有框架").want("step.history.1.verdict", "approved")

		c.creator.ask("GET /api/my/available-steps", "").is(200).want("agent", "").want("total", "1").want("steps.0.id", last)
		c.creator.onStep(last, "claim", "").is(200).want("step.assignee.name", "负责人")
		c.creator.onStep(last, "submit", `{"result": "没有错字"}`).is(200)
		c.creator.onStep(last, "approve", "").is(200).want("taskCompleted", "true").want("nextStep", "").
			want("autoSummary", "1. 分析风格：分析完了\n2. 编写爬虫：抓了 10 篇\n3. 校对：没有错字")
		c.creator.ask("GET /api/tasks", "").is(200).want("0.status", "done").want("0.steps.2.result", "没有错字")
		c.designer.ask("GET /api/tasks", "").is(200).want("0", "")
	})
}

func TestAStepThatNeedsNoApprovalHandsOverAtOnce(t *testing.T) {
	c := newPlanCrew(newSite(t, 0))
	task, steps := c.task("调研")
	const helper = `{"title": "整理资料", "assigneeId": "设计师", "requiresApproval": false, "insertAfterOrder": 0}`
	first := c.creator.ask("POST /api/tasks/"+task+"/steps", helper).is(200).at("id")
	c.agent.onStep(first, "claim", "").is(200)
	c.agent.onStep(first, "submit", `{"result": "好了"}`).is(200).want("autoApproved", "true").want("step.status", "done").
		want("step.approvedBy", "").want("workflow.nextStep.id", steps[0])
	c.agent.onStep(steps[0], "claim", "").is(200)
}

func TestTheListOfTasksIsWholeAndAKeyStopsADouble(t *testing.T) {
	c := newPlanCrew(newSite(t, 0))
	for range 51 {
		c.task()
	}
	for range 2 {
		c.creator.with("Idempotency-Key", "once").ask("POST /api/tasks", `{"title": "备货"}`).is(200).want("id", "W-52")
	}
	c.creator.ask("GET /api/tasks", "").want("0.id", "W-52").want("51.id", "W-1").want("52", "")
}

func TestAWorkerIsGivenAStepThatItCanClaimFirst(t *testing.T) {
	c := newPlanCrew(newSite(t, 0))
	_, stuck := c.task("等审批的", "排在后面的")
	c.agent.onStep(stuck[0], "claim", "").is(200)
	c.agent.onStep(stuck[0], "submit", `{"result": "请审"}`).is(200)
	_, free := c.task("现在就能做的")
	c.agent.ask("GET /api/my/steps?status=pending", "").want("total", "2").want("steps.0.id", free[0])
}

func TestARouteThatIsNotServedIsRefusedInWordsThatTheClientPrints(t *testing.T) {
	c := newPlanCrew(newSite(t, 0))
	for _, route := range []string{"POST /api/agent/register", "GET /api/workspaces", "POST /api/steps/B-1/appeal", "GET /api/my/profile"} {
		c.agent.ask(route, "").refusedWith(404)
	}
}
