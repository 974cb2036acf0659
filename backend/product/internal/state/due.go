package state

import (
	"fmt"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

func (t Task) lacksDue() bool {
	return t.BeingMade() && !t.Round.Superseded && t.Round.Due == "" &&
		!Decode[product.RoundDetails](t.Round.Details).Sent()
}

func (t Task) askForDue() string {
	return fmt.Sprintf("第 %d 轮还没有交期，请定一个", t.Round.Number)
}

// MoveDue sets the current round's due date. The date that the factory is judged against follows only
// when the studio caused the move, and then keeps any days that the factory had slipped before.
func (p *Project) MoveDue(c *action.Call, t Task, due string, cause product.Party) error {
	t.pointOutBreak(c, due)
	round := t.Round
	change := db.SetRoundDueParams{ID: round.ID, Due: due, AgreedDue: due, AgreedAt: c.Stamp()}
	brief := p.AgreedBrief()
	briefChanged := brief.ID != round.BriefID && brief.ConfirmedAt.After(round.AgreedAt.Time)
	switch {
	case round.AgreedDue == "":
	case cause == product.PartyStudio, cause == "" && briefChanged:
		slipped, err := p.daysSlipped(c, round)
		if err != nil {
			return err
		}
		change.AgreedDue = AddDays(due, -int(slipped))
	default:
		change.AgreedDue = round.AgreedDue
		change.AgreedAt = round.AgreedAt
	}
	return c.DB.SetRoundDue(c, change)
}

// ClearDue leaves the latest round with no due date.
func (t Task) ClearDue(c *action.Call) error {
	return c.DB.SetRoundDue(c, db.SetRoundDueParams{ID: t.Round.ID, AgreedAt: c.Stamp()})
}

// extendDues puts off the rounds being made by the days that the project has been away from sampling.
// The date that the factory is judged against stays, since [DaysAway] allows for those days.
func (p *Project) extendDues(c *action.Call) error {
	days := int(DayAt(c, c.Now) - DayAt(c, p.MovedAt.Time))
	for _, t := range seq.Where(p.OpenTasks(), Task.BeingMade) {
		round := t.Round
		was, err := time.Parse(time.DateOnly, round.Due)
		if err != nil || days <= 0 || round.Superseded {
			continue
		}
		due := was.AddDate(0, 0, days).Format(time.DateOnly)
		change := db.SetRoundDueParams{ID: round.ID, Due: due, AgreedDue: round.AgreedDue, AgreedAt: round.AgreedAt}
		if err := c.DB.SetRoundDue(c, change); err != nil {
			return err
		}
		c.Record(t.VerdictTopic()+" details", "打样停了 %d 天，%s的交期从 %s 顺延到 %s", days, t.RoundName(), round.Due, due)
	}
	return nil
}

// daysSlipped counts the days by which the factory has had the round's due date put off.
func (p *Project) daysSlipped(c *action.Call, round db.Round) (int64, error) {
	history, err := c.DB.HistorySince(c, p.Code(), 0)
	moves := seq.Where(history, func(event db.History) bool { return event.ToStage != "" })
	changes := seq.Map(moves, func(event db.History) db.StageChangesRow {
		return db.StageChangesRow{ToStage: event.ToStage, CreatedAt: event.CreatedAt}
	})
	putOff := int64(DaysSince(c, round.AgreedDue) - DaysSince(c, round.Due))
	return max(0, putOff-DaysAway(c, changes, round.AgreedAt.Time, c.Now)), err
}

// DaysAway counts the days between two instants that a project was not sampling, as when it was paused
// or a rival's sample was being approved. They are the studio's delay, not the factory's.
func DaysAway(c *action.Call, changes []db.StageChangesRow, from, until time.Time) (days int64) {
	for i, change := range changes {
		if flow.Stage(change.ToStage) == flow.Sampling {
			continue
		}
		back := DayAt(c, until)
		if i+1 < len(changes) {
			back = min(back, DayAt(c, changes[i+1].CreatedAt.Time))
		}
		days += max(0, back-max(DayAt(c, from), DayAt(c, change.CreatedAt.Time)))
	}
	return days
}
