package board

import (
	"fmt"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/calendar"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

const (
	digestLines = 10
	// calendarWarningDays is how long before a year with no holidays the admins hear of it.
	calendarWarningDays = 14
)

// sendMorningNews stores what goes out in the digest's hour of a working day.
func sendMorningNews(c *action.Call, days calendar.Calendar) error {
	settings, err := team.LoadSettings(c)
	if err != nil || c.Now.Hour() != settings.DigestHour {
		return err
	}
	roster, err := team.LoadRoster(c)
	if err != nil {
		return err
	}
	reachable := seq.Where(roster, func(user team.User) bool { return user.Active && user.FeishuOpenID != "" })
	for _, user := range reachable {
		if err := sendDigest(c, roster, user); err != nil {
			return err
		}
	}
	if err := sendWeek(c, days, reachable); err != nil {
		return err
	}
	year := c.Now.AddDate(0, 0, calendarWarningDays).Year()
	if days.Knows(year) {
		return nil
	}
	warning := notice.Notice{
		Kind: notice.NoHolidays, Page: link.ProgressBoard, Text: calendar.Caveat(year), Once: fmt.Sprint("holidays ", year),
	}
	return warning.Tell(c, roster.With(action.Admin)...)
}

func sendDigest(c *action.Call, roster team.Roster, user team.User) error {
	todo, err := readBoard(c, roster, user.Actor(), ListInput{Focus: product.FocusMine}, digestLines)
	if todo.Total == 0 || err != nil {
		return err
	}
	lines := seq.Map(todo.Items, func(row Row) string {
		return row.ID + " " + text.Clip(row.Title, 30) + "：" + row.WaitingFor
	})
	digest := notice.Notice{
		Kind: notice.Digest, Page: link.ProgressBoard, Once: "digest " + c.Today(),
		Text: fmt.Sprintf("今天有 %d 件事在等你：\n%s", todo.Total, strings.Join(lines, "\n")),
	}
	return digest.Tell(c, state.IDIn(user.ID))
}

// sendWeek stores the managers' card on the week's first working day. The notice holds none of the report,
// which is read when the card is sent, with the rights that its reader has then.
func sendWeek(c *action.Call, days calendar.Calendar, people []team.User) error {
	monday := mondayOf(c.Now)
	if days.NextWorkingDay(monday.AddDate(0, 0, -1)).Format(time.DateOnly) != c.Today() {
		return nil
	}
	week, err := readWeek(c, WeekInput{})
	if week.Empty() || err != nil {
		return err
	}
	managers := seq.Where(people, func(user team.User) bool { return user.Actor().Has(action.Manager) })
	card := notice.Notice{
		Kind: notice.Weekly, Page: link.ProgressBoard, Once: "week " + week.From, Text: product.SpanInWords(week.From, week.Until) + " 的小结",
	}
	return card.Tell(c, seq.Map(managers, func(user team.User) int64 { return state.IDIn(user.ID) })...)
}
