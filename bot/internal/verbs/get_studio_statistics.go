package verbs

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: board.GetStatistics.Definition,
		Topic:  "查看",
		Says:   []string{"哪家工厂交样最准时"},
		Answer: func(s *dialog.Scene, v *view.View) error {
			stats, err := records.Read(s.Reader, board.GetStatistics, struct{}{})
			if err != nil {
				return err
			}
			var factories, stages []string
			for _, f := range view.Head(stats.Factories, maxFactories) {
				line := fmt.Sprintf("%s：%d 单 %d 轮，准时 %d 轮，迟 %d 轮共 %d 天", f.Name, f.Tasks, f.Rounds, f.OnTime, f.Late, f.DaysLate)
				factories = append(factories, view.Join("，打样费 ", line, f.SampleFees.Label()))
			}
			for _, stage := range stats.Stages {
				stages = append(stages, fmt.Sprintf("%s：一般 %.0f 天，最长 %.0f 天", stage.Stage.Label(), stage.MedianDays, stage.LongestDays))
			}
			if s.Words.Has(asksOfStages) {
				factories, stages = stages, factories
			}
			v.Text = cmp.Or(view.Lines(slices.Concat(factories, stages)...), "还没有可以统计的记录。")
			return present.Page(s.Reader, v, link.ProgressBoard, "")
		},
	})
}

var asksOfStages = pattern(`阶段|环节|周期|多久|几天|耗时`)
