package state

import (
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// TaskLink words a sample task's link for its factory.
func (p *Project) TaskLink(t Task, l link.Link) product.GuestLink {
	order := fmt.Sprintf("「%s」请打第 %d 轮%s", p.Title, t.Round.Number, t.Round.SampleType)
	if t.Round.Due != "" {
		order += "，" + t.Round.Due + " 前交"
	}
	return guestLink(l, t.Factory.Name, order+"。需求和图都在这里，交期、报价和快递单号也在里面填")
}

// InvitationLink words an invitation's link for its guest.
func (p *Project) InvitationLink(i Invitation, l link.Link) product.GuestLink {
	return guestLink(l, i.Guest, map[product.Purpose]string{
		product.ForModel:  "「" + p.Title + p.Kind().Reword("」的需求和方案图在这里，交期和模型文件也在里面交"),
		product.ForQuote:  "想请你们给「" + p.Title + "」报个价。需求和图都在这里，直接在里面填就行",
		product.ForReview: "「" + p.Title + "」请监修。可以点在图上提意见，看完请选通过或要求修改",
	}[product.Purpose(i.Purpose)])
}

func guestLink(l link.Link, guest, request string) product.GuestLink {
	return product.GuestLink{Link: l, Guest: guest, Message: guest + "，您好。" + request + "，不用注册：" + l.URL}
}

// SettleEnquiries follows an order. A factory that was asked to quote keeps its link, which now opens the task.
// Unless the sample is made alongside, the choice is made, and the others' links end.
func (p *Project) SettleEnquiries(c *action.Call, t Task) (kept bool, err error) {
	asked := p.InvitationsFor(product.ForQuote)
	own := seq.Where(asked, func(i Invitation) bool { return int64(i.FactoryID) == t.FactoryID })
	for i := len(own) - 1; i >= 0 && !kept; i-- { // There are several only after a merge.
		if kept, err = link.Redirect(c, own[i].Code(), t.Code(), link.Factory); err != nil {
			return false, err
		}
	}
	if kept {
		c.Say("它询价时的链接继续可用")
	}
	if _, err := EndInvitations(c, own); err != nil || t.Alongside {
		return kept, err
	}
	others, err := EndInvitations(c, seq.Without(asked, own))
	if others > 0 {
		c.Say("另外 %d 家的询价随之结束", others)
	}
	return kept, err
}

// RestoreEnquiries undoes [Project.SettleEnquiries].
func (p *Project) RestoreEnquiries(c *action.Call, t Task) error {
	asked := p.InvitationsFor(product.ForQuote)
	own, found := seq.Last(asked, func(i Invitation) bool { return int64(i.FactoryID) == t.FactoryID && i.EndedAt.Equal(t.CreatedAt.Time) })
	if found {
		if _, err := link.Redirect(c, t.Code(), own.Code(), link.Enquiry); err != nil {
			return err
		}
	}
	return ReopenInvitations(c, asked, t.CreatedAt)
}
