package planapi

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
)

// step returns the step in the path, and fills body from the request.
func (c call) step(body any) (plan.StepInput, error) {
	id, err := c.id(action.KindStep)
	if err != nil {
		return plan.StepInput{}, err
	}
	return plan.StepInput{Step: id}, c.read(body)
}

func claimStep(c call) (any, error) {
	step, err := c.step(&struct{}{})
	if err != nil {
		return nil, err
	}
	reply, err := run(c, plan.Claim, step)
	return object{"message": reply.Summary, "step": newAssignedStep(reply.Result.Assignment), "context": newContext(reply.Result)}, err
}

func newContext(b plan.Briefing) object {
	var rejection object
	last := b.Step.Latest()
	if last.Verdict == plan.Rejected {
		rejection = object{"reason": last.Reason, "previousResult": last.Result, "rejectedAt": formatTime(last.DecidedAt)}
	}
	return object{
		"taskTitle": b.Plan.Title, "taskDescription": b.Plan.Description,
		"currentStep": object{
			"order": b.Step.Order, "title": b.Step.Title, "description": b.Step.Description,
			"inputs": encodedList(b.Step.Inputs), "outputs": encodedList(b.Step.Outputs), "skills": encodedList(b.Step.Skills),
		},
		"rejection": rejection, "previousOutputs": b.Previous, "allSteps": b.Outline, "authors": b.Step.Authors,
	}
}

func submitStep(c call) (any, error) {
	var body struct {
		Result, Summary string
		Attachments     []plan.Attachment
	}
	step, err := c.step(&body)
	if err != nil {
		return nil, err
	}
	in := plan.SubmitInput{StepInput: step, Result: body.Result, Summary: body.Summary, Attachments: body.Attachments}
	reply, err := run(c, plan.Submit, in)
	progress := reply.Result
	return object{
		"message": reply.Summary, "autoApproved": progress.Step.Status == plan.Done, "step": newAssignedStep(progress.Assignment),
		"workflow": object{
			"nextStep": newNextStep(progress), "taskCompleted": progress.Plan.Status == plan.Finished,
			"approvalUrl": orNull(progress.ApprovalURL),
		},
	}, err
}

func approveStep(c call) (any, error) {
	step, err := c.step(&struct{}{})
	if err != nil {
		return nil, err
	}
	reply, err := run(c, plan.Approve, step)
	progress := reply.Result
	return object{
		"message": reply.Summary, "step": newAssignedStep(progress.Assignment), "nextStep": newNextStep(progress),
		"taskCompleted": progress.Plan.Status == plan.Finished, "autoSummary": orNull(progress.Digest),
	}, err
}

func newNextStep(progress plan.Progress) object {
	next := progress.NextStep
	if next == nil {
		return nil
	}
	return object{"id": next.ID, "title": next.Title, "assigneeId": orNull(next.Assignee.ID)}
}

func rejectStep(c call) (any, error) {
	var body struct{ Reason string }
	step, err := c.step(&body)
	if err != nil {
		return nil, err
	}
	reply, err := run(c, plan.Reject, plan.RejectInput{StepInput: step, Reason: body.Reason})
	return object{"message": reply.Summary, "step": newAssignedStep(reply.Result.Assignment)}, err
}
