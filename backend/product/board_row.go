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
)

// BoardRow is a project as the board shows it.
type BoardRow struct {
	Project

	Cover *asset.Asset `json:"cover,omitempty"`
	// CoverAIMade must be shown wherever the cover is.
	CoverAIMade bool `json:"cover_ai_made,omitempty"`
	// Turn is the side that has the ball, WaitingFor says in Chinese what for, and Page is where that is done.
	Turn       Party     `json:"turn,omitempty"`
	WaitingFor string    `json:"waiting_for,omitempty"`
	Page       link.Page `json:"page"`
	// DaysWaiting counts the days since the ball got there, and DaysInStage those since the project entered its stage.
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
	// Mine marks a project that waits for the reader. Only [GetBoard] sets it.
	Mine bool `json:"mine,omitempty"`

	// ball is the role that must act besides the owner. It is empty while the studio can only wait.
	ball action.Role
	// since is when the ball got there.
	since   time.Time
	coverID int64
}

// row works out how the board shows the project today. [standing.turningDays] must know each day on which that changes.
func (s standing) row(c *action.Call) BoardRow {
	days := func(t time.Time) int { return daysSince(c, t.In(c.Site.Zone).Format(time.DateOnly)) }
	t := s.turn(c)
	b := BoardRow{
		Project: newProject(c, s.Project, s.Owner), Turn: t.party, WaitingFor: t.words, Page: t.page, Due: t.due,
		DaysInStage: days(s.Project.MovedAt.Time), Blockers: s.Blockers, ball: t.role, coverID: s.CoverID,
	}
	for _, current := range s.Rounds {
		b.Round = max(b.Round, int(current.Round.Number))
		if b.Stage == flow.Sampling {
			b.expect(c, s.roundTurn(c, current))
		}
	}
	if b.Turn == "" {
		return b
	}
	b.since = slices.MaxFunc([]time.Time{b.MovedAt, t.since}, time.Time.Compare)
	b.DaysWaiting, b.DaysLate = max(0, days(b.since)), max(0, daysSince(c, b.Due))
	if toLaunch := -daysSince(c, b.Launch); b.Launch != "" {
		b.LaunchAtRisk = toLaunch < 0 || b.Due > b.Launch || toLaunch <= launchWarningDays && b.Stage != flow.Approval
	}
	return b
}

// expect notes when one factory's sample is to come.
func (b *BoardRow) expect(c *action.Call, t turn) {
	if t.due != "" {
		b.Due = min(cmp.Or(b.Due, t.due), t.due)
	}
	toGo := -daysSince(c, t.due)
	b.Arriving = b.Arriving || t.party == PartyCourier || t.due != "" && toGo >= 0 && toGo < arrivalDays
}

// turningDays returns, in order, the days on which the calendar alone can move the project on the board.
func (s standing) turningDays(c *action.Call) (days []int64) {
	around := func(date string, offsets ...int64) {
		if day, ok := dayOf(date); ok {
			days = append(days, each(offsets, func(offset int64) int64 { return day + offset })...)
		}
	}
	around(s.Project.Launch, -launchWarningDays, 1)
	around(s.turn(c).due, 1)
	for _, current := range s.Rounds {
		around(current.Round.Due, 1-arrivalDays, 1)
	}
	slices.Sort(days)
	return slices.Compact(days)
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
			rows[i].Cover, rows[i].CoverAIMade = &cover, slices.Contains(aiMade, row.coverID)
		}
	}
	return err
}
