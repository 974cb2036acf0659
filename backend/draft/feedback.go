package draft

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/draft/internal/prose"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
)

// FeedbackInput is what someone said about a sample.
type FeedbackInput struct {
	Project string   `json:"project" label:"项目" jsonschema:"The project's code, such as P-12, or part of its title."`
	Task    string   `json:"task,omitempty" label:"打样任务" jsonschema:"The sample task, such as S-12. Needed only when several are open."`
	Words   string   `json:"words" label:"反馈原话" max:"4000" jsonschema:"The feedback as it was said, however rambling."`
	Assets  []string `json:"assets,omitempty" label:"照片" jsonschema:"Ids of uploaded photos. They go with each revision."`
}

type remark struct {
	Part     string `json:"part,omitempty"`
	Text     string `json:"text"`
	Blocking bool   `json:"blocking"`
	Quote    string `json:"quote"`
}

type feedbackReply struct {
	Revisions []remark `json:"revisions"`
}

// Feedback splits rambling feedback into revisions. Accepting it records them all at once.
var Feedback = action.DefineOn(action.Spec{
	Name: flow.DraftSampleFeedback, Title: "整理修改意见", Who: action.Only(action.Member), TeamMay: true,
	Irreversible: true,
	Description:  "Draft separate, numbered revisions for a factory from rambling feedback. accept_draft records them.",
}, func(c *action.Call, in FeedbackInput) (action.Subject, error) { return project.Find(c, in.Project) }, draftFeedback)

func draftFeedback(c *action.Call, project action.Subject, in FeedbackInput) (Draft, error) {
	status, err := statusOf(c, project)
	if err != nil {
		return Draft{}, err
	}
	task, err := pickTask(project, openTasks(status), in.Task)
	if err != nil {
		return Draft{}, err
	}
	if _, err := asset.Find(c, in.Assets); err != nil {
		return Draft{}, err
	}
	j := job[feedbackReply]{
		title: "修改意见草稿", subject: project, words: in.Words, template: splitFeedback, check: checkFeedback,
		items: func(r feedbackReply) (items []Item) {
			for _, revision := range r.Revisions {
				items = append(items, revision.item(product.TaskInput{Project: project.Code(), Task: task.ID}, in.Assets))
			}
			return items
		},
	}
	j.records.add("产品", status.Title)
	for _, other := range status.Tasks {
		if !strings.Contains(task.Factory.Name, other.Factory.Name) {
			j.secrets = append(j.secrets, other.Factory.Name)
		}
	}
	d, err := j.run(c)
	if len(d.Items) == 0 {
		c.Say("但没有看出要改的地方；有的话，请直接提修改意见")
	} else {
		c.Say("共 %d 条，采纳后才会记到 %s 名下", len(d.Items), task.Factory.Name)
	}
	return d, err
}

func (r remark) item(task product.TaskInput, photos []string) Item {
	severity := "建议"
	if r.Blocking {
		severity = "必改"
	}
	verb := revision.RecordInput{TaskInput: task, Text: r.Text, Blocking: &r.Blocking, Assets: photos}
	verb.Part = text.Clip(r.Part, 30)
	return Item{
		Lines: filled(
			Line{"part", "部位", verb.Part}, Line{"text", "意见", r.Text}, Line{"severity", "程度", severity}, Line{"quote", "原话", r.Quote},
		),
		Action: revision.Record.Name, Input: input(verb),
	}
}

func splitFeedback(m material) (r feedbackReply) {
	for _, complaint := range prose.Complaints(m.Words) {
		r.Revisions = append(r.Revisions, remark{Part: complaint.Part, Text: complaint.Text, Blocking: complaint.Blocking})
	}
	return r
}

// checkFeedback refuses a revision that does not quote something that was said.
func checkFeedback(r feedbackReply, m material) (err error) {
	for i, revision := range r.Revisions {
		err = errors.Join(err, needText("text", revision.Text))
		quote := letters(revision.Quote)
		if quote == "" || !strings.Contains(letters(m.Words), quote) {
			err = errors.Join(err, fmt.Errorf("the quote of revision %d is not an unbroken passage of words", i+1))
		}
	}
	return err
}

// letters drops the punctuation, which models like to mend.
func letters(s string) string {
	return strings.Join(strings.FieldsFunc(text.Fold(s), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
}
