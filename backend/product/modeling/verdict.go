package modeling

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

var modelJudges = action.OwnerOr(action.Designer)

// DeliveryInput names a delivery to judge. The project is enough unless it is a series.
type DeliveryInput struct {
	product.Input

	Figure string `json:"figure,omitempty" label:"哪一款" jsonschema:"In a series, the figure whose model is meant, by name or code."`
	Number int    `json:"number,omitempty" label:"第几版" jsonschema:"The delivery's number. One that has been replaced is refused."`
}

// Accept accepts the latest delivery. In a series, it accepts all that wait, unless one is named.
var Accept = action.DefineOn(action.Spec{
	Name: flow.AcceptModel, Title: "模型验收通过", Who: modelJudges,
	Description: "Accept the modeler's latest delivery; in a series, that of one figure, or all that wait.",
}, state.Find, func(c *action.Call, p *state.Project, in DeliveryInput) (note product.ModelNote, err error) {
	deliveries, err := deliveriesToJudge(c, p, in, product.ModelAccepted)
	if err != nil {
		return note, err
	}
	for _, delivery := range deliveries {
		if note, err = judgeModel(c, p, delivery, product.ModelAccepted, "", "验收了"+deliveryName(p, delivery)); err != nil {
			break
		}
	}
	return note, err
})

// RejectInput sends a delivery back.
type RejectInput struct {
	DeliveryInput

	Reason string `json:"reason,omitempty" label:"原因" max:"2000" jsonschema:"What should change. Needed unless there are remarks already."`
	Due    string `json:"due,omitempty" label:"改好的交期" jsonschema:"When the next delivery is due, as YYYY-MM-DD."`
}

// Validate checks the date.
func (in *RejectInput) Validate() error { return product.TidyDate("due", &in.Due) }

