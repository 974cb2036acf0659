package modeling

import (
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// AnswerInput is the modeler's word on a remark.
type AnswerInput struct {
	RemarkNumberInput

	Answer product.AnswerKind `json:"answer" label:"答复" jsonschema:"fixed or cannot."`
	Note   string             `json:"note,omitempty" label:"说明" max:"2000" jsonschema:"What was done, or why it cannot be."`
}

// Validate checks that the answer is one of the two, and says enough.
func (in AnswerInput) Validate() error {
	switch {
	case in.Answer != product.AnswerFixed && in.Answer != product.AnswerCannot:
		return action.Invalid("答复只能是已改或改不了。").In("answer").Hinting("Give fixed or cannot.")
	case in.Answer == product.AnswerCannot && in.Note == "":
		return action.Invalid("请写一下为什么改不了。").In("note")
	}
	return nil
}

// AnswerRemark records the modeler's word on a remark. The modeler never closes one.
var AnswerRemark = action.DefineOn(action.Spec{
	Name: flow.AnswerModelRemark, Title: "答复模型意见", Who: action.OwnerOr(action.Modeler, action.Designer, action.Guest), Irreversible: true,
	Description: "Record the modeler's answer to a remark: fixed, or cannot be done. A later answer replaces it.",
}, findForModeler, func(c *action.Call, p *state.Project, in AnswerInput) (product.ModelNote, error) {
	remark, err := openRemark(c, p, in.Number)
	if err != nil {
		return product.ModelNote{}, err
	}
	remark.Answer = string(in.Answer)
	remark.AnswerNote = in.Note
	return settle(c, p, remark, fmt.Sprintf("答复模型的第 %d 条意见「%s」", in.Number, in.Answer.Label()))
})

// ResolveRemark closes a remark that has been checked.
var ResolveRemark = action.DefineOn(action.Spec{
	Name: flow.ResolveModelRemark, Title: "模型意见改好了", Who: modelJudges,
	Description: "Close a remark on the model. An open one carries over to each later delivery, until one is accepted.",
}, state.Find, func(c *action.Call, p *state.Project, in RemarkNumberInput) (product.ModelNote, error) {
	remark, err := openRemark(c, p, in.Number)
	if err != nil {
		return product.ModelNote{}, err
	}
	if err := c.Reverse(flow.ReopenModelRemark, RemarkNumberInput{Input: p.Input(), Number: in.Number}); err != nil {
		return product.ModelNote{}, err
	}
	remark.ResolvedAt = c.Stamp()
	return settle(c, p, remark, fmt.Sprintf("确认模型的第 %d 条意见改好了", in.Number))
})

// ReopenRemark takes back the closing of a remark, or else the modeler's word on it.
var ReopenRemark = action.DefineOn(action.Spec{
	Name: flow.ReopenModelRemark, Title: "模型意见没改好", Who: modelJudges,
	Description: "Open a closed remark on the model again, or return one that was answered to the modeler.",
}, state.Find, func(c *action.Call, p *state.Project, in RemarkNumberInput) (product.ModelNote, error) {
	remark, err := remarkNumbered(c, p, in.Number)
	if err != nil {
		return product.ModelNote{}, err
	}
	back := RemarkNumberInput{Input: p.Input(), Number: in.Number}
	switch {
	case !remark.DeletedAt.IsZero(), p.ClosedByAcceptance(remark):
		err = action.Refused("模型的第 %d 条意见已经删除，或随模型验收关闭了。还要改，请另提一条。", in.Number)
	case !remark.ResolvedAt.IsZero():
		remark.ResolvedAt = storage.Time{}
		err = c.Reverse(flow.ResolveModelRemark, back)
	case remark.Answer != "":
		answer := AnswerInput{RemarkNumberInput: back, Answer: product.AnswerKind(remark.Answer), Note: remark.AnswerNote}
		remark.Answer = ""
		remark.AnswerNote = ""
		err = c.Reverse(flow.AnswerModelRemark, answer)
	default:
		err = action.Refused("模型的第 %d 条意见本来就还没解决，不用重新打开。", in.Number)
	}
	if err != nil {
		return product.ModelNote{}, err
	}
	return settle(c, p, remark, fmt.Sprintf("重新打开了模型的第 %d 条意见", in.Number))
})

func openRemark(c *action.Call, p *state.Project, number int) (db.ModelNote, error) {
	remark, err := remarkNumbered(c, p, number)
	if err == nil && !p.RemarkIsOpen(remark) {
		err = action.Refused("模型的第 %d 条意见已经有结论，不用再处理。", number)
	}
	return remark, err
}

func settle(c *action.Call, p *state.Project, remark db.ModelNote, what string) (product.ModelNote, error) {
	err := c.DB.SettleModelRemark(c, db.SettleModelRemarkParams{
		ID: remark.ID, Answer: remark.Answer, AnswerNote: remark.AnswerNote, ResolvedAt: remark.ResolvedAt,
	})
	if err != nil {
		return product.ModelNote{}, err
	}
	c.Record(action.Aside, "%s", what)
	if err := tellModelers(c, p, what); err != nil {
		return product.ModelNote{}, err
	}
	return result(c, p, remark.ID)
}
