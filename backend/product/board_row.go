package product

import (
	"cmp"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

const (
	launchWarningDays = 30
	arrivalDays       = 7
	stuckRound        = 3
)

// These sort before and after every date.
const (
	always = "0000-01-01"
	never  = "9999-12-31"
)

// BoardRow is a project as the board shows it.
type BoardRow struct {
	Project

	Cover *asset.Asset `json:"cover,omitempty"`
	// CoverAIMade must be shown wherever the cover is.
	CoverAIMade bool `json:"cover_ai_made,omitempty"`
	// Turn is the side that is waited for, WaitingFor says in Chinese what for, and Page is where that is done.
	Turn       Party     `json:"turn,omitempty"`
	WaitingFor string    `json:"waiting_for,omitempty"`
	Page       link.Page `json:"page"`
	// DaysWaiting counts the days since the wait began, and DaysInStage those since the project entered its stage.
	DaysWaiting int `json:"days_waiting"`
	DaysInStage int `json:"days_in_stage"`
	// Due is the earliest due date of the model or the samples being made, and DaysLate how far past that is.
	Due      string `json:"due,omitempty"`
	DaysLate int    `json:"days_late,omitempty"`
	// Round is the highest round among the open tasks, and Blockers counts their open blocking revisions.
	Round    int `json:"round,omitempty"`
	Blockers int `json:"blockers,omitempty"`
	// Arriving marks a sample that is on its way, or due within a week.
	Arriving bool `json:"arriving,omitempty"`
	// LaunchAtRisk marks a project that is not yet submitted a month before its launch, or has work due after it.
	LaunchAtRisk bool `json:"launch_at_risk,omitempty"`
	// Mine marks a project thaw waits for the reader. Only [GetBoard] sets it.
	Mine bool `json:"mine,omitempty"`

	shipped bool
	coverID int64
}

// row works out how the board shows the project today.
func (s standing) row(c *action.Call) BoardRow {
	today := c.Today()
	w := s.waits(c, today)[0]
	b := BoardRow{
		Project: newProject(c, s.Project, s.Owner), Turn: w.party, WaitingFor: w.words, Page: w.page, Due: w.due,
		DaysInStage: daysSince(c, dateAt(c, s.Project.MovedAt.Time)), coverID: s.CoverID,
	}
	for _, current := range s.Rounds {
		b.Blockers += current.Blockers
		b.Round = max(b.Round, int(current.Round.Number))
		if b.Stage == flow.Sampling {
			b.expect(today, s.roundWait(c, current, today))
		}
	}
	if b.Turn != "" {
		b.DaysWaiting = max(0, daysSince(c, s.waitingSince(c, w)))
		b.DaysLate = max(0, daysSince(c, b.Due))
		b.LaunchAtRisk = b.riskFrom() <= today
	}
	return b
}

// waitingSince is the day on which the wait began, or the stage did if that was later.
func (s standing) waitingSince(c *action.Call, w wait) string {
	return max(dateAt(c, s.Project.MovedAt.Time), dateAt(c, w.since))
}

// expect notes when one factory's sample is to come.
func (b *BoardRow) expect(today string, w wait) {
	if w.due != "" {
		b.Due = min(cmp.Or(b.Due, w.due), w.due)
	}
	b.shipped = b.shipped || w.party == PartyCourier
	b.Arriving = b.Arriving || b.shipped || today <= w.due && w.due <= arrivingUntil(today)
}

func arrivingUntil(today string) string { return addDays(today, arrivalDays-1) }

// riskFrom is the first day on which the launch is at risk.
func (b *BoardRow) riskFrom() string {
	switch {
	case b.Launch == "" || b.Turn == "":
		return never
	case b.Due > b.Launch:
		return always
	case b.Stage == flow.Approval:
		return addDays(b.Launch, 1)
	}
	return addDays(b.Launch, -launchWarningDays)
}

// dateAt is the studio's date at an instant.
func dateAt(c *action.Call, t time.Time) string { return t.In(c.Site.Zone).Format(time.DateOnly) }

func addDays(date string, days int) string {
	midnight, _ := time.Parse(time.DateOnly, date)
	return midnight.AddDate(0, 0, days).Format(time.DateOnly)
}

func addCovers(c *action.Call, rows []BoardRow) error {
	ids := each(rows, func(row BoardRow) int64 { return row.coverID })
	aiMade, err := c.DB.AIMadeAssets(c, ids)
	if err != nil {
		return err
	}
	covers, err := asset.ByID(c, ids)
	for i, row := range rows {
		if cover, ok := covers[row.coverID]; ok {
			rows[i].Cover = &cover
			rows[i].CoverAIMade = slices.Contains(aiMade, row.coverID)
		}
	}
	return err
}
