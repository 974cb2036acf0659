package modeling

import (
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

var modelJudges = action.OwnerOr(action.Designer)

// Accept accepts the latest delivery.
var Accept = action.DefineOn(action.Spec{
	Name: flow.AcceptModel, Title: "模型验收通过", Who: modelJudges,
	Description: "Accept the modeler's latest delivery.",
}, state.Find, func(c *action.Call, p *state.Project, _ product.Input) (product.ModelNote, error) {
	delivery, err := deliveryToJudge(c, p, product.ModelAccepted)
	if err != nil {
		return product.ModelNote{}, err
	}
	return judgeModel(c, p, delivery, product.ModelAccepted, "", fmt.Sprintf("验收了第 %d 版模型", p.NoteNumber(delivery)))
})

// RejectInput sends a delivery back.
type RejectInput struct {
	product.Input

	Reason string `json:"reason,omitempty" label:"原因" max:"2000" jsonschema:"What should change. Needed unless there are remarks already."`
	Due    string `json:"due,omitempty" label:"改好的交期" jsonschema:"When the next delivery is due, as YYYY-MM-DD."`
}

// Validate checks the date.
func (in *RejectInput) Validate() error { return product.TidyDate("due", &in.Due) }

// Reject sends the latest delivery back with its remarks.
var Reject = action.DefineOn(action.Spec{
	Name: flow.RejectModel, Title: "退回模型", Who: modelJudges,
	Description: "Send the modeler's latest delivery back, with the remarks made on it.",
}, state.Find, func(c *action.Call, p *state.Project, in RejectInput) (product.ModelNote, error) {
	delivery, err := deliveryToJudge(c, p, product.ModelSentBack)
	if err != nil {
		return product.ModelNote{}, err
	}
	remarks := seq.Where(p.ModelNotes, func(row db.ModelNote) bool {
		return row.ID > delivery.ID && row.DeletedAt.IsZero()
	})
	if in.Reason != "" {
		remark, err := addModelNote(c, p, false, RemarkInput{Text: in.Reason})
		if err != nil {
			return product.ModelNote{}, err
		}
		if err := reverseRemark(c, p, remark); err != nil {
			return product.ModelNote{}, err
		}
		remarks = append(remarks, remark)
	}
	if len(remarks) == 0 {
		return product.ModelNote{}, action.Refused("还没有说要改哪里。请先提意见，或写明退回的原因。").In("reason")
	}
	what := fmt.Sprintf("退回了第 %d 版模型，有 %d 条意见", p.NoteNumber(delivery), len(remarks))
	if in.Due != "" {
		what += "，请在 " + in.Due + " 前改好"
	}
	return judgeModel(c, p, delivery, product.ModelSentBack, in.Due, what)
})

// UndoVerdict leaves the latest delivery waiting to be judged again.
var UndoVerdict = action.DefineOn(action.Spec{
	Name: flow.UndoModelVerdict, Title: "撤销模型的结论", Who: modelJudges,
	Description: "Take back the verdict on the modeler's latest delivery. Its remarks stay.",
}, state.Find, func(c *action.Call, p *state.Project, _ product.Input) (product.ModelNote, error) {
	delivery, err := deliveryToJudge(c, p, "")
	if err != nil {
		return product.ModelNote{}, err
	}
	return judgeModel(c, p, delivery, "", "", fmt.Sprintf("把第 %d 版模型改回了待验收", p.NoteNumber(delivery)))
})

// reverseVerdict declares the way back to the verdict that a delivery had.
func reverseVerdict(c *action.Call, p *state.Project, delivery db.ModelNote) error {
	switch product.ModelVerdict(delivery.Verdict) {
	case product.ModelAccepted:
		return c.Reverse(flow.AcceptModel, p.Input())
	case product.ModelSentBack:
		return c.Reverse(flow.RejectModel, RejectInput{Input: p.Input(), Due: delivery.ReworkDue})
	}
	return c.Reverse(flow.UndoModelVerdict, p.Input())
}

func deliveryToJudge(c *action.Call, p *state.Project, verdict product.ModelVerdict) (db.ModelNote, error) {
	delivery, ok := p.LatestDelivery()
	if err := c.Fresh(topicModel); err != nil {
		return delivery, err
	}
	if !ok {
		return delivery, action.Refused("%s 还没有收到模型，请等建模师交付。", p.Label())
	}
	if delivery.Verdict == string(verdict) {
		return delivery, action.Refused("%s 的第 %d 版模型%s，不用再做一次。", p.Label(), p.NoteNumber(delivery), verdict.Label())
	}
	return delivery, nil
}

func judgeModel(
	c *action.Call, p *state.Project, delivery db.ModelNote, verdict product.ModelVerdict, reworkDue, what string,
) (product.ModelNote, error) {
	change := db.DecideDeliveryParams{ID: delivery.ID, Verdict: string(verdict), ReworkDue: reworkDue}
	if verdict != "" {
		change.DecidedBy = storage.OptionalID(c.Actor.UserID)
		change.DecidedAt = c.Stamp()
	}
	if err := c.DB.DecideDelivery(c, change); err != nil {
		return product.ModelNote{}, err
	}
	if err := reverseVerdict(c, p, delivery); err != nil {
		return product.ModelNote{}, err
	}
	c.Record(topicModel, "%s", what)
	if err := tellModelers(c, p, what); err != nil {
		return product.ModelNote{}, err
	}
	return result(c, p, delivery.ID)
}
