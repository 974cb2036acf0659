package state

import (
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Pass is the verdict on one figure, as it is stored.
type Pass struct {
	FigureID int64 `json:"figure_id"`
	Round    int64 `json:"round"`
	// Batch counts the times that figures were passed, so that the latest can be undone.
	Batch int       `json:"batch"`
	At    time.Time `json:"at"`
	// The rest is what the figure was meant to be. The pass stands only while that holds.
	Size      string             `json:"size,omitempty"`
	Colors    string             `json:"colors,omitempty"`
	ConceptID storage.OptionalID `json:"concept_id,omitempty"`
}

// Passes are those of one round, oldest first, with the ones that it took over from the round before.
// A round holds the figures that had not passed before it.
type Passes []Pass

// Of returns the figure's pass if it stands, or the zero one.
func (ps Passes) Of(f db.Figure) Pass {
	pass, _ := seq.Last(ps, func(pass Pass) bool {
		return pass.FigureID == f.ID && pass.Size == f.Size && pass.Colors == f.Colors && madeFor(pass.ConceptID, f)
	})
	return pass
}

// Lacking returns those of the figures that have no standing pass.
func (ps Passes) Lacking(figures []db.Figure) []db.Figure {
	return seq.Where(figures, func(f db.Figure) bool { return ps.Of(f).Round == 0 })
}

// Without returns the passes of all but the given figures.
func (ps Passes) Without(figures []db.Figure) Passes {
	return seq.Where(ps, func(pass Pass) bool {
		return !slices.ContainsFunc(figures, func(f db.Figure) bool { return f.ID == pass.FigureID })
	})
}

// Latest returns the pass that was given last, or the zero one.
func (ps Passes) Latest() Pass {
	pass, _ := seq.Last(ps, func(Pass) bool { return true })
	return pass
}

// Save makes them a round's passes.
func (ps Passes) Save(c *action.Call, round db.Round) error {
	return c.DB.SetRoundPasses(c, round.ID, Encode(append(Passes{}, ps...)))
}

// madeFor reports whether work that followed a concept, or none, still suits the figure.
func madeFor(concept storage.OptionalID, f db.Figure) bool {
	return concept == 0 || concept == f.ConceptID
}

func standingPasses(round db.Round) Passes {
	if round.Superseded || round.Passes == "" { // The zero task has no round.
		return nil
	}
	return Decode[Passes](round.Passes)
}

// Passes returns those that count in the task.
func (t Task) Passes() Passes { return standingPasses(t.Round) }

// SignedRounds returns the latest round, after any earlier ones in which a figure got the pass that it still has.
func (t Task) SignedRounds() []db.Round {
	return seq.Where(t.Rounds, func(round db.Round) bool {
		return round.ID == t.Round.ID || slices.ContainsFunc(t.Passes(), func(pass Pass) bool { return pass.Round == round.Number })
	})
}

// passedIn counts the figures that have passed in a task's latest round or before it.
func passedIn(round db.Round, figures []db.Figure) int {
	return len(figures) - len(standingPasses(round).Lacking(figures))
}

// PendingFigures returns the figures that have yet to pass in the task.
func (p *Project) PendingFigures(t Task) []db.Figure { return t.Passes().Lacking(p.Figures) }

// checkAllPassed refuses a series of which a figure was added or changed after its round had passed.
func (p *Project) checkAllPassed(t Task) error {
	pending := p.PendingFigures(t)
	if len(pending) == 0 {
		return nil
	}
	return action.Refused("还有 %d 款没有通过：%s。请再打一轮，每一款都通过后再提交。", len(pending), FigureNames(pending))
}

// dropPasses makes the figures of the rounds under review wait for their verdicts again.
func (p *Project) dropPasses(c *action.Call) error {
	for _, t := range seq.Where(p.OpenTasks(), Task.UnderReview) {
		if err := (Passes{}).Save(c, t.Round); err != nil {
			return err
		}
	}
	return nil
}

// verdictIn returns the number of the round in which a figure had passed, as of the given round, or 0.
func verdictIn(round db.Round, f db.Figure) int64 {
	passes := Decode[Passes](round.Passes)
	if Undecided(round) {
		return passes.Of(f).Round
	}
	pass, _ := seq.Last(passes, func(pass Pass) bool { return pass.FigureID == f.ID }) // No later change alters the record.
	return pass.Round
}

// HeldFigures returns the figures that a round holds, or held when it got its verdict.
func (p *Project) HeldFigures(round db.Round) []db.Figure {
	return seq.Where(p.Figures, func(f db.Figure) bool {
		passed := verdictIn(round, f)
		sentBack := round.Status == string(product.SentBack) && !f.CreatedAt.After(round.DecidedAt.Time)
		return passed == round.Number || passed == 0 && (Undecided(round) || sentBack)
	})
}

func (p *Project) roundFigures(round db.Round) product.Figures {
	return seq.Map(p.HeldFigures(round), func(row db.Figure) product.Figure {
		figure := FigureHead(row)
		figure.PassedRound = int(verdictIn(round, row))
		return figure
	})
}

// Tally counts the figures that have passed at the factory which has come furthest.
func (s Standing) Tally() product.Tally {
	tally := product.Tally{Total: len(s.Figures)}
	if flow.Stage(s.Project.Stage) == flow.Approved {
		tally.Passed = tally.Total
	}
	for _, current := range s.Rounds {
		tally.Passed = max(tally.Passed, passedIn(current.Round, s.Figures))
	}
	return tally
}

// SayIfLapsed tells whoever changes a figure that it has lost its pass.
func (p *Project) SayIfLapsed(c *action.Call, before, after db.Figure) {
	lapses := func(t Task) bool { return t.Passes().Of(before).Round != 0 && t.Passes().Of(after).Round == 0 }
	if slices.ContainsFunc(p.OpenTasks(), lapses) {
		c.Say("它之前的通过不再算数，要重新验样")
	}
}
