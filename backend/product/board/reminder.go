package board

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const (
	// daysBeforeOwnerHears gives the buyer a moment to chase a late sample first.
	daysBeforeOwnerHears = 2
	digestLines          = 10
)

type reminderJob struct{}

func (reminderJob) Kind() string { return "remind" }

// ServeReminders makes the queue call [Remind] every few minutes.
func ServeReminders(queue *storage.Queue, runner *action.Runner) {
	storage.Handle(queue, func(ctx context.Context, _ reminderJob, _ storage.Attempt) error { return Remind(ctx, runner) })
	queue.Every(10*time.Minute, reminderJob{})
}

// Remind stores the notices that the clock has made due: samples due or late, and the morning digest.
// Each is sent once, however often this runs. A paused project is silent.
func Remind(ctx context.Context, runner *action.Runner) error {
	return runner.Maintain(ctx, func(c *action.Call) error {
		rounds, err := c.DB.RoundsDueBy(c, c.Now.AddDate(0, 0, 1).Format(time.DateOnly))
		if err != nil {
			return err
		}
		for _, round := range rounds {
			if err := remindOf(c, round); err != nil {
				return err
			}
		}
		return sendDigests(c)
	})
}

func remindOf(c *action.Call, round db.RoundsDueByRow) error {
	late := state.DaysSince(c, round.Due)
	kind := notice.SampleDue
	occasion := "tomorrow"
	when := "明天到期"
	switch {
	case late == 0:
		occasion = "today"
		when = "今天到期"
	case late > 0:
		kind = notice.SampleOverdue
		occasion = "late"
		when = fmt.Sprintf("已逾期 %d 天，请催一下工厂", late)
		if state.Decode[product.RoundDetails](round.Details).Sent() {
			when = fmt.Sprintf("已逾期 %d 天，样品已寄出", late)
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

func sendDigests(c *action.Call) error {
	settings, err := team.LoadSettings(c)
	if err != nil || c.Now.Hour() != settings.DigestHour {
		return err
	}
	roster, err := team.LoadRoster(c)
	if err != nil {
		return err
	}
	for _, user := range roster {
		if !user.Active || user.FeishuOpenID == "" {
			continue
		}
		todo, err := readBoard(c, roster, user.Actor(), ListInput{Focus: product.FocusMine}, digestLines)
		if err != nil {
			return err
		}
		if todo.Total == 0 {
			continue
		}
		if err := digest(c, todo).Tell(c, state.IDIn(user.ID)); err != nil {
			return err
		}
	}
	return nil
}

func digest(c *action.Call, todo Board) notice.Notice {
	lines := seq.Map(todo.Items, func(row Row) string {
		return row.ID + " " + text.Clip(row.Title, 30) + "：" + row.WaitingFor
	})
	return notice.Notice{
		Kind: notice.Digest, Page: link.ProgressBoard, Once: "digest " + c.Today(),
		Text: fmt.Sprintf("今天有 %d 件事在等你：\n%s", todo.Total, strings.Join(lines, "\n")),
	}
}
