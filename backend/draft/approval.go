package draft

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
)

// ApprovalInput names the sample that is, or will be, submitted.
type ApprovalInput struct {
	Project string `json:"project" label:"项目" jsonschema:"The project's code, such as P-12, or part of its title."`
	Task    string `json:"task,omitempty" label:"打样任务" jsonschema:"Before submission, the sample task, when several fit."`
}

type approvalReply struct {
	Summary string `json:"summary"`
}

// ApprovalSummary sums up a submission as it was frozen. Before one is made, accepting it submits with it as the note.
var ApprovalSummary = action.DefineOn(action.Spec{
	Name: flow.DraftApprovalSummary, Title: "写审批摘要", Who: action.OwnerOr(action.Approver, action.Buyer),
	Irreversible: true,
	Description:  "Draft a one-screen summary of what is, or would be, submitted for approval.",
}, func(c *action.Call, in ApprovalInput) (action.Subject, error) { return project.Find(c, in.Project) }, draftApproval)

func draftApproval(c *action.Call, project action.Subject, in ApprovalInput) (Draft, error) {
	status, err := statusOf(c, project)
	if err != nil {
		return Draft{}, err
	}
	submission, err := submissionOf(project, status, in.Task)
	if err != nil {
		return Draft{}, err
	}
	// The records give the concerns and the prices, so that no model can drop a waiver or leak a quote.
	facts, concerns := factsOf(status, submission), concernsOf(status, submission)
	j := job[approvalReply]{
		title: "审批摘要草稿", subject: project, records: slices.Clone(facts), prices: pricesOf(submission.Quote),
		template: func(material) approvalReply { return approvalReply{strings.Join(facts, "。") + "。"} },
		check:    func(r approvalReply, _ material) error { return needText("summary", r.Summary) },
		items: func(r approvalReply) []Item {
			item := Item{Lines: filled(Line{"summary", "摘要", r.Summary}, Line{"concerns", "请留意", strings.Join(concerns, "；")})}
			if status.Stage == flow.Sampling && submission.Round.Status == product.Passed {
				item.Action = approval.Submit.Name
				item.Input = map[string]any{"project": project.Code(), "task": submission.Task, "note": "（自动起草）" + r.Summary}
			}
			return []Item{item}
		},
	}
	j.records.add("请留意", concerns...)
	return j.run(c)
}

// submissionOf returns the pending submission, or what one would hold if it were made now.
func submissionOf(project action.Subject, status product.Status, code string) (product.Approval, error) {
	if status.Stage == flow.Approval {
		return status.Approvals[len(status.Approvals)-1], nil
	}
	tasks := openTasks(status)
	passed := slices.DeleteFunc(slices.Clone(tasks), func(t product.SampleTask) bool { return t.Current().Status != product.Passed })
	if code == "" && len(passed) > 0 {
		tasks = passed
	}
	task, err := pickTask(project, tasks, code)
	if err != nil {
		return product.Approval{}, err
	}
	submission := product.Approval{Task: task.ID, Factory: task.Factory.Name, Round: task.Current(), Revisions: task.Revisions}
	for _, brief := range status.Briefs {
		if brief.Version == submission.Round.HoldsFor() {
			submission.Brief = brief
		}
	}
	for _, quote := range status.Quotes {
		if quote.Factory == submission.Factory {
			submission.Quote = &quote
		}
	}
	return submission, nil
}

func factsOf(status product.Status, s product.Approval) (facts records) {
	facts.add("产品", status.Title)
	facts.add("样品", fmt.Sprintf("%s第 %d 轮%s，%s", s.Factory, s.Round.Number, s.Round.Type, s.Round.Status.Label()))
	facts.add(fmt.Sprintf("需求单 v%d", s.Brief.Version), join("，", excerpt(s.Brief.Size), excerpt(s.Brief.Material), excerpt(s.Brief.Quantity)))
	for _, kept := range s.Round.KeptFor {
		facts.add(fmt.Sprintf("样品按 v%d 下单，沿用到 v%d", s.Round.BriefVersion, kept.Version), excerpt(kept.Reason))
	}
	facts.add("实测", join("，", excerpt(s.Round.MeasuredSize), excerpt(s.Round.Weight)))
	count := map[product.RevisionStatus]int{}
	for _, revision := range s.Revisions {
		count[revision.Status]++
	}
	fixed := count[product.Fixed]
	waived := count[product.Waived]
	if len(s.Revisions) > 0 {
		facts.add("修改意见", fmt.Sprintf("共 %d 条，已改好 %d 条，让步接收 %d 条，未解决 %d 条", len(s.Revisions), fixed, waived, len(s.Revisions)-fixed-waived))
	} else {
		facts.add("修改意见", "没有")
	}
	facts.add("计划上市", status.Launch)
	return facts
}

func concernsOf(status product.Status, s product.Approval) (concerns []string) {
	if s.Round.Status != product.Passed {
		concerns = append(concerns, "这一轮还没有通过")
	}
	for _, revision := range s.Revisions {
		name := revision.ID + "「" + text.Clip(revision.Text, 40) + "」"
		switch {
		case revision.Status == product.Waived:
			concerns = append(concerns, name+"让步接收，理由是"+text.Clip(revision.Reason, 200))
		case revision.Status != product.Fixed:
			concerns = append(concerns, name+"还没有解决")
		}
	}
	for _, earlier := range status.Approvals {
		if earlier.Status == product.Rejected {
			concerns = append(concerns, fmt.Sprintf("第 %d 次提交曾被打回，理由是%s", earlier.Number, text.Clip(earlier.Reason, 200)))
		}
	}
	return concerns
}

func pricesOf(quote *product.Quote) string {
	if quote == nil {
		return ""
	}
	var prices []string
	for _, line := range quote.Labels() {
		if line.Value != "" {
			prices = append(prices, line.Label+" "+line.Value)
		}
	}
	return join("，", append(prices, quote.PriceTiers)...)
}
