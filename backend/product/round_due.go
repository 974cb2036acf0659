package product

import (
	"fmt"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func (t task) lacksDue() bool {
	return t.beingMade() && !t.round.Superseded && t.round.Due == "" && !decode[RoundDetails](t.round.Details).Sent()
}

func (t task) askForDue() string {
	return fmt.Sprintf("第 %d 轮还没有交期，请定一个", t.round.Number)
}

// moveDue sets the current round's due date. The date that the factory is judged against follows only
// when the studio caused the move, and then keeps any days that the factory had slipped before.
func (p *project) moveDue(c *action.Call, t task, due string, cause Party) error {
	round := t.round
	change := db.SetRoundDueParams{ID: round.ID, Due: due, AgreedDue: due, AgreedAt: c.Stamp()}
	brief := p.agreedBrief()
	briefChanged := brief.ID != round.BriefID && brief.ConfirmedAt.After(round.AgreedAt.Time)
	switch {
	case round.AgreedDue == "":
	case cause == PartyStudio, cause == "" && briefChanged:
		slipped, err := p.daysSlipped(c, round)
		if err != nil {
			return err
		}
		change.AgreedDue = addDays(due, -int(slipped))
	default:
		change.AgreedDue = round.AgreedDue
		change.AgreedAt = round.AgreedAt
	}
	return c.DB.SetRoundDue(c, change)
}

func (t task) clearDue(c *action.Call) error {
	return c.DB.SetRoundDue(c, db.SetRoundDueParams{ID: t.round.ID, AgreedAt: c.Stamp()})
}

// extendDues puts off the rounds being made by the days that the project has been away from sampling.
// The date that the factory is judged against stays, since [daysAway] allows for those days.
func (p *project) extendDues(c *action.Call) error {
	days := int(dayAt(c, c.Now) - dayAt(c, p.MovedAt.Time))
	for _, t := range where(p.openTasks(), task.beingMade) {
		round := t.round
		was, err := time.Parse(time.DateOnly, round.Due)
		if err != nil || days <= 0 || round.Superseded {
			continue
		}
		due := was.AddDate(0, 0, days).Format(time.DateOnly)
		change := db.SetRoundDueParams{ID: round.ID, Due: due, AgreedDue: round.AgreedDue, AgreedAt: round.AgreedAt}
		if err := c.DB.SetRoundDue(c, change); err != nil {
			return err
		}
		c.Record(t.verdicts()+" details", "打样停了 %d 天，%s的交期从 %s 顺延到 %s", days, t.roundName(), round.Due, due)
	}
	return nil
}

// daysSlipped counts the days by which the factory has had the round's due date put off.
func (p *project) daysSlipped(c *action.Call, round db.Round) (int64, error) {
	history, err := c.DB.HistorySince(c, p.Code(), 0)
	moves := where(history, func(event db.History) bool { return event.ToStage != "" })
	changes := each(moves, func(event db.History) db.StageChangesRow {
		return db.StageChangesRow{ToStage: event.ToStage, CreatedAt: event.CreatedAt}
	})
	putOff := int64(daysSince(c, round.AgreedDue) - daysSince(c, round.Due))
	return max(0, putOff-daysAway(c, changes, round.AgreedAt.Time, c.Now)), err
}

// daysAway counts the days between two instants that a project was not sampling, as when it was paused
// or a rival's sample was being approved. They are the studio's delay, not the factory's.
func daysAway(c *action.Call, changes []db.StageChangesRow, from, until time.Time) (days int64) {
	for i, change := range changes {
		if flow.Stage(change.ToStage) == flow.Sampling {
			continue
		}
		back := dayAt(c, until)
		if i+1 < len(changes) {
			back = min(back, dayAt(c, changes[i+1].CreatedAt.Time))
		}
		days += max(0, back-max(dayAt(c, from), dayAt(c, change.CreatedAt.Time)))
	}
	return days
}

const secondsInDay = 24 * 60 * 60

// dayOf counts the days from 1970 to a date.
func dayOf(date string) (day int64, ok bool) {
	midnight, err := time.Parse(time.DateOnly, date)
	return midnight.Unix() / secondsInDay, err == nil
}

// dayAt is the studio's day at an instant.
func dayAt(c *action.Call, t time.Time) int64 {
	day, _ := dayOf(dateAt(c, t))
	return day
}
