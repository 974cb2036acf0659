package board

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// GetStatistics returns the time per stage, each factory's rounds and punctuality, and the spending.
var GetStatistics = action.Define(action.Spec{
	Name: "get_studio_statistics", Title: "查看统计", Who: action.Only(action.Member), Reads: true,
	Description: "Show how long each stage takes, each factory's rounds and punctuality, and what was spent.",
}, func(c *action.Call, _ struct{}) (stats product.Statistics, err error) {
	rows, err := state.VisibleProjects(c, "")
	if err != nil {
		return stats, err
	}
	visible := map[int64]db.Project{}
	for _, row := range rows {
		visible[row.ID] = row
	}
	changes := map[int64][]db.StageChangesRow{}
	err = forEach(c, c.DB.StageChanges, func(row db.StageChangesRow) {
		changes[state.IDIn(row.Subject)] = append(changes[state.IDIn(row.Subject)], row)
	})
	if err != nil {
		return stats, err
	}
	stats.Stages = stageTimes(visible, changes)
	if stats.Spending, err = state.Spent(c, "", ""); err != nil {
		return stats, err
	}
	stats.Factories, err = factoryRecords(c, visible, changes)
	c.Say("统计了 %d 个项目、%d 家工厂", len(rows), len(stats.Factories))
	return stats, err
})

func stageTimes(visible map[int64]db.Project, changes map[int64][]db.StageChangesRow) []product.StageTime {
	spans := map[flow.Stage][]time.Duration{}
	for id, project := range visible {
		for stage, spent := range finishedStages(changes[id], project.CarriedIn) {
			spans[stage] = append(spans[stage], spent)
		}
	}
	working := seq.Where(flow.Stages(), func(stage flow.Stage) bool { return flow.Onward(stage) != flow.New })
	return seq.Map(working, func(stage flow.Stage) product.StageTime {
		sorted := slices.Sorted(slices.Values(spans[stage]))
		result := product.StageTime{Stage: stage, Projects: len(sorted)}
		n := len(sorted)
		if n > 0 {
			result.MedianDays = inDays((sorted[(n-1)/2] + sorted[n/2]) / 2)
			result.LongestDays = inDays(sorted[n-1])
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
		to := flow.Stage(change.ToStage)
		if to != flow.OnHold && to != flow.Cancelled {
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
) ([]product.FactoryRecord, error) {
	records := []product.FactoryRecord{}
	counted := map[int64]bool{}
	err := forEach(c, c.DB.RoundsByFactory, func(round db.RoundsByFactoryRow) {
		if _, ok := visible[round.ProjectID]; !ok {
			return
		}
		if len(records) == 0 || records[len(records)-1].Name != round.Factory {
			records = append(records, product.FactoryRecord{Name: round.Factory})
		}
		record := &records[len(records)-1]
		record.Rounds++
		if !counted[round.TaskID] {
			counted[round.TaskID] = true
			record.Tasks++
		}
		judge(c, record, round, changes[round.ProjectID])
	})
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(records, func(a, b product.FactoryRecord) int { return cmp.Compare(b.Rounds, a.Rounds) })
	return records, addSampleFees(c, records, visible)
}

func judge(c *action.Call, f *product.FactoryRecord, round db.RoundsByFactoryRow, changes []db.StageChangesRow) {
	agreed, dated := state.DayOf(round.AgreedDue)
	if !dated {
		return
	}
	end := cmp.Or(c.Local(round.ReceivedAt), c.Local(round.SupersededAt), c.Now)
	late := int(state.DayAt(c, end) - agreed - state.DaysAway(c, changes, round.AgreedAt.Time, end))
	switch {
	case late > 0:
		f.Late++
		f.DaysLate += late
	case !round.ReceivedAt.IsZero():
		f.OnTime++
	}
}

func addSampleFees(c *action.Call, records []product.FactoryRecord, visible map[int64]db.Project) error {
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
