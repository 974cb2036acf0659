package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// Statistics sums up the projects that the reader may see.
type Statistics struct {
	Stages    []StageTime     `json:"stages"`
	Factories []FactoryRecord `json:"factories"`
	// Spending is left out when nothing was paid, and for those who may not see prices.
	Spending *Outlay `json:"spending,omitempty"`
}

// StageTime is how long projects took over a stage, rework included and pauses left out.
// It counts those that have gone on from the stage, but not one that was entered while already in it.
type StageTime struct {
	Stage       flow.Stage `json:"stage"`
	Projects    int        `json:"projects"`
	MedianDays  float64    `json:"median_days"`
	LongestDays float64    `json:"longest_days"`
}

// FactoryRecord is how a factory has done.
type FactoryRecord struct {
	Name   string `json:"name"`
	Tasks  int    `json:"tasks"`
	Rounds int    `json:"rounds"`
	// OnTime and Late count rounds against their first agreed date, less any delay that the studio caused.
	// One that has not arrived counts once it is late, and stays counted when the studio stops waiting.
	OnTime int `json:"on_time"`
	Late   int `json:"late"`
	// DaysLate adds up the late rounds' delays.
	DaysLate int `json:"days_late"`
	// SampleFees adds up, in yuan, the latest quoted fee of each project sampled there. Only those who may see prices get it.
	SampleFees money.Yuan `json:"sample_fees,omitempty"`
}
