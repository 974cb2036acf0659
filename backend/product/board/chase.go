package board

import (
	"context"
	"fmt"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/calendar"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// daysBeforeOwnerHears gives the buyer a moment to chase a late sample first.
const daysBeforeOwnerHears = 2

type reminderJob struct{}

func (reminderJob) Kind() string { return "remind" }

// ServeReminders makes the queue call [Remind] every few minutes.
func ServeReminders(queue *storage.Queue, runner *action.Runner) {
	storage.Handle(queue, func(ctx context.Context, _ reminderJob, _ storage.Attempt) error { return Remind(ctx, runner) })
	queue.Every(10*time.Minute, reminderJob{})
}

// Remind stores the notices that the clock has made due: samples due or late, and the morning's news.
// Each is sent once, however often this runs. A paused project is silent, and so is a day off.
func Remind(ctx context.Context, runner *action.Runner) error {
	return runner.Maintain(ctx, func(c *action.Call) error {
		days, err := calendar.Load(c)
		if err != nil || !days.Works(c.Now) {
			return err
		}
		rounds, err := c.DB.RoundsDueBy(c, days.NextWorkingDay(c.Now).Format(time.DateOnly))
		if err != nil {
			return err
		}
		for _, round := range rounds {
			if err := remindOf(c, round); err != nil {
				return err
			}
		}
		return sendMorningNews(c, days)
	})
}

func remindOf(c *action.Call, round db.RoundsDueByRow) error {
	late := state.DaysSince(c, round.Due)
	kind := notice.SampleDue
	occasion := "tomorrow"
	when := "明天到期"
	switch {
	case late < -1: // Days off lie between.
		when = fmt.Sprintf("还有 %d 天到期", -late)
	case late == 0:
		occasion = "today"
		when = "今天到期"
	case late > 0:
		kind = notice.SampleOverdue
		occasion = "late"
		when = fmt.Sprintf("已逾期 %d 天，请催一下工厂", late)
		if state.Decode[product.RoundDetails](round.Details).Sent() {
			when = fmt.Sprintf("已逾期 %d 天，样品已寄出", late)
		} else if round.BreakFrom <= c.Today() && c.Today() <= round.BreakUntil {
			when = fmt.Sprintf("已逾期 %d 天，工厂放假到 %s", late, round.BreakUntil)
		}
	}
	people := []int64{round.PlacedBy}
	if late >= daysBeforeOwnerHears {
		people = append(people, round.Project.OwnerID)
	}
	p := &state.Project{Project: round.Project}
	news := p.News(kind, link.SampleFeedback, "%s 的第 %d 轮%s（交期 %s）%s",
		round.Factory, round.Number, round.SampleType, round.Due, when)
	news.Once = fmt.Sprint("round ", round.ID, " ", round.Due, " ", occasion)
	return news.Tell(c, people...)
}
