package factory

import (
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// AnswerRevisionInput is a factory's word on one revision.
type AnswerRevisionInput struct {
	AnswerInput

	Revision string             `json:"revision" label:"修改意见" jsonschema:"The revision's code, such as F-12."`
	Answer   product.AnswerKind `json:"answer" label:"答复" jsonschema:"fixed, cannot or costs_more."`
	Note     string             `json:"note,omitempty" label:"说明" max:"2000" jsonschema:"Why it cannot be done, or what the money is for."`
	ExtraFee money.Yuan         `json:"extra_fee,omitempty" label:"加价金额" jsonschema:"With costs_more: the amount in yuan, as a decimal string."`
}

// Validate checks that the answer is one of the three, and says enough.
func (in AnswerRevisionInput) Validate() error {
	switch {
	case !slices.Contains([]product.AnswerKind{
		product.AnswerFixed, product.AnswerCannot, product.AnswerCostsMore,
	}, in.Answer):
		return action.Invalid("答复只能是已改、改不了或需加钱。").In("answer").Hinting("Give fixed, cannot or costs_more.")
	case in.Answer == product.AnswerCannot && in.Note == "":
		return action.Invalid("请写一下为什么改不了。").In("note")
	case in.Answer == product.AnswerCostsMore && in.Note == "" && in.ExtraFee == "":
		return action.Invalid("请填要加多少钱，或在说明里写清楚。").In("extra_fee")
	case in.Answer != product.AnswerCostsMore && in.ExtraFee != "":
		return action.Invalid("填了加价金额，请选「需加钱」，或把金额清空。").In("extra_fee")
	}
	return nil
}

// AnswerRevision records a factory's word on a revision that was sent to it. The factory never closes one.
var AnswerRevision = action.DefineOn(action.Spec{
	Name: flow.AnswerRevision, Title: "答复意见", Who: factoryOrStudio, Creates: true,
	Description: "Record a factory's answer to a sent revision: fixed, cannot be done, or costs more. Only the studio closes it.",
}, findOrder, answerRevision)

func answerRevision(c *action.Call, o order, in AnswerRevisionInput) (product.FactoryAnswer, error) {
	if in.ExtraFee != "" && !c.Actor.Has(action.Guest, action.Buyer, action.Manager) {
		return product.FactoryAnswer{}, action.Forbidden("只有%s可以填金额。请先不带金额代录，再请他们补上。", state.Buyers).In("extra_fee")
	}
	fee, err := in.ExtraFee.Fen("extra_fee")
	if err != nil {
		return product.FactoryAnswer{}, err
	}
	row, found := seq.Last(o.sentRevisions(), func(row db.Revision) bool {
		kind, id := action.ParseCode(in.Revision)
		return kind == action.KindRevision && id == row.ID
	})
	if !found {
		return product.FactoryAnswer{}, action.NotFound("发给工厂的意见里没有这一条，请核对编号。").In("revision")
	}
	if !state.Unsettled(row) {
		return product.FactoryAnswer{}, action.Refused("第 %d 条意见已经有结论，不用再答复。", row.Number)
	}
	mark := db.MarkRevisionParams{ID: row.ID, Status: string(revisionStatus(in.Answer)), Reason: row.Reason}
	if err := c.DB.MarkRevision(c, mark); err != nil {
		return product.FactoryAnswer{}, err
	}
	answer := db.AddFactoryAnswerParams{
		Kind: string(in.Answer), RevisionID: storage.OptionalID(row.ID), Note: in.Note, ExtraFee: fee.Int64,
	}
	answer.Replaced = state.Encode(replaced{Status: row.Status})
	return o.answer(c, answer, nil, fmt.Sprintf("答复第 %d 条意见「%s」", row.Number, in.Answer.Label()))
}

// revisionStatus is what an answer of this kind makes of a revision.
func revisionStatus(k product.AnswerKind) product.RevisionStatus {
	if k == product.AnswerFixed {
		return product.ReportedFixed
	}
	return product.RevisionOpen
}
