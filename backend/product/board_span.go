package product

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

const stuckRound = 3

// spans returns the project's place on every day, past and future, so that the passing of time needs no write.
func (s standing) spans(c *action.Call) []db.Span {
	days := s.turningDays(c)
	eve := c
	if len(days) > 0 {
		eve = onDay(c, days[0]-1)
	}
	spans := []db.Span{{Place: s.place(eve), Ends: db.Never}}
	for _, day := range days {
		if place, latest := s.place(onDay(c, day)), &spans[len(spans)-1]; place != latest.Place {
			latest.Ends = day
			spans = append(spans, db.Span{Place: place, Starts: day, Ends: db.Never})
		}
	}
	return spans
}

// place puts late projects first, then those that may miss their launch, then the others by how long they have waited.
// Paused and closed ones come last, each on a shelf of their own, the latest to get there first.
func (s standing) place(c *action.Call) db.Place {
	row := s.row(c)
	place := db.Place{
		Facets: db.Facets{
			Stage: string(row.Stage), Turn: string(row.Turn), Ball: string(row.ball), OwnerID: s.Project.OwnerID, Private: row.Private,
			Late: row.DaysLate > 0, AtRisk: row.LaunchAtRisk, Arriving: row.Arriving,
			Stuck: row.Stage == flow.Sampling && row.Round >= stuckRound && row.Blockers > 0,
		},
		Shelf:  int64(1 + slices.Index([]flow.Stage{flow.OnHold, flow.Approved, flow.Cancelled}, row.Stage)),
		Missed: db.Never, Since: dayAt(c, row.since),
	}
	if place.Shelf > 0 {
		place.Since = -row.MovedAt.UnixMilli()
	}
	if place.Late {
		place.Missed, _ = dayOf(row.Due)
	}
	if s.Approval.ID != 0 {
		place.Ballot = string(encode(newBallot(s.Approval, nil, s.Decisions).filed()))
	}
	return place
}

// filedBallot is what decides who may sign, apart from who is an approver, which can change without a write to the project.
// Most submissions have the same few, so a reader's are found without loading any submission.
type filedBallot struct {
	// Named holds the approvers that each level names.
	Named     [][]string `json:"named"`
	AllowSelf bool       `json:"allow_self"`
	Submitter int64      `json:"submitter"`
	// Signed says who signed each level, with 0 for one that was skipped.
	Signed []int64 `json:"signed"`
}

func (b ballot) filed() filedBallot {
	f := filedBallot{
		Named:     each(b.Levels, func(level team.Level) []string { return level.Approvers }),
		AllowSelf: b.AllowSelf, Submitter: b.submitter, Signed: make([]int64, b.current()),
	}
	for _, decision := range b.signed {
		f.Signed[decision.Level-1] = decision.UserID
	}
	return f
}

func (f filedBallot) among(approvers []int64) ballot {
	levels := each(f.Named, func(named []string) team.Level { return team.Level{Approvers: named} })
	b := ballot{chain: chain{Levels: levels, AllowSelf: f.AllowSelf}, submitter: f.Submitter, approvers: approvers}
	for i, signer := range f.Signed {
		b.signed = append(b.signed, db.ApprovalDecision{Level: int64(i + 1), UserID: signer})
	}
	return b
}
