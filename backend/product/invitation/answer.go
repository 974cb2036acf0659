package invitation

import (
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// visit is a project as seen from the invitation that let the caller in.
type visit struct {
	*state.Project
	invited state.Invitation
}

// Admits has nothing to add, since [state.AsGuest] has checked the stage.
func (visit) Admits(string) error { return nil }

// guestVerb declares a write that only a guest with the purpose can make.
func guestVerb[In any](name, title string, purpose product.Purpose, verb func(*action.Call, visit, In) error) action.Action[In, struct{}] {
	find := func(c *action.Call, _ In) (visit, error) {
		p, err := state.AsGuest(c, purpose)
		if err != nil {
			return visit{}, err
		}
		return visit{Project: p, invited: p.CallersInvitation(c)}, nil
	}
	spec := action.Spec{Name: name, Title: title, Who: action.Only(action.Guest), Irreversible: true}
	return action.DefineOn(spec, find, func(c *action.Call, v visit, in In) (struct{}, error) { return struct{}{}, verb(c, v, in) })
}

var news = map[product.Purpose]struct {
	kind notice.Kind
	page link.Page
}{
	product.ForModel:  {notice.ModelUpdate, link.ModelBrief},
	product.ForQuote:  {notice.FactoryUpdate, link.Quotes},
	product.ForReview: {notice.LicensorAnswered, link.SignOffs},
}

// answer stores an answer and tells the studio. What says it in our words alone: the guest's own may name a price.
func (v visit) answer(c *action.Call, row db.AnswerInvitationParams, what string) error {
	row.ID = v.invited.ID
	row.AnsweredAt = c.Stamp()
	if err := c.DB.AnswerInvitation(c, row); err != nil {
		return err
	}
	c.Record(action.Aside, "%s", what)
	present, err := link.OfTask(c, v.invited.Code())
	if err != nil {
		return err
	}
	about := news[product.Purpose(v.invited.Purpose)]
	return v.News(about.kind, about.page, "%s %s", v.invited.Guest, what).Tell(c, v.OwnerID, present.Issuer())
}

// PromiseInput is the day by which a modeler says that they will deliver.
type PromiseInput struct {
	Date   string `json:"date" label:"交付日期"`
	Reason string `json:"reason,omitempty" label:"原因" max:"2000"`
}

// Validate checks the date.
func (in *PromiseInput) Validate() error { return product.TidyDate("date", &in.Date) }

// PromiseDate records a modeler's date. A due date that the studio has set stays.
var PromiseDate = guestVerb("promise_model_date", "答复交期", product.ForModel, func(c *action.Call, v visit, in PromiseInput) error {
	what := "答复 " + in.Date + " 交付"
	switch due := v.ModelDue(v.invited); {
	case in.Date < c.Today():
		return action.Invalid("%s 已经过去了，请选今天或之后的日期。", in.Date).In("date")
	case due != "" && in.Date > due && in.Reason == "":
		return action.Invalid("这比要求的 %s 晚，请写一下原因。", due).In("reason")
	case due != "" && in.Date > due:
		what += fmt.Sprintf("，比交期晚 %d 天", state.DaysSince(c, due)-state.DaysSince(c, in.Date))
	}
	return v.answer(c, db.AnswerInvitationParams{Answer: string(product.GuestPromised), Promised: in.Date, Comment: in.Reason}, what)
})

// QuoteInput is the offer of a factory that was asked to quote.
type QuoteInput struct {
	product.Prices
	product.QuoteTerms

	Assets []string `json:"assets,omitempty" label:"报价单"`
	Clear  []string `json:"clear,omitempty" label:"要清空的项"`
}

// SubmitQuote adds a factory's quote for the brief that it sees.
var SubmitQuote = guestVerb("answer_enquiry", "提交报价", product.ForQuote, func(c *action.Call, v visit, in QuoteInput) error {
	offer := product.QuoteInput{Prices: in.Prices, QuoteTerms: in.QuoteTerms, Assets: in.Assets, Clear: in.Clear}
	if _, err := v.StoreQuote(c, v.AgreedBrief(), db.Factory{ID: int64(v.invited.FactoryID)}, offer); err != nil {
		return err
	}
	return v.answer(c, db.AnswerInvitationParams{Answer: string(product.GuestQuoted)}, "提交了报价")
})

// DeclineInput may say why a factory will not quote.
type DeclineInput struct {
	Reason string `json:"reason,omitempty" label:"原因" max:"2000"`
}

// Decline says that a factory will not quote. It may still change its mind.
var Decline = guestVerb("decline_enquiry", "不接这单", product.ForQuote, func(c *action.Call, v visit, in DeclineInput) error {
	if v.invited.Answer == string(product.GuestQuoted) { // Its quote would go on being compared.
		return action.Refused("你已经报过价了。要撤回报价，请直接联系工作室。")
	}
	return v.answer(c, db.AnswerInvitationParams{Answer: string(product.GuestDeclined), Comment: in.Reason}, "答复不接这单")
})
