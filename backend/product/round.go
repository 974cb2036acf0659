package product

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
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
func (d RoundDetails) Lines() []Line { return LinesOf(d) }

// Round is one sample of a task.
type Round struct {
	RoundDetails

	Number int    `json:"number"`
	Type   string `json:"type"`
	// Figures are those of a series that it holds, each with its verdict in this round.
	Figures Figures `json:"figures,omitempty"`
	// Approvable says whether passing this type of sample unlocks approval.
	Approvable bool `json:"sign_off"`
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

// KeptFor is the studio's word that a round holds for a later version of the brief.
type KeptFor struct {
	Version int       `json:"version"`
	Reason  string    `json:"reason"`
	By      string    `json:"by"`
	At      time.Time `json:"at"`
}

// HoldsFor returns the latest version of the brief that the round counts for.
func (r Round) HoldsFor() int {
	n := len(r.KeptFor)
	if n > 0 {
		return r.KeptFor[n-1].Version
	}
	return r.BriefVersion
}
