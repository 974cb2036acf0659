package brief

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Discard drops a new version that was never confirmed, so that samples made from the one before count again.
var Discard = action.DefineOn(action.Spec{
	Name: flow.DiscardBriefDraft, Title: "放弃需求单草稿", Who: briefWriters, HighRisk: true,
	Description: "Drop an unconfirmed new version of the brief.",
}, state.Find, func(c *action.Call, p *state.Project, _ product.Input) (product.Brief, error) {
	current, _ := p.CurrentBrief()
	if state.Confirmed(current) {
		return product.Brief{}, action.Refused("%s 没有待确认的需求单草稿，不需要放弃。", p.Label())
	}
	if !slices.ContainsFunc(p.Briefs, state.Confirmed) {
		return product.Brief{}, action.Refused("%s 的需求单还没有确认过，没有上一版可以沿用。请把它填好再确认。", p.Label())
	}
	if err := checkNotReopened(c, p); err != nil {
		return product.Brief{}, err
	}
	if err := c.Confirm("放弃%s v%d 的草稿，沿用上一版", p.BriefName(), current.Version); err != nil {
		return product.Brief{}, err
	}
	if err := c.DB.DiscardDraft(c, current.ID); err != nil {
		return product.Brief{}, err
	}
	c.Record(state.TopicBrief, "放弃了%s v%d 的草稿", p.BriefName(), current.Version)
	if err := reverseBrief(c, p, state.Decode[product.BriefSpec](current.Spec),
		state.Decode[product.BriefSpec](p.AgreedBrief().Spec)); err != nil {
		return product.Brief{}, err
	}
	return result(c, p)
})

// checkNotReopened keeps the draft that a project got by going back: the version before it no longer stands.
func checkNotReopened(c *action.Call, p *state.Project) error {
	if p.Stage() != flow.Modeling {
		return nil
	}
	history, err := c.DB.HistorySince(c, p.Code(), 0)
	if err != nil {
		return err
	}
	deciding := []string{
		flow.ConfirmModelingBrief, flow.UndoBriefConfirmation, flow.ReturnToStage, flow.RejectProductForRevision,
	}
	latest, _ := seq.Last(history, func(event db.History) bool { return slices.Contains(deciding, event.Action) })
	if latest.Action != flow.ConfirmModelingBrief {
		return action.Refused("%s 的需求单要重新确认，不能沿用上一版。请把它改好再确认。", p.Label())
	}
	return nil
}

// UndoConfirmation makes the current version a draft again.
var UndoConfirmation = action.DefineOn(action.Spec{
	Name: flow.UndoBriefConfirmation, Title: "撤销需求单的确认", Who: Confirm.Who,
	Description: "Make the confirmed brief a draft again, unless a model, a quote or a sample has been based on it since.",
}, state.Find, undoConfirmation)

func undoConfirmation(c *action.Call, p *state.Project, _ product.Input) (product.Brief, error) {
	if err := c.Fresh(state.TopicBrief); err != nil {
		return product.Brief{}, err
	}
	current, _ := p.CurrentBrief()
	if !state.Confirmed(current) {
		return product.Brief{}, action.Refused("%s 现在的需求单还没有确认，不用撤销。", p.Label())
	}
	quotes, err := c.DB.Quotes(c, p.ID)
	if err != nil {
		return product.Brief{}, err
	}
	if buildsOn(p, current, quotes) {
		return product.Brief{}, action.Refused("已经有按%s v%d 做的%s、报价或样品，确认不能撤销。要改，直接修改就会生成新版本。",
			p.BriefName(), current.Version, p.Kind().Reword("模型"))
	}
	if err := c.DB.UnconfirmBrief(c, current.ID); err != nil {
		return product.Brief{}, err
	}
	c.Record(state.TopicBrief, "撤销了%s v%d 的确认", p.BriefName(), current.Version)
	news := p.News(notice.BriefToConfirm, link.ModelBrief, "%s 撤销了%s v%d 的确认，请先不要按它做", c.Actor.Name, p.BriefName(), current.Version)
	if err := news.Tell(c,
		append(orderers(p), modelers(p, state.Decode[product.BriefSpec](current.Spec))...)...); err != nil {
		return product.Brief{}, err
	}
	if err := c.Reverse(flow.ConfirmModelingBrief, p.Input()); err != nil {
		return product.Brief{}, err
	}
	return result(c, p)
}

// buildsOn reports whether anything rests on a version's confirmation. An order that ended with no sample does not.
func buildsOn(p *state.Project, brief db.Brief, quotes []db.QuotesRow) bool {
	since := func(id int64, at storage.Time) bool { return id == brief.ID && !at.Before(brief.ConfirmedAt.Time) }
	sampled := slices.ContainsFunc(p.Rounds, func(r db.Round) bool {
		dropped := r.Superseded && r.Status == string(product.Making)
		kept := r.BriefID != brief.ID && state.BriefOf(r) == brief.ID
		return !dropped && (kept || since(r.BriefID, r.CreatedAt))
	})
	return sampled ||
		slices.ContainsFunc(p.ModelNotes, func(n db.ModelNote) bool { return n.Delivery && since(n.BriefID, n.CreatedAt) }) ||
		slices.ContainsFunc(quotes, func(q db.QuotesRow) bool { return since(q.Quote.BriefID, q.Quote.CreatedAt) }) ||
		slices.ContainsFunc(p.Approvals, func(a db.Approval) bool { return int64(a.BriefID) == brief.ID })
}
