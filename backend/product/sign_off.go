package product

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// SignOffInput names one of a project's sign-offs.
type SignOffInput struct {
	Input

	Kind route.SignOff `json:"kind" label:"签核类型" jsonschema:"mould, licensor or safety."`
}

// Validate checks that the kind is one.
func (in SignOffInput) Validate() error {
	if in.Kind.Label() != "" {
		return nil
	}
	err := action.Invalid("没有「%s」这种签核。可用的有：mould（开模）、licensor（监修）、safety（安规）。", text.Clip(string(in.Kind), 30))
	for _, kind := range route.SignOffs() {
		err.Choices = append(err.Choices, action.Choice{Value: string(kind), Label: kind.Label()})
	}
	return err.In("kind")
}

// SignOff is a request for a sign-off as it was frozen, and what was decided about it. A waiver is one too.
type SignOff struct {
	ID     string         `json:"id"`
	Kind   route.SignOff  `json:"kind"`
	Status ApprovalStatus `json:"status"`
	// Outdated marks one that no longer counts, because the model or the brief has changed in what it is about.
	Outdated bool `json:"outdated,omitempty"`
	// Amount is left out for those who may not see prices. So are Note and Files, if they are a mould's or go with an amount.
	Amount  money.Yuan    `json:"amount,omitempty"`
	Factory string        `json:"factory,omitempty"`
	Note    string        `json:"note,omitempty"`
	Files   []asset.Asset `json:"files"`
	// Review is what the licensor answered through their link.
	Review *Invitation `json:"review,omitempty"`
	// Reason says why it was rejected, withdrawn or waived.
	Reason       string    `json:"reason,omitempty"`
	BriefVersion int       `json:"brief_version"`
	RequestedBy  string    `json:"requested_by"`
	RequestedAt  time.Time `json:"requested_at"`
	// Level says who signs it. A waiver has none.
	Level *ApprovalLevel `json:"level,omitempty"`
}

// Label says in Chinese how it stands.
func (s SignOff) Label() string {
	if s.Outdated {
		return "已过时"
	}
	return s.Status.Label()
}

// SignOffState is how one kind of sign-off stands in a project, and what the reader can do about it.
type SignOffState struct {
	Kind route.SignOff `json:"kind"`
	// Required says whether final approval needs it.
	Required bool `json:"required"`
	// Current is the latest that was neither withdrawn nor voided.
	Current *SignOff `json:"current,omitempty"`
	// Allowed names the actions that the reader can take on it now.
	Allowed []string `json:"allowed,omitempty"`
}

// Label says in Chinese how it stands.
func (s SignOffState) Label() string {
	if s.Current == nil {
		return "未申请"
	}
	return s.Current.Label()
}

// SignOffReview is all that those who ask for a project's sign-offs, and those who sign them, need on one screen.
type SignOffReview struct {
	Project Project `json:"project"`
	// Items has every kind, the required ones first.
	Items []SignOffCase `json:"items"`
}

// SignOffCase is one kind of sign-off, with what its current request rests on.
type SignOffCase struct {
	SignOffState

	// Brief holds the fields that it is about, as they were frozen, and Changes says in Chinese what is different now.
	Brief   BriefSpec  `json:"brief"`
	Changes []string   `json:"changes,omitempty"`
	Concept *Concept   `json:"concept,omitempty"`
	Model   *ModelNote `json:"model,omitempty"`
	// Sample is the last round that had arrived.
	Sample *Round `json:"sample,omitempty"`
	// Quoted is the factory's mould fee at the time, for those who may see prices.
	Quoted money.Yuan `json:"quoted,omitempty"`
	// Others are the requests and waivers of this kind beside the current one, oldest first.
	Others []SignOff `json:"others,omitempty"`
	// StandIns are those to whom the reader could hand it.
	StandIns []action.Choice `json:"stand_ins,omitempty"`
}
