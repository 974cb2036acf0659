package product

import (
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// RoundStatus says how far a round has come.
type RoundStatus string

// The statuses. A round that is Passed or SentBack is locked.
const (
	Making   RoundStatus = "making"
	Received RoundStatus = "received"
	Passed   RoundStatus = "passed"
	SentBack RoundStatus = "sent_back"
)

// Label is the status's Chinese name.
func (s RoundStatus) Label() string {
	return map[RoundStatus]string{Making: "制作中", Received: "已收样", Passed: "已通过", SentBack: "已打回"}[s]
}

// RoundDetails is what may be noted about the pieces of a round.
type RoundDetails struct {
	Variant      string `json:"variant,omitempty" label:"款式" jsonschema:"Which figure of the series."`
	Pieces       string `json:"pieces,omitempty" label:"件数" jsonschema:"How many pieces."`
	Shipped      string `json:"shipped,omitempty" label:"寄出日期" jsonschema:"When it was sent, as YYYY-MM-DD."`
	Tracking     string `json:"tracking,omitempty" label:"快递单号" jsonschema:"The tracking number."`
	MeasuredSize string `json:"measured_size,omitempty" label:"实测尺寸" jsonschema:"The size as measured."`
	Weight       string `json:"weight,omitempty" label:"实测重量" jsonschema:"The weight as measured."`
	Holder       string `json:"holder,omitempty" label:"样品在谁手上" jsonschema:"Who holds the piece."`
}

// Lines lists every field in order, the empty ones too.
func (d RoundDetails) Lines() []Line { return lines(d) }

// Round is one sample of a task.
type Round struct {
	RoundDetails

	Number int    `json:"number"`
	Type   string `json:"type"`
	// SignOff says whether passing this type of sample unlocks approval.
	SignOff bool `json:"sign_off"`
	// BriefVersion is the version that it was ordered from, and KeptFor lists the later ones that it holds for too.
	BriefVersion int         `json:"brief_version"`
	KeptFor      []KeptFor   `json:"kept_for,omitempty"`
	Status       RoundStatus `json:"status"`
	// Superseded marks a round that no longer counts, because the project went back or a later one replaced it.
	Superseded bool   `json:"superseded,omitempty"`
	Due        string `json:"due,omitempty"`
	// DaysLate counts the days since the due date, while the sample is still being made.
	DaysLate   int           `json:"days_late,omitempty"`
	Photos     []asset.Asset `json:"photos"`
	ReceivedAt time.Time     `json:"received_at,omitzero"`
	DecidedBy  string        `json:"decided_by,omitempty"`
	DecidedAt  time.Time     `json:"decided_at,omitzero"`
}

func (v view) round(row db.Round) Round {
	round := Round{
		RoundDetails: decode[RoundDetails](row.Details), Number: int(row.Number), Type: row.SampleType, SignOff: row.SignOff,
		BriefVersion: int(v.briefRow(row.BriefID).Version), Status: RoundStatus(row.Status), Superseded: row.Superseded, Due: row.Due,
		Photos: v.files(asset.Rounds.Of(row.ID)), ReceivedAt: v.c.Local(row.ReceivedAt),
		DecidedBy: v.name(int64(row.DecidedBy)), DecidedAt: v.c.Local(row.DecidedAt),
	}
	round.KeptFor = each(decode[[]keeping](row.KeptFor), v.keptFor)
	if round.Status == Making && !row.Superseded {
		round.DaysLate = max(0, daysSince(v.c, row.Due))
	}
	return round
}

// daysSince counts whole days from a date to today in the studio. It is 0 for no date.
func daysSince(c *action.Call, date string) int {
	then, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return 0
	}
	year, month, day := c.Now.Date()
	return int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Sub(then).Hours() / 24)
}

func undecided(round db.Round) bool {
	return round.Status == string(Making) || round.Status == string(Received)
}

func (t task) underReview() bool { return undecided(t.round) }

func (t task) beingMade() bool { return t.round.Status == string(Making) }

func (t task) checkUnderReview() error {
	if !t.underReview() {
		return action.Refused("%s已经通过，不能再改。通过错了，请撤销通过；还要再看一版，请再打一轮。", t.roundName())
	}
	return nil
}

// receive marks the latest round as received, if it was still being made.
func (t task) receive(c *action.Call) error { return c.DB.ReceiveRound(c, t.round.ID, c.Stamp()) }

// withNewRound opens the task's next round. Open revisions belong to the task, and so carry over by themselves.
func (t task) withNewRound(c *action.Call, brief db.Brief, kind team.SampleType, due string) (_ task, err error) {
	t.round, err = c.DB.AddRound(c, db.AddRoundParams{
		ProjectID: t.ProjectID, TaskID: t.ID, Number: t.round.Number + 1, BriefID: brief.ID,
		SampleType: kind.Name, SignOff: kind.SignOff, Due: due, CreatedAt: c.Stamp(),
	})
	return t, err
}

// nextRound opens a round made from the latest confirmed brief. With no type, it repeats the last round's.
func (p *project) nextRound(c *action.Call, t task, typeName, due string) (_ task, err error) {
	kind := team.SampleType{Name: t.round.SampleType, SignOff: t.round.SignOff}
	if typeName != "" {
		if kind, err = sampleType(c, typeName); err != nil {
			return t, err
		}
	}
	return t.withNewRound(c, p.agreedBrief(), kind, due)
}

func supersede(c *action.Call, rounds []db.Round) error {
	for _, round := range rounds {
		if err := c.DB.SupersedeRound(c, round.ID, c.Stamp()); err != nil {
			return err
		}
	}
	return nil
}

// sampleType returns the studio's type of that name, or its last type for no name.
func sampleType(c *action.Call, name string) (team.SampleType, error) {
	settings, err := team.LoadSettings(c)
	if err != nil {
		return team.SampleType{}, err
	}
	kind, found := last(settings.SampleTypes, func(t team.SampleType) bool { return name == "" || text.Key(t.Name) == text.Key(name) })
	if !found {
		names := each(settings.SampleTypes, func(t team.SampleType) string { return t.Name })
		return kind, action.Invalid("没有「%s」这种样品类型。可用的类型：%s。", text.Clip(name, 30), strings.Join(names, "、")).In("type")
	}
	return kind, nil
}
