package sample

import (
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// figuresToPass returns the figures that a pass is for, and those that it leaves without a verdict.
func figuresToPass(p *state.Project, t state.Task, names []string) (passing, rest []db.Figure, err error) {
	pending := p.PendingFigures(t)
	if len(names) == 0 {
		return pending, nil, nil
	}
	named, err := p.FindFigures(names)
	if err != nil {
		return nil, nil, err
	}
	rest = seq.Without(pending, named)
	passing = seq.Without(pending, rest)
	if len(passing) == 0 {
		return nil, nil, action.Refused("%s不用再通过：已经通过了，或不在%s里。", state.FigureNames(named), t.RoundName()).In("figures")
	}
	return passing, rest, nil
}

// recordPasses gives the figures their verdict in the latest round.
func recordPasses(c *action.Call, t state.Task, figures []db.Figure) error {
	if len(figures) == 0 {
		return nil
	}
	batch := t.Passes().Latest().Batch + 1
	passes := t.Passes().Without(figures)
	for _, f := range figures {
		passes = append(passes, state.Pass{
			FigureID: f.ID, Round: t.Round.Number, Batch: batch, At: c.Stamp().Time, Size: f.Size, Colors: f.Colors, ConceptID: f.ConceptID,
		})
	}
	return passes.Save(c, t.Round)
}

// passSome passes some figures of a round, which stays under review for the rest.
func passSome(c *action.Call, p *state.Project, t state.Task, passing, rest []db.Figure) (product.SampleTask, error) {
	if err := t.CheckFiguresUnblocked(passing); err != nil {
		return product.SampleTask{}, err
	}
	if t.BeingMade() {
		if err := c.Confirm("%s还没有登记收到。确认样品已经到了，并且%s通过", t.RoundName(), state.FigureNames(passing)); err != nil {
			return product.SampleTask{}, err
		}
	}
	if err := t.Receive(c); err != nil {
		return product.SampleTask{}, err
	}
	if err := recordPasses(c, t, passing); err != nil {
		return product.SampleTask{}, err
	}
	if err := c.Reverse(flow.UndoSamplePass, UndoPassInput{TaskInput: t.Input(), Figures: seq.Map(passing, state.FigureCode)}); err != nil {
		return product.SampleTask{}, err
	}
	tally := product.Tally{Passed: len(p.Figures) - len(rest), Total: len(p.Figures)}
	return reportVerdict(c, p, t, "通过了%s里的%s（%s），还剩%s", t.RoundName(), state.FigureNames(passing), tally, state.FigureNames(rest))
}

// remake says which figures a task's next round holds.
type remake struct {
	figures []db.Figure
	// kept are the passes of the others, and lost says why there are none although some figures had passed.
	kept state.Passes
	lost string
}

// planRemake puts in the next round the named figures, those without a pass, and those that have had to be changed since.
// A pass holds only for its type of sample and its brief.
func planRemake(p *state.Project, t state.Task, named []db.Figure, typeName string) remake {
	faulted := seq.Where(p.Figures, func(f db.Figure) bool { return len(t.BlockersOf(f)) > 0 })
	kept := t.Passes().Without(slices.Concat(named, faulted))
	figures := kept.Lacking(p.Figures)
	switch {
	case len(figures) == 0, len(figures) == len(p.Figures):
		return remake{figures: p.Figures}
	case typeName != "" && text.Key(typeName) != text.Key(t.Round.SampleType):
		return remake{figures: p.Figures, lost: "样品类型换了，已通过的款也要再打"}
	case state.BriefOf(t.Round) != p.AgreedBrief().ID:
		return remake{figures: p.Figures, lost: "需求单改版了，这一轮没有沿用到新版，已通过的款也要再打"}
	}
	return remake{figures: figures, kept: kept}
}

// aside ends a sentence about the next round. It is empty for a project that makes one thing.
func (r remake) aside() string {
	switch {
	case len(r.figures) == 0:
		return ""
	case len(r.kept) > 0:
		return "，只打" + state.FigureNames(r.figures)
	}
	return fmt.Sprintf("，%d 款都打%s", len(r.figures), state.Because(r.lost))
}

// carry hands the passes that stay to the round which has just been opened.
func (r remake) carry(c *action.Call, p *state.Project, t state.Task) error {
	if len(r.kept) == 0 {
		return nil
	}
	latest, err := p.Latest(c)
	if err != nil {
		return err
	}
	return r.kept.Save(c, latest.Task(t.ID).Round)
}

// planSendBack is [planRemake] for a round that is sent back, where naming some figures says that the others have passed.
func planSendBack(p *state.Project, t state.Task, in NextRoundInput) (remake, error) {
	named, err := p.FindFigures(in.Figures)
	if err != nil {
		return remake{}, err
	}
	if undecided := seq.Without(p.PendingFigures(t), named); len(named) > 0 && len(undecided) > 0 {
		return remake{}, action.Refused("%s还没有结论。请先通过，或一起打回。", state.FigureNames(undecided)).In("figures")
	}
	return planRemake(p, t, named, in.Type), nil
}

// figuresToUndo returns the figures whose pass in a round is taken back: the named ones, or those that passed last.
func figuresToUndo(p *state.Project, round db.Round, names []string) ([]db.Figure, error) {
	passes := state.Decode[state.Passes](round.Passes)
	if len(names) == 0 {
		return seq.Where(p.Figures, func(f db.Figure) bool {
			return passes.Of(f).Round == round.Number && passes.Of(f).Batch == passes.Latest().Batch
		}), nil
	}
	named, err := p.FindFigures(names)
	if others := seq.Where(named, func(f db.Figure) bool { return passes.Of(f).Round != round.Number }); len(others) > 0 {
		return nil, action.Refused("%s不是在第 %d 轮通过的，没有可以撤销的。要重做，请打回或再打一轮，并指明这一款。",
			state.FigureNames(others), round.Number).In("figures")
	}
	return named, err
}
