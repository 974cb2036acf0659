package plan

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// Attachment is a link that goes with a result. It is stored, never fetched.
type Attachment struct {
	Name string `json:"name,omitempty" label:"附件名" max:"200" jsonschema:"What to call it."`
	URL  string `json:"url" label:"附件地址" jsonschema:"Its web address."`
	Type string `json:"type,omitempty" label:"附件类型" max:"100" jsonschema:"Its kind, such as file or image."`
}

// SubmitInput is the result of a step.
type SubmitInput struct {
	StepInput

	Result      string       `json:"result,omitempty" label:"结果" jsonschema:"The result, in Markdown."`
	Summary     string       `json:"summary,omitempty" label:"摘要" max:"1000" jsonschema:"One sentence. The default is the first line."`
	Attachments []Attachment `json:"attachments,omitempty" label:"附件" jsonschema:"Links that go with it."`
	Assets      []string     `json:"assets,omitempty" label:"文件" jsonschema:"Ids of uploaded files that go with it."`
}

// Progress is a step after a submission or a decision, and where that leaves its plan.
type Progress struct {
	Assignment

	// NextStep is the step that this one has handed over to, if it has.
	NextStep *StepTitle `json:"next_step,omitempty"`
	// ApprovalURL leads an approver to a step that now waits.
	ApprovalURL string `json:"approval_url,omitempty"`
	// Digest lists the summary of every step, once the last is done, for those who see them all.
	Digest string `json:"digest,omitempty"`
}

// Submit hands in a step. It then waits for approval, or passes at once if it needs none.
var Submit = action.DefineOn(action.Spec{
	Name: submitName, Title: "提交结果", Who: action.Only(action.Member), Irreversible: true,
	Description: "Hand in the result of a step that you have claimed.",
}, findStep, submit)

func submit(c *action.Call, t target, in SubmitInput) (Progress, error) {
	if !holds(c.Actor, t.step) {
		return Progress{}, action.Forbidden("你不是第 %d 步的执行人，不能提交。请先领取，或请计划的创建者改派。", t.step.Place)
	}
	if err := t.require(c, InProgress, "提交"); err != nil {
		return Progress{}, err
	}
	summary, err := t.store(c, in)
	if err != nil {
		return Progress{}, err
	}
	t.step.Agent = c.Actor.Agent
	if !t.step.RequiresApproval {
		c.Record(topicOf(t.step), "提交了第 %d 步，不用审批，自动通过", t.step.Place)
		return t.pass(c, 0)
	}
	t.step.Status = string(WaitingApproval)
	if err := t.saveStep(c, t.step); err != nil {
		return Progress{}, err
	}
	return t.awaitApproval(c, summary)
}

// store adds the submission to the step's history, and returns its summary.
func (t target) store(c *action.Call, in SubmitInput) (summary string, err error) {
	attachments, err := t.attach(c, in)
	if err != nil {
		return "", err
	}
	if in.Result == "" && in.Summary == "" && len(attachments) == 0 {
		return "", action.Invalid("缺少结果，请写下做了什么，或带上附件。").In("result")
	}
	firstLine, _, _ := strings.Cut(strings.TrimLeft(in.Result, "# \n"), "\n")
	summary = cmp.Or(in.Summary, text.Clip(firstLine, 100), "见附件")
	encoded, err := json.Marshal(attachments)
	if err != nil {
		return "", err
	}
	if err := t.addAuthor(c, t.step.ID); err != nil {
		return "", err
	}
	return summary, c.DB.AddStepSubmission(c, db.AddStepSubmissionParams{
		StepID: t.step.ID, Submitter: c.Actor.String(), Result: in.Result, Summary: summary,
		Attachments: string(encoded), SubmittedAt: c.Stamp(),
	})
}

// attach returns the links and the uploaded files as one list. The files belong to the step, so that [Find] decides who opens them.
func (t target) attach(c *action.Call, in SubmitInput) ([]Attachment, error) {
	all := []Attachment{}
	for _, a := range in.Attachments {
		if err := asset.CheckLink("attachments", a.URL); err != nil {
			return nil, err
		}
		all = append(all, Attachment{Name: cmp.Or(a.Name, text.Clip(a.URL, 200)), URL: a.URL, Type: cmp.Or(a.Type, "file")})
	}
	files, err := asset.Find(c, in.Assets)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		all = append(all, Attachment{Name: file.Name, URL: file.Path(asset.Original), Type: file.MediaType})
	}
	_, err = asset.Place{Subject: stepCode(t.step), Slot: "result"}.Attach(c, files)
	return all, err
}

func (t target) awaitApproval(c *action.Call, summary string) (Progress, error) {
	roster, err := team.LoadRoster(c)
	if err != nil {
		return Progress{}, err
	}
	c.Record(topicOf(t.step), "提交了第 %d 步，待 %s 审批", t.step.Place, strings.Join(names(roster, t.deciders(t.step)), " 或 "))
	page, err := link.To(c, link.Plan, t.Code())
	if err != nil {
		return Progress{}, err
	}
	if err := t.announceSubmission(c, summary, page.URL); err != nil {
		return Progress{}, err
	}
	shown, err := t.show(c)
	return Progress{Assignment: shown, ApprovalURL: page.URL}, err
}
