package invitation

import (
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// mostRemarks bounds what someone with no account can store.
const mostRemarks = 200

// remarks returns those of a review that is still under way. The answer is evidence, so nothing changes after it.
func (v visit) remarks() ([]state.StoredRemark, error) {
	if v.invited.Answer != "" {
		return nil, action.Refused("你已经答复过这次监修了。要改，请让工作室再发一个链接。")
	}
	return state.Decode[[]state.StoredRemark](v.invited.Remarks), nil
}

// RemarkInput is a licensor's remark, with a pin on a picture or on a model if it helps.
type RemarkInput struct {
	product.PinInput
	product.SpotInput

	Text string `json:"text" label:"意见" max:"2000"`
}

// Remark adds a licensor's remark. The studio is told of it with the answer.
var Remark = guestVerb("remark_as_licensor", "添加意见", product.ForReview, func(c *action.Call, v visit, in RemarkInput) error {
	remarks, err := v.remarks()
	if err != nil {
		return err
	}
	if len(remarks) >= mostRemarks {
		return action.Errorf(action.CodeTooLarge, "意见已经有 %d 条了，其余的请直接发给工作室。", mostRemarks)
	}
	pin, err := v.pin(c, in)
	if err != nil {
		return err
	}
	remarks = append(remarks, state.StoredRemark{Text: in.Text, Pin: pin})
	c.Say("记下了第 %d 条意见", len(remarks))
	return c.DB.SetReviewRemarks(c, v.invited.ID, state.Encode(remarks))
})

func (v visit) pin(c *action.Call, in RemarkInput) (*product.Pin, error) {
	view, err := v.View(c)
	if err != nil || in.Model+in.Photo == "" {
		return nil, err
	}
	shown := seq.Map(view.Files(asset.Reviewed.Of(v.invited.ID)), asset.Asset.Nameless)
	if in.Model == "" {
		photo, found := seq.Last(shown, func(a asset.Asset) bool { return a.ID == in.Photo })
		if !found {
			return nil, action.NotFound("送审的图里没有这一张，请刷新后再标。").In("pin_photo")
		}
		return state.PinOnPhoto(in.PinInput, photo)
	}
	pin, still, err := state.PinOnModel(c, in.SpotInput, shown)
	if err == nil {
		_, err = v.Place(asset.ReviewStills.Of(v.invited.ID)).Attach(c, []asset.Asset{still})
	}
	return pin, err
}

// RemarkNumberInput names one of a licensor's remarks.
type RemarkNumberInput struct {
	Number int `json:"number" label:"意见的序号"`
}

// DeleteRemark takes back a remark that was a slip.
var DeleteRemark = guestVerb("delete_licensor_remark", "删除", product.ForReview, func(c *action.Call, v visit, in RemarkNumberInput) error {
	remarks, err := v.remarks()
	if err != nil {
		return err
	}
	if in.Number < 1 || in.Number > len(remarks) {
		return action.NotFound("没有第 %d 条意见，请刷新后再试。", in.Number).In("number")
	}
	remarks[in.Number-1].Deleted = true
	c.Say("删除了第 %d 条意见", in.Number)
	return c.DB.SetReviewRemarks(c, v.invited.ID, state.Encode(remarks))
})

// VerdictInput is a licensor's answer.
type VerdictInput struct {
	Answer  product.GuestAnswer `json:"answer" label:"结论"`
	Comment string              `json:"comment,omitempty" label:"说明" max:"2000"`
}

// Judge records that a licensor approves or sends back. It gives no sign-off: the studio enters it as the evidence for one.
var Judge = guestVerb("answer_review", "提交结论", product.ForReview, func(c *action.Call, v visit, in VerdictInput) error {
	remarks, err := v.remarks()
	count := len(seq.Where(remarks, func(r state.StoredRemark) bool { return !r.Deleted }))
	switch {
	case err != nil:
		return err
	case in.Answer != product.GuestApproved && in.Answer != product.GuestSentBack:
		return action.Invalid("结论只能是通过或要求修改。").In("answer")
	case in.Answer == product.GuestSentBack && count == 0 && in.Comment == "":
		return action.Invalid("还没有说要改哪里。请先提意见，或写在说明里。").In("comment")
	}
	what := "答复「" + in.Answer.Label() + "」"
	if count > 0 {
		what += fmt.Sprintf("，有 %d 条意见", count)
	}
	return v.answer(c, db.AnswerInvitationParams{Answer: string(in.Answer), Comment: in.Comment}, what)
})
