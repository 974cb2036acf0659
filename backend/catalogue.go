package backend

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/chain"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/calendar"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/figure"
	"github.com/lingxi-zaowu/lingxi/backend/product/handover"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/note"
	"github.com/lingxi-zaowu/lingxi/backend/product/payment"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/reminder"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/backend/product/signoff"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// Catalogue lists every action that can be called by name, in the order that a product meets them.
func Catalogue() []*action.Definition {
	return slices.Concat(
		inspiration.Actions(),
		asset.Actions(),
		project.Actions(),
		note.Actions(),
		board.Actions(),
		reminder.Actions(),
		calendar.Actions(),
		handover.Actions(),
		figure.Actions(),
		concept.Actions(),
		brief.Actions(),
		modeling.Actions(),
		sample.Actions(),
		revision.Actions(),
		quote.Actions(),
		payment.Actions(),
		factory.Actions(),
		invitation.Actions(),
		signoff.Actions(),
		approval.Actions(),
		link.Actions(),
		team.Actions(),
		notice.Actions(),
		draft.Actions(),
		action.Actions(),
		sheet.Actions(),
		idea.Actions(),
		plan.Actions(),
		chain.Actions(),
	)
}
