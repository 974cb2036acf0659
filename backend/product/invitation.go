package product

import (
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// Purpose is the one thing that a guest link is for.
type Purpose string

// The purposes. A sample's link belongs to its task, and each of the others to an [Invitation].
const (
	ForSample Purpose = "sample"
	ForModel  Purpose = "model"
	ForQuote  Purpose = "quote"
	ForReview Purpose = "review"
)

// Page is what the guest's link opens. It is empty if p is no purpose.
func (p Purpose) Page() link.Page {
	return map[Purpose]link.Page{ForSample: link.Factory, ForModel: link.Modeler, ForQuote: link.Enquiry, ForReview: link.Licensor}[p]
}

// Label is the purpose's Chinese name.
func (p Purpose) Label() string {
	return map[Purpose]string{ForSample: "工厂", ForModel: "建模", ForQuote: "询价", ForReview: "监修"}[p]
}

// Who says who may hold the link.
func (p Purpose) Who() action.Who { return p.Page().Inviters() }

// GuestAnswer is the last that an invited guest has said. It is empty until then.
type GuestAnswer string

// The answers of a modeler, of a factory and of a licensor.
const (
	GuestPromised GuestAnswer = "promised"
	GuestQuoted   GuestAnswer = "quoted"
	GuestDeclined GuestAnswer = "declined"
	GuestApproved GuestAnswer = "approved"
	GuestSentBack GuestAnswer = "sent_back"
)

// Label is the answer's Chinese name.
func (a GuestAnswer) Label() string {
	return map[GuestAnswer]string{
		"": "还没答复", GuestPromised: "已答复交期", GuestQuoted: "已报价", GuestDeclined: "不接这单", GuestApproved: "监修通过", GuestSentBack: "要求修改",
	}[a]
}

// Invitation asks an outsider to make the model, to quote, or to review as the licensor.
type Invitation struct {
	ID      string  `json:"id"`
	Purpose Purpose `json:"purpose"`
	// Guest names the modeler, the factory or the licensor, and Note is what the studio wrote to them.
	Guest     string    `json:"guest"`
	Note      string    `json:"note,omitempty"`
	WithModel bool      `json:"with_model,omitempty"`
	InvitedAt time.Time `json:"invited_at"`
	Ended     bool      `json:"ended,omitempty"`

	Answer   GuestAnswer `json:"answer,omitempty"`
	Promised string      `json:"promised,omitempty"`
	// Comment is the guest's own. A factory's is left out for those who may not see prices.
	Comment    string    `json:"comment,omitempty"`
	AnsweredAt time.Time `json:"answered_at,omitzero"`

	// Files are what a licensor is shown, and Remarks what they said of those.
	Files   []asset.Asset  `json:"files,omitempty"`
	Remarks []ReviewRemark `json:"remarks,omitempty"`
	// Outdated marks a review since which the model or the brief has changed.
	Outdated bool `json:"outdated,omitempty"`

	// Link is set while it opens, for those who may hold it.
	Link *GuestLink `json:"link,omitempty"`
}

// ReviewRemark is one remark of a licensor's.
type ReviewRemark struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
	Pin    *Pin   `json:"pin,omitempty"`
	// Photo is the picture that the pin is on.
	Photo *asset.Asset `json:"photo,omitempty"`
}

// Invitations is a list of invitations, oldest first.
type Invitations struct {
	Items []Invitation `json:"items"`
	// MayInvite lists the purposes for which the reader could make a link now.
	MayInvite []Purpose `json:"may_invite,omitempty"`
}

// For returns those with one purpose.
func (l Invitations) For(purpose Purpose) []Invitation {
	return seq.Where(l.Items, func(i Invitation) bool { return i.Purpose == purpose })
}

// Allows reports whether the reader could make a link for the purpose.
func (l Invitations) Allows(purpose Purpose) bool { return slices.Contains(l.MayInvite, purpose) }

// GuestLink lets an outsider in, with no account.
type GuestLink struct {
	link.Link
	// Guest names who it is for, and Message is a line with the address to paste into WeChat.
	Guest   string `json:"guest"`
	Message string `json:"message"`
}

// GuestLinks is some guest links of a project.
type GuestLinks struct {
	Items []GuestLink `json:"items"`
}

// OfTask returns the link of a sample task, by its code, if it has one.
func (g GuestLinks) OfTask(code string) (GuestLink, bool) {
	return seq.Last(g.Items, func(l GuestLink) bool { return l.Task == code })
}
