package product

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// Sent reports whether the factory has handed the sample to a courier.
func (d RoundDetails) Sent() bool { return d.Shipped != "" || d.Tracking != "" }

var stagePages = map[flow.Stage]link.Page{
	flow.Collecting: link.ImageReview,
	flow.Concept:    link.ImageReview,
	flow.Modeling:   link.ModelBrief,
	flow.Sampling:   link.SampleFeedback,
	flow.Approval:   link.ApprovalReview,
}

// PageAt returns the page where the work of a stage is done.
func PageAt(stage flow.Stage) link.Page { return cmp.Or(stagePages[stage], link.ProgressBoard) }
