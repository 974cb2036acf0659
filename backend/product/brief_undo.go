package product

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// DiscardDraft drops a new version that was never confirmed, so that samples made from the one before count again.
var DiscardDraft = action.DefineOn(action.Spec{
	Name: "discard_brief_draft", Title: "放弃需求单草稿", Who: briefWriters, HighRisk: true,
	Description: "Drop an unconfirmed new version of the brief.",
}, find, func(c *action.Call, p *project, _ Input) (Brief, error) {
	current, _ := p.currentBrief()
	if confirmed(current) {
		return Brief{}, action.Refused("%s 没有待确认的需求单草稿，不需要放弃。", p.Label())
	}
	if !slices.ContainsFunc(p.briefs, confirmed) {
		return Brief{}, action.Refused("%s 的需求单还没有确认过，没有上一版可以沿用。请把它填好再确认。", p.Label())
	}
	if err := p.checkNotReopened(c); err != nil {
		return Brief{}, err
	}
	if err := c.Confirm("放弃建模需求单 v%d 的草稿，沿用上一版", current.Version); err != nil {
		return Brief{}, err
	}
	if err := c.DB.DiscardDraft(c, current.ID); err != nil {
		return Brief{}, err
	}
	c.Record(topicBrief, "放弃了建模需求单 v%d 的草稿", current.Version)
	if err := p.reverseBrief(c, decode[BriefSpec](current.Spec), decode[BriefSpec](p.agreedBrief().Spec)); err != nil {
		return Brief{}, err
	}
	return p.briefAfter(c)
})

// checkNotReopened keeps the draft that a project got by going back: the version before it no longer stands.
func (p *project) checkNotReopened(c *action.Call) error {
	if p.stage() != flow.Modeling {
		return nil
	}
	history, err := c.DB.HistorySince(c, p.Code(), 0)
	if err != nil {
		return err
	}
	turns := []string{confirmBriefName, undoConfirmationName, "return_to_stage", "reject_product_for_revision"}
	latest, _ := last(history, func(event db.History) bool { return slices.Contains(turns, event.Action) })
	if latest.Action != confirmBriefName {
		return action.Refused("%s 的需求单要重新确认，不能沿用上一版。请把它改好再确认。", p.Label())
	}
	return nil
}

const undoConfirmationName = "undo_brief_confirmation"

// UndoBriefConfirmation makes the current version a draft again.
var UndoBriefConfirmation = action.DefineOn(action.Spec{
	Name: undoConfirmationName, Title: "撤销需求单的确认", Who: ConfirmBrief.Who,
	Description: "Make the confirmed brief a draft again, unless a model, a quote or a sample has been based on it since.",
}, find, undoBriefConfirmation)

func undoBriefConfirmation(c *action.Call, p *project, _ Input) (Brief, error) {
	if err := c.Fresh(topicBrief); err != nil {
		return Brief{}, err
	}
	current, _ := p.currentBrief()
	if !confirmed(current) {
		return Brief{}, action.Refused("%s 现在的需求单还没有确认，不用撤销。", p.Label())
	}
	quotes, err := c.DB.Quotes(c, p.ID)
	if err != nil {
		return Brief{}, err
	}
	if p.buildsOn(current, quotes) {
		return Brief{}, action.Refused("已经有按建模需求单 v%d 做的模型、报价或样品，确认不能撤销。要改，直接修改就会生成新版本。", current.Version)
	}
	if err := c.DB.UnconfirmBrief(c, current.ID); err != nil {
		return Brief{}, err
	}
	c.Record(topicBrief, "撤销了建模需求单 v%d 的确认", current.Version)
	news := p.news(notice.BriefToConfirm, link.ModelBrief, "%s 撤销了建模需求单 v%d 的确认，请先不要按它做", c.Actor.Name, current.Version)
	if err := news.Tell(c, append(p.orderers(), p.modelers(decode[BriefSpec](current.Spec))...)...); err != nil {
		return Brief{}, err
	}
	if err := c.Reverse(confirmBriefName, p.input()); err != nil {
		return Brief{}, err
	}
	return p.briefAfter(c)
}

// buildsOn reports whether anything rests on a version's confirmation. An order that ended with no sample does not.
func (p *project) buildsOn(brief db.Brief, quotes []db.QuotesRow) bool {
	since := func(id int64, at storage.Time) bool { return id == brief.ID && !at.Before(brief.ConfirmedAt.Time) }
	sampled := slices.ContainsFunc(p.rounds, func(r db.Round) bool {
		dropped := r.Superseded && r.Status == string(Making)
		kept := r.BriefID != brief.ID && briefOf(r) == brief.ID
		return !dropped && (kept || since(r.BriefID, r.CreatedAt))
	})
	return sampled ||
		slices.ContainsFunc(p.modelNotes, func(n db.ModelNote) bool { return n.Delivery && since(n.BriefID, n.CreatedAt) }) ||
		slices.ContainsFunc(quotes, func(q db.QuotesRow) bool { return since(q.Quote.BriefID, q.Quote.CreatedAt) }) ||
		slices.ContainsFunc(p.approvals, func(a db.Approval) bool { return int64(a.BriefID) == brief.ID })
}
