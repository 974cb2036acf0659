package product

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// Statistics sums up the projects that the reader may see.
type Statistics struct {
	Stages    []StageTime     `json:"stages"`
	Factories []FactoryRecord `json:"factories"`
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

// GetStatistics returns the time per stage, and each factory's rounds and punctuality.
var GetStatistics = action.Define(action.Spec{
	Name: "get_studio_statistics", Title: "查看统计", Who: action.Only(action.Member), Reads: true,
	Description: "Show how long each stage takes, and each factory's rounds and punctuality.",
}, func(c *action.Call, _ struct{}) (stats Statistics, err error) {
	rows, err := visibleProjects(c, "")
	if err != nil {
		return stats, err
	}
	visible := map[int64]db.Project{}
	for _, row := range rows {
		visible[row.ID] = row
	}
	changes := map[int64][]db.StageChangesRow{}
	err = forEach(c, c.DB.StageChanges, func(row db.StageChangesRow) {
		changes[idIn(row.Subject)] = append(changes[idIn(row.Subject)], row)
	})
	if err != nil {
		return stats, err
	}
	stats.Stages = stageTimes(visible, changes)
	stats.Factories, err = factoryRecords(c, visible, changes)
	c.Say("统计了 %d 个项目、%d 家工厂", len(rows), len(stats.Factories))
	return stats, err
})

func stageTimes(visible map[int64]db.Project, changes map[int64][]db.StageChangesRow) []StageTime {
	spans := map[flow.Stage][]time.Duration{}
	for id, project := range visible {
		for stage, spent := range finishedStages(changes[id], project.CarriedIn) {
			spans[stage] = append(spans[stage], spent)
		}
	}
	working := where(flow.Stages(), func(stage flow.Stage) bool { return flow.Onward(stage) != flow.New })
	return each(working, func(stage flow.Stage) StageTime {
		sorted := slices.Sorted(slices.Values(spans[stage]))
		result := StageTime{Stage: stage, Projects: len(sorted)}
		if n := len(sorted); n > 0 {
			result.MedianDays, result.LongestDays = inDays((sorted[(n-1)/2]+sorted[n/2])/2), inDays(sorted[n-1])
		}
		return result
	})
}

// finishedStages returns the time that one project spent in each stage that it has gone on from.
func finishedStages(changes []db.StageChangesRow, carriedIn bool) map[flow.Stage]time.Duration {
	spent := map[flow.Stage]time.Duration{}
	var standsAt flow.Stage
	for i, change := range changes {
		if i > 0 {
			spent[flow.Stage(change.FromStage)] += change.CreatedAt.Sub(changes[i-1].CreatedAt.Time)
		}
		if to := flow.Stage(change.ToStage); to != flow.OnHold && to != flow.Cancelled {
			standsAt = to
		}
	}
	for _, stage := range flow.Stages()[max(0, slices.Index(flow.Stages(), standsAt)):] {
		delete(spent, stage)
	}
	if carriedIn && len(changes) > 0 {
		delete(spent, flow.Stage(changes[0].ToStage))
	}
	return spent
}

func inDays(d time.Duration) float64 { return math.Round(d.Hours()/24*10) / 10 }

func factoryRecords(
	c *action.Call, visible map[int64]db.Project, changes map[int64][]db.StageChangesRow,
) ([]FactoryRecord, error) {
	records, counted := []FactoryRecord{}, map[int64]bool{}
	err := forEach(c, c.DB.RoundsByFactory, func(round db.RoundsByFactoryRow) {
		if _, ok := visible[round.ProjectID]; !ok {
			return
		}
		if len(records) == 0 || records[len(records)-1].Name != round.Factory {
			records = append(records, FactoryRecord{Name: round.Factory})
		}
		record := &records[len(records)-1]
		if record.Rounds++; !counted[round.TaskID] {
			counted[round.TaskID] = true
			record.Tasks++
		}
		record.judge(c, round, changes[round.ProjectID])
	})
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(records, func(a, b FactoryRecord) int { return cmp.Compare(b.Rounds, a.Rounds) })
	return records, addSampleFees(c, records, visible)
}

func (f *FactoryRecord) judge(c *action.Call, round db.RoundsByFactoryRow, changes []db.StageChangesRow) {
	agreed, dated := dayOf(round.AgreedDue)
	if !dated {
		return
	}
	end := cmp.Or(c.Local(round.ReceivedAt), c.Local(round.SupersededAt), c.Now)
	switch late := int(dayAt(c, end) - agreed - daysAway(c, changes, round.AgreedAt.Time, end)); {
	case late > 0:
		f.Late++
		f.DaysLate += late
	case !round.ReceivedAt.IsZero():
		f.OnTime++
	}
}

func addSampleFees(c *action.Call, records []FactoryRecord, visible map[int64]db.Project) error {
	if !c.Actor.SeesPrices() {
		return nil
	}
	fees := map[string]money.Yuan{}
	err := forEach(c, c.DB.QuotedSampleFees, func(row db.QuotedSampleFeesRow) {
		if _, ok := visible[row.ProjectID]; ok {
			fees[row.Factory] = fees[row.Factory].Plus(money.FromFen(row.SampleFee))
		}
	})
	for i, record := range records {
		records[i].SampleFees = fees[record.Name]
	}
	return err
}

func forEach[T any](ctx context.Context, query func(context.Context) ([]T, error), use func(T)) error {
	rows, err := query(ctx)
	for _, row := range rows {
		use(row)
	}
	return err
}
