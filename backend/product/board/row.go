package board

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

const (
	launchWarningDays = 30
	arrivalDays       = 7
	stuckRound        = 3
)

// Row is a project as the board shows it.
type Row struct {
	product.Project

	Cover *asset.Asset `json:"cover,omitempty"`
	// CoverAIMade must be shown wherever the cover is.
	CoverAIMade bool `json:"cover_ai_made,omitempty"`
	// Turn is the side that is waited for, WaitingFor says in Chinese what for, and Page is where that is done.
	Turn       product.Party `json:"turn,omitempty"`
	WaitingFor string        `json:"waiting_for,omitempty"`
	Page       link.Page     `json:"page"`
	// Signers names those who can give the approval or the sign-off that is waited for.
	Signers []string `json:"signers,omitempty"`
	// DaysWaiting counts the days since the wait began, and DaysInStage those since the project entered its stage.
	DaysWaiting int `json:"days_waiting"`
	DaysInStage int `json:"days_in_stage"`
	// Due is the earliest due date of the model or the samples being made, and DaysLate how far past that is.
	Due      string `json:"due,omitempty"`
	DaysLate int    `json:"days_late,omitempty"`
	// Round is the highest round among the open tasks, and Blockers counts their open blocking revisions.
	Round    int `json:"round,omitempty"`
	Blockers int `json:"blockers,omitempty"`
	// Figures says how much of a series has passed.
	Figures product.Tally `json:"figures,omitzero"`
	// Arriving marks a sample that is on its way, or due within a week.
	Arriving bool `json:"arriving,omitempty"`
	// LaunchAtRisk marks a project that is not yet submitted a month before its launch, or has work due after it.
	LaunchAtRisk bool `json:"launch_at_risk,omitempty"`
	// Mine marks a project that waits for the reader. Only [List] sets it.
	Mine bool `json:"mine,omitempty"`

	shipped bool
	coverID int64
}

// loadRows returns the rows of projects that the reader may see, without their covers.
func loadRows(c *action.Call, roster team.Roster, ids []int64) ([]Row, error) {
	standings, err := state.LoadStandings(c, ids)
	return seq.Map(standings, func(s state.Standing) Row {
		row := newRow(c, s)
		if row.Turn == product.PartyApprover {
			row.Signers = seq.Map(s.Signers(roster), func(id int64) string { return roster.User(id).Name })
		}
		return row
	}), err
}

// newRow works out how the board shows the project today.
func newRow(c *action.Call, s state.Standing) Row {
	today := c.Today()
	w := s.Waits(c, today)[0]
	b := Row{
		Project: state.HeadOf(c, s.Project, s.Owner), Turn: w.Party, WaitingFor: w.Words, Page: w.Page, Due: w.Due,
		DaysInStage: state.DaysSince(c, state.DateAt(c, s.Project.MovedAt.Time)), coverID: s.CoverID,
		Figures: s.Tally(),
	}
	for _, current := range s.Rounds {
		b.Blockers += current.Blockers
		b.Round = max(b.Round, int(current.Round.Number))
		if b.Stage == flow.Sampling {
			b.expect(today, s.RoundWait(c, current, today))
		}
	}
	if b.Turn != "" {
		b.DaysWaiting = max(0, state.DaysSince(c, waitingSince(c, s, w)))
		b.DaysLate = max(0, state.DaysSince(c, b.Due))
		b.LaunchAtRisk = b.riskFrom() <= today
	}
	return b
}

// waitingSince is the day on which the wait began, or the stage did if that was later.
func waitingSince(c *action.Call, s state.Standing, w state.Wait) string {
	return max(state.DateAt(c, s.Project.MovedAt.Time), state.DateAt(c, w.Since))
}

// expect notes when one factory's sample is to come.
func (b *Row) expect(today string, w state.Wait) {
	if w.Due != "" {
		b.Due = min(cmp.Or(b.Due, w.Due), w.Due)
	}
	b.shipped = b.shipped || w.Party == product.PartyCourier
	b.Arriving = b.Arriving || b.shipped || today <= w.Due && w.Due <= arrivingUntil(today)
}

func arrivingUntil(today string) string { return state.AddDays(today, arrivalDays-1) }

// riskFrom is the first day on which the launch is at risk.
func (b *Row) riskFrom() string {
	switch {
	case b.Launch == "" || b.Turn == "":
		return state.Never
	case b.Due > b.Launch:
		return state.Always
	case b.Stage == flow.Approval:
		return state.AddDays(b.Launch, 1)
	}
	return state.AddDays(b.Launch, -launchWarningDays)
}

func addCovers(c *action.Call, rows []Row) error {
	ids := seq.Map(rows, func(row Row) int64 { return row.coverID })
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