// Reject sends the latest delivery back with its remarks.
var Reject = action.DefineOn(action.Spec{
	Name: flow.RejectModel, Title: "退回模型", Who: modelJudges,
	Description: "Send the modeler's latest delivery back, with the remarks that are open.",
}, state.Find, func(c *action.Call, p *state.Project, in RejectInput) (product.ModelNote, error) {
	delivery, err := deliveryToJudge(c, p, in.DeliveryInput, product.ModelSentBack)
	if err != nil {
		return product.ModelNote{}, err
	}
	remarks := seq.Where(p.ModelNotes, func(row db.ModelNote) bool {
		onIt := row.ID > delivery.ID && row.DeletedAt.IsZero() && row.ResolvedAt.IsZero() // Also one that a slip of an acceptance closed.
		return state.Concerns(row, delivery) && (onIt || p.RemarkIsOpen(row))
	})
	if in.Reason != "" {
		remark, err := addModelNote(c, p, false, RemarkInput{Text: in.Reason, Figure: cmp.Or(p.FigureRow(delivery.FigureID).Name, in.Figure)})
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
	what := fmt.Sprintf("退回了%s，有 %d 条意见", deliveryName(p, delivery), len(remarks))
	if in.Due != "" {
		what += "，请在 " + in.Due + " 前改好"
	}
	return judgeModel(c, p, delivery, product.ModelSentBack, in.Due, what)
})

// UndoVerdict leaves the latest delivery waiting to be judged again.
var UndoVerdict = action.DefineOn(action.Spec{
	Name: flow.UndoModelVerdict, Title: "撤销模型的结论", Who: modelJudges,
	Description: "Take back the verdict on the modeler's latest delivery. Its remarks stay.",
}, state.Find, func(c *action.Call, p *state.Project, in DeliveryInput) (product.ModelNote, error) {
	delivery, err := deliveryToJudge(c, p, in, "")
	if err != nil {
		return product.ModelNote{}, err
	}
	return judgeModel(c, p, delivery, "", "", "把"+deliveryName(p, delivery)+"改回了待验收")
})

// reverseVerdict declares the way back to the verdict that a delivery had.
func reverseVerdict(c *action.Call, p *state.Project, delivery db.ModelNote) error {
	in := DeliveryInput{Input: p.Input(), Number: p.NoteNumber(delivery)}
	switch product.ModelVerdict(delivery.Verdict) {
	case product.ModelAccepted:
		return c.Reverse(flow.AcceptModel, in)
	case product.ModelSentBack:
		return c.Reverse(flow.RejectModel, RejectInput{DeliveryInput: in, Due: delivery.ReworkDue})
	}
	return c.Reverse(flow.UndoModelVerdict, in)
}

// deliveriesToJudge returns at least one current delivery that the input means and the verdict would change.
// Those that wait for a verdict go before the others.
func deliveriesToJudge(c *action.Call, p *state.Project, in DeliveryInput, verdict product.ModelVerdict) ([]db.ModelNote, error) {
	figure, err := p.FindFigure("figure", in.Figure)
	if err = cmp.Or(c.Fresh(topicModel), err); err != nil {
		return nil, err
	}
	meant := seq.Where(p.CurrentDeliveries(), func(row db.ModelNote) bool {
		return (figure.ID == 0 || state.Covers(row, figure)) && (in.Number == 0 || in.Number == p.NoteNumber(row))
	})
	switch {
	case len(meant) == 0 && in.Number != 0:
		return nil, action.Refused("%s 的第 %d 版模型不存在，或已经有了更新的一版。请看最新的。", p.Label(), in.Number).In("number")
	case len(meant) == 0:
		return nil, action.Refused("%s 还没有收到模型%s，请等建模师交付。", p.Label(), state.Because(figure.Name))
	case figure.ID != 0:
		meant = meant[len(meant)-1:]
	}
	changing := seq.Where(meant, func(row db.ModelNote) bool { return row.Verdict != string(verdict) })
	waiting := seq.Where(changing, func(row db.ModelNote) bool { return row.Verdict == "" })
	switch {
	case len(waiting) > 0:
		return waiting, nil
	case len(changing) == 0:
		return nil, action.Refused("%s 的%s%s，不用再做一次。", p.Label(), deliveryName(p, meant[len(meant)-1]), verdict.Label())
	case len(meant) > 1: // Said twice, a verdict must not overturn that of another figure.
		return nil, whichDelivery(p, meant)
	}
	return changing, nil
}

func deliveryToJudge(c *action.Call, p *state.Project, in DeliveryInput, verdict product.ModelVerdict) (db.ModelNote, error) {
	deliveries, err := deliveriesToJudge(c, p, in, verdict)
	if err != nil {
		return db.ModelNote{}, err
	}
	if len(deliveries) > 1 {
		return db.ModelNote{}, whichDelivery(p, deliveries)
	}
	return deliveries[0], nil
}

func whichDelivery(p *state.Project, deliveries []db.ModelNote) error {
	return state.WhichFigure(seq.Where(p.Figures, func(figure db.Figure) bool {
		return slices.ContainsFunc(deliveries, func(row db.ModelNote) bool { return state.Covers(row, figure) })
	}))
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
	if err := settleModelers(c, p); err != nil {
		return product.ModelNote{}, err
	}
	if err := tellModelers(c, p, what); err != nil {
		return product.ModelNote{}, err
	}
	return result(c, p, delivery.ID)
}

// settleModelers ends the outside modelers' links when all is accepted, and brings them back when that is taken back.
func settleModelers(c *action.Call, before *state.Project) error {
	now, err := before.Latest(c)
	if err != nil {
		return err
	}
	modelers := now.InvitationsFor(product.ForModel)
	switch {
	case now.ModelsAccepted():
		ended, err := state.EndInvitations(c, modelers)
		if ended > 0 {
			c.Caution("外部建模师的链接随之结束")
		}
		return err
	case before.ModelsAccepted():
		last := slices.MaxFunc(before.CurrentDeliveries(), func(a, b db.ModelNote) int { return a.DecidedAt.Compare(b.DecidedAt.Time) })
		return state.ReopenInvitations(c, modelers, last.DecidedAt)
	}
	return nil
}
