package product

import (
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// ModelVerdict says what became of a delivery. It is empty until someone has judged it.
type ModelVerdict string

// The verdicts. One can replace the other until the next delivery, so a slip can be undone.
const (
	ModelAccepted ModelVerdict = "accepted"
	ModelSentBack ModelVerdict = "sent_back"
)

// Label is the verdict's Chinese name.
func (v ModelVerdict) Label() string {
	return map[ModelVerdict]string{"": "待验收", ModelAccepted: "已验收", ModelSentBack: "已退回"}[v]
}

var modelJudges = action.OwnerOr(action.Designer)

// AcceptModel accepts the latest delivery.
var AcceptModel = action.DefineOn(action.Spec{
	Name: "accept_model", Title: "模型验收通过", Who: modelJudges,
	Description: "Accept the modeler's latest delivery.",
}, find, func(c *action.Call, p *project, _ Input) (ModelNote, error) {
	delivery, err := p.deliveryToJudge(c, ModelAccepted)
	if err != nil {
		return ModelNote{}, err
	}
	return p.judgeModel(c, delivery, ModelAccepted, "", fmt.Sprintf("验收了第 %d 版模型", p.notesUpTo(delivery.ID, true)))
})

// RejectModelInput sends a delivery back.
type RejectModelInput struct {
	Input

	Reason string `json:"reason,omitempty" label:"原因" max:"2000" jsonschema:"What should change. Needed unless there are remarks already."`
	Due    string `json:"due,omitempty" label:"改好的交期" jsonschema:"When the next delivery is due, as YYYY-MM-DD."`
}

// Validate checks the date.
func (in *RejectModelInput) Validate() error { return tidyDate("due", &in.Due) }

// RejectModel sends the latest delivery back with its remarks.
var RejectModel = action.DefineOn(action.Spec{
	Name: "reject_model", Title: "退回模型", Who: modelJudges,
	Description: "Send the modeler's latest delivery back, with the remarks made on it.",
}, find, func(c *action.Call, p *project, in RejectModelInput) (ModelNote, error) {
	delivery, err := p.deliveryToJudge(c, ModelSentBack)
	if err != nil {
		return ModelNote{}, err
	}
	if in.Reason != "" {
		remark, err := p.addModelNote(c, false, RemarkInput{Text: in.Reason})
		if err != nil {
			return ModelNote{}, err
		}
		if err := p.reverseRemark(c, remark); err != nil {
			return ModelNote{}, err
		}
	}
	remarks := where(p.modelNotes, func(row db.ModelNote) bool { return row.ID > delivery.ID && row.DeletedAt.IsZero() })
	if len(remarks) == 0 {
		return ModelNote{}, action.Refused("还没有说要改哪里。请先提意见，或写明退回的原因。").In("reason")
	}
	what := fmt.Sprintf("退回了第 %d 版模型，有 %d 条意见", p.notesUpTo(delivery.ID, true), len(remarks))
	if in.Due != "" {
		what += "，请在 " + in.Due + " 前改好"
	}
	return p.judgeModel(c, delivery, ModelSentBack, in.Due, what)
})

// UndoModelVerdict leaves the latest delivery waiting to be judged again.
var UndoModelVerdict = action.DefineOn(action.Spec{
	Name: "undo_model_verdict", Title: "撤销模型的结论", Who: modelJudges,
	Description: "Take back the verdict on the modeler's latest delivery. Its remarks stay.",
}, find, func(c *action.Call, p *project, _ Input) (ModelNote, error) {
	delivery, err := p.deliveryToJudge(c, "")
	if err != nil {
		return ModelNote{}, err
	}
	return p.judgeModel(c, delivery, "", "", fmt.Sprintf("把第 %d 版模型改回了待验收", p.notesUpTo(delivery.ID, true)))
})

// reverseVerdict declares the way back to the verdict that a delivery had.
func (p *project) reverseVerdict(c *action.Call, delivery db.ModelNote) error {
	switch ModelVerdict(delivery.Verdict) {
	case ModelAccepted:
		return c.Reverse("accept_model", p.input())
	case ModelSentBack:
		return c.Reverse("reject_model", RejectModelInput{Input: p.input(), Due: delivery.ReworkDue})
	}
	return c.Reverse("undo_model_verdict", p.input())
}

func (p *project) deliveryToJudge(c *action.Call, verdict ModelVerdict) (db.ModelNote, error) {
	delivery, ok := p.latestDelivery()
	if err := c.Fresh(topicModel); err != nil {
		return delivery, err
	}
	if !ok {
		return delivery, action.Refused("%s 还没有收到模型，请等建模师交付。", p.Label())
	}
	if delivery.Verdict == string(verdict) {
		return delivery, action.Refused("%s 的第 %d 版模型%s，不用再做一次。", p.Label(), p.notesUpTo(delivery.ID, true), verdict.Label())
	}
	return delivery, nil
}

func (p *project) judgeModel(
	c *action.Call, delivery db.ModelNote, verdict ModelVerdict, reworkDue, what string,
) (ModelNote, error) {
	change := db.DecideDeliveryParams{ID: delivery.ID, Verdict: string(verdict), ReworkDue: reworkDue}
	if verdict != "" {
		change.DecidedBy = storage.OptionalID(c.Actor.UserID)
		change.DecidedAt = c.Stamp()
	}
	if err := c.DB.DecideDelivery(c, change); err != nil {
		return ModelNote{}, err
	}
	if err := p.reverseVerdict(c, delivery); err != nil {
		return ModelNote{}, err
	}
	c.Record(topicModel, "%s", what)
	if err := p.tellModelers(c, what); err != nil {
		return ModelNote{}, err
	}
	return p.modelNoteAfter(c, delivery.ID)
}
