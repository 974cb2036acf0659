package factory

import (
	"cmp"
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// A factory answers through its guest link. When it answers elsewhere, the studio enters that with the same verbs.
var factoryOrStudio = action.OwnerOr(action.Buyer, action.Guest)

// PromiseInput is the day by which a factory says that it will deliver.
type PromiseInput struct {
	AnswerInput

	Date   string `json:"date" label:"交样日期" jsonschema:"The promised day, as YYYY-MM-DD."`
	Reason string `json:"reason,omitempty" label:"原因" max:"2000" jsonschema:"Why it is later than asked."`
}

// Validate checks the date.
func (in *PromiseInput) Validate() error { return product.TidyDate("date", &in.Date) }

// PromiseDate records a factory's date. Only the studio moves a due date, so a promise fills one in but never replaces it.
var PromiseDate = action.DefineOn(action.Spec{
	Name: flow.PromiseSampleDate, Title: "答复交期", Who: factoryOrStudio, Creates: true,
	Description: "Record the day that a factory promises the current round for. A due date that is set stays.",
}, findOrder, func(c *action.Call, o order, in PromiseInput) (product.FactoryAnswer, error) {
	if err := o.checkMaking(); err != nil {
		return product.FactoryAnswer{}, err
	}
	if in.Date < c.Today() && c.Actor.Has(action.Guest) {
		return product.FactoryAnswer{}, action.Invalid("%s 已经过去了，请选今天或之后的日期。", in.Date).In("date")
	}
	answer := db.AddFactoryAnswerParams{Kind: string(product.AnswerPromised), Promised: in.Date, Note: in.Reason}
	what := "答复 " + in.Date + " 交样"
	due := o.task.Round.Due
	switch {
	case due == "":
		answer.Replaced = state.Encode(replaced{})
		if err := o.MoveDue(c, o.task, in.Date, product.PartyFactory); err != nil {
			return product.FactoryAnswer{}, err
		}
	case in.Date > due && in.Reason == "":
		return product.FactoryAnswer{}, action.Invalid("这比要求的 %s 晚，请写一下原因。", due).In("reason")
	case in.Date > due:
		what += fmt.Sprintf("，比交期晚 %d 天", state.DaysSince(c, due)-state.DaysSince(c, in.Date))
	}
	return o.answer(c, answer, nil, what)
})

// QuoteInput is a factory's offer for its task.
type QuoteInput struct {
	AnswerInput
	product.Prices
	product.QuoteTerms

	Assets []string `json:"assets,omitempty" label:"报价单" jsonschema:"Ids of the uploaded original."`
	Clear  []string `json:"clear,omitempty" label:"要清空的项" jsonschema:"What no longer holds of the earlier quote, such as mould_fee or assets."`
}

// SubmitQuote adds a factory's quote for the brief that it sees.
var SubmitQuote = action.DefineOn(action.Spec{
	Name: flow.SubmitFactoryQuote, Title: "提交报价", Who: action.Only(action.Buyer, action.Manager, action.Guest),
	Creates:     true,
	Description: "Record the quote of a sample task's factory, for the latest confirmed brief. What is left out stays.",
}, findOrder, func(c *action.Call, o order, in QuoteInput) (product.FactoryAnswer, error) {
	offer := product.QuoteInput{Prices: in.Prices, QuoteTerms: in.QuoteTerms, Assets: in.Assets, Clear: in.Clear}
	id, err := o.StoreQuote(c, o.AgreedBrief(), o.task.Factory, offer)
	if err != nil {
		return product.FactoryAnswer{}, err
	}
	return o.answer(c, db.AddFactoryAnswerParams{
		Kind: string(product.AnswerQuoted), QuoteID: storage.OptionalID(id),
	}, nil, "提交了报价")
})

// PhotosInput is what a sample looks like before it is shipped.
type PhotosInput struct {
	AnswerInput

	Assets []string `json:"assets" label:"照片或视频" jsonschema:"Ids of uploaded photos or videos."`
	Note   string   `json:"note,omitempty" label:"说明" max:"2000" jsonschema:"What they show."`
}

// SendPhotos records a factory's photos of the current round.
var SendPhotos = action.DefineOn(action.Spec{
	Name: flow.SendFactoryPhotos, Title: "发送照片", Who: factoryOrStudio, Creates: true,
	Description: "Record a factory's photos or videos of the current round.",
}, findOrder, func(c *action.Call, o order, in PhotosInput) (product.FactoryAnswer, error) {
	if !o.task.UnderReview() {
		return product.FactoryAnswer{}, action.Refused("第 %d 轮样品已经通过，不用再发照片。", o.task.Round.Number)
	}
	what := fmt.Sprintf("发来 %d 份照片或视频", len(in.Assets))
	return o.answer(c, db.AddFactoryAnswerParams{Kind: string(product.AnswerPhotos), Note: in.Note}, in.Assets, what)
})

// ShipInput says that a sample is on its way.
type ShipInput struct {
	AnswerInput

	Tracking string `json:"tracking" label:"快递单号" max:"100" jsonschema:"The courier and the tracking number."`
}

// Ship puts a tracking number on the current round. Entering another corrects it.
var Ship = action.DefineOn(action.Spec{
	Name: flow.ShipSample, Title: "样品已寄出", Who: factoryOrStudio, Creates: true,
	Description: "Record that the factory has shipped the current round, with its tracking number.",
}, findOrder, func(c *action.Call, o order, in ShipInput) (product.FactoryAnswer, error) {
	if err := o.checkMaking(); err != nil {
		return product.FactoryAnswer{}, err
	}
	round := o.task.Round
	details := state.Decode[product.RoundDetails](round.Details)
	answer := db.AddFactoryAnswerParams{Kind: string(product.AnswerShipped), Tracking: in.Tracking}
	answer.Replaced = state.Encode(replaced{Tracking: details.Tracking, Shipped: details.Shipped})
	details.Tracking = in.Tracking
	details.Shipped = cmp.Or(details.Shipped, c.Today())
	if err := c.DB.DescribeRound(c, round.ID, state.Encode(details)); err != nil {
		return product.FactoryAnswer{}, err
	}
	return o.answer(c, answer, nil, "寄出了样品")
})

// answer stores an answer and tells the studio. What says it in our words alone: the factory's own may name a price.
func (o order) answer(
	c *action.Call, row db.AddFactoryAnswerParams, files []string, what string,
) (product.FactoryAnswer, error) {
	row.ProjectID = o.ID
	row.RoundID = o.task.Round.ID
	row.EnteredBy = storage.OptionalID(c.Actor.UserID)
	row.CreatedAt = c.Stamp()
	saved, err := c.DB.AddFactoryAnswer(c, row)
	if err != nil {
		return product.FactoryAnswer{}, err
	}
	if _, err := o.Place(asset.Answers.Of(saved.ID)).AttachCodes(c, files); err != nil {
		return product.FactoryAnswer{}, err
	}
	what = fmt.Sprintf("%s（%s 第 %d 轮）", what, o.task.Code(), o.task.Round.Number)
	if !c.Actor.Has(action.Guest) {
		what = "代录：" + o.task.Factory.Name + " " + what
	}
	if saved.EnteredBy != 0 && saved.QuoteID == 0 { // A quote has its own way back.
		back := DeleteAnswerInput{AnswerInput: AnswerInput{Task: o.task.Code()}, AnswerID: saved.ID}
		if err := c.Reverse(flow.DeleteFactoryAnswer, back); err != nil {
			return product.FactoryAnswer{}, err
		}
	}
	c.Record(action.Aside, "%s", what)
	guestLink, err := link.OfTask(c, o.task.Code())
	if err != nil {
		return product.FactoryAnswer{}, err
	}
	news := o.News(notice.FactoryUpdate, link.Quotes, "%s %s", c.Actor.Name, what)
	if err := news.Tell(c, o.OwnerID, o.task.PlacedBy, guestLink.Issuer()); err != nil {
		return product.FactoryAnswer{}, err
	}
	v, err := o.View(c)
	if err != nil {
		return product.FactoryAnswer{}, err
	}
	return v.FactoryAnswer(saved), nil
}
