package action

import (
	"errors"
	"slices"
	"strings"
)

const (
	checklistName     = "run_checklist"
	maxChecklistSteps = 20
)

// ChecklistInput is several writes that stand or fall together.
type ChecklistInput struct {
	Steps []ChecklistStep `json:"steps" label:"步骤" jsonschema:"The writes, in order."`
}

// ChecklistStep is one write of a checklist.
type ChecklistStep struct {
	Action string         `json:"action" label:"操作" jsonschema:"The name of a write."`
	Input  map[string]any `json:"input,omitempty" label:"内容" jsonschema:"Its input."`
	Seen   int64          `json:"seen,omitempty" label:"版本" jsonschema:"The version of its subject that the caller saw."`
}

// Validate limits the length, since a person has to read the list.
func (in ChecklistInput) Validate() error {
	if len(in.Steps) > maxChecklistSteps {
		return Errorf(CodeTooLarge, "一次最多做 %d 件事，请分几次说。", maxChecklistSteps).In("steps")
	}
	return nil
}

// Checklist is what became of each step.
type Checklist struct {
	Steps []Outcome `json:"steps"`
}

// RunChecklist makes all of its writes or none. Each meets its own checks, and has its own history and audit entry.
// If any of them asks for confirmation, the whole list waits for one answer.
var RunChecklist = Define(Spec{
	Name: checklistName, Title: "按清单办", Who: Only(Member), Creates: true,
	Description: "Make several writes in one transaction: all of them or none.",
}, runChecklist)

func runChecklist(c *Call, in ChecklistInput) (done Checklist, err error) {
	c.SkipAudit() // Each of its steps has an entry.
	var questions []string
	for i, step := range in.Steps {
		outcome, err := c.runStep(step, &questions)
		problem := Refusal(err)
		if problem != nil {
			return done, Errorf(problem.Code, "第 %d 件没有办成，所以都没有做：%s", i+1, problem.Message)
		}
		if err != nil {
			return done, err
		}
		done.Steps = append(done.Steps, outcome)
		c.Say("%s", strings.TrimSuffix(outcome.Summary, "。"))
		c.undo = slices.Concat(outcome.Undo, c.undo)
	}
	if len(questions) == 0 {
		return done, nil
	}
	summary := strings.TrimSuffix(strings.Join(questions, "\n"), "。")
	others := len(in.Steps) - len(questions)
	if others > 0 {
		return done, c.Confirm("%s。清单上的另外 %d 件会一起办", summary, others)
	}
	return done, c.Confirm("%s", summary)
}

func (c *Call) runStep(step ChecklistStep, questions *[]string) (Outcome, error) {
	def, err := c.Lookup(step.Action)
	if err != nil {
		return Outcome{}, err
	}
	if def.Reads || def.Name == checklistName || def.Input == Confirm.Input {
		return Outcome{}, Invalid("「%s」不能放进清单，请单独做。", def.Title)
	}
	inner := c.newStep(def)
	inner.seen = step.Seen
	inner.checklist = questions
	result, err := inner.perform(def, step.Input)
	if _, ok := errors.AsType[*preparation](err); ok {
		return Outcome{}, Invalid("「%s」不能放进清单，请单独做。", def.Title)
	}
	if err != nil {
		return Outcome{}, err
	}
	reply, err := inner.conclude(result)
	if len(reply.Undo) == 0 && (inner.def.Irreversible || len(inner.events) > 0) { // Else it changed nothing.
		c.ForgoReversal()
	}
	return reply.Outcome, err
}
