package board

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// WeekInput chooses the week.
type WeekInput struct {
	ThisWeek bool `json:"this_week,omitempty" label:"本周" jsonschema:"Report on this week so far, and not on the last."`
}

// Week is what moved in a week, and what needs attention now.
type Week struct {
	From  string `json:"from"`
	Until string `json:"until"`
	Moved []Move `json:"moved"`
	Late  []Row  `json:"late"`
	// Launching holds the projects whose launch is within 30 days, or past while they are still under way. The soonest is first.
	Launching []Row `json:"launching"`
	// Spent is left out when nothing was paid, and for those who may not see prices.
	Spent *product.Outlay `json:"spent,omitempty"`
}

// Move is where a project stood before a week, and after it. From is empty for one that began in it.
type Move struct {
	ID    string     `json:"id"`
	Title string     `json:"title"`
	From  flow.Stage `json:"from,omitempty"`
	To    flow.Stage `json:"to"`
}

// Words says the move in Chinese.
func (m Move) Words() string {
	switch m.From {
	case flow.New:
		return "新立项，" + m.To.Label()
	case m.To:
		return "回到" + m.To.Label()
	}
	return m.From.Label() + " → " + m.To.Label()
}

// weekLines is how many projects a part of the report names.
const weekLines = 8

// Lines says the week in Chinese, a part at a time. A part with nothing to tell has no value.
func (w Week) Lines() []product.Line {
	part := func(label string, entries []string) product.Line {
		if more := len(entries) - weekLines; more > 0 {
			entries = append(entries[:weekLines], fmt.Sprintf("还有 %d 个", more))
		}
		return product.Line{Label: label, Value: strings.Join(entries, "\n")}
	}
	entry := func(id, title, words string) string { return id + " " + text.Clip(title, 20) + "：" + words }
	var spent []string
	if w.Spent != nil {
		spent = append(spent, "共 "+w.Spent.Total.Label())
		spent = append(spent, seq.Map(w.Spent.Projects, func(s product.Share) string { return s.Name + "：" + s.Total.Label() })...)
	}
	return []product.Line{
		part("有进展", seq.Map(w.Moved, func(m Move) string { return entry(m.ID, m.Title, m.Words()) })),
		part("已逾期", seq.Map(w.Late, func(r Row) string { return entry(r.ID, r.Title, r.WaitingFor) })),
		part("快上市", seq.Map(w.Launching, func(r Row) string { return entry(r.ID, r.Title, r.Launch+"，"+r.StageLabel) })),
		part("支出", spent),
	}
}

// Empty reports a week with nothing to tell.
func (w Week) Empty() bool { return len(w.Moved)+len(w.Late)+len(w.Launching) == 0 && w.Spent == nil }

// GetWeek is what the Monday card shows.
var GetWeek = action.Define(action.Spec{
	Name: "get_weekly_report", Title: "每周小结", Who: action.Only(action.Member), Reads: true,
	Description: "Report on last week: what moved and what was spent, with what is late and what launches soon.",
}, func(c *action.Call, in WeekInput) (Week, error) {
	week, err := readWeek(c, in)
	c.Say("%d 个项目有进展，%d 个逾期，%d 个快上市", len(week.Moved), len(week.Late), len(week.Launching))
	return week, err
})

func readWeek(c *action.Call, in WeekInput) (Week, error) {
	first := mondayOf(c.Now)
	if !in.ThisWeek {
		first = first.AddDate(0, 0, -7)
	}
	end := first.AddDate(0, 0, 7)
	week := Week{From: first.Format(time.DateOnly), Until: min(c.Today(), end.AddDate(0, 0, -1).Format(time.DateOnly))}
	projects, err := state.VisibleProjects(c, "")
	if err != nil {
		return week, err
	}
	changes, err := c.DB.StageChangesBetween(c, storage.At(first), storage.At(end))
	if err != nil {
		return week, err
	}
	week.Moved = movesOf(projects, changes)
	if week.Launching, err = launching(c, projects); err != nil {
		return week, err
	}
	if week.Spent, err = state.Spent(c, week.From, week.Until); err != nil {
		return week, err
	}
	roster, err := team.LoadRoster(c)
	if err != nil {
		return week, err
	}
	late, err := readBoard(c, roster, c.Actor, ListInput{Focus: product.FocusLate}, math.MaxInt)
	week.Late = late.Items
	return week, err
}

// mondayOf returns the midnight at which a day's week began.
func mondayOf(day time.Time) time.Time {
	return time.Date(day.Year(), day.Month(), day.Day()-(int(day.Weekday())+6)%7, 0, 0, 0, 0, day.Location())
}

func movesOf(projects []db.Project, changes []db.StageChangesBetweenRow) []Move {
	bySubject := map[string][]db.StageChangesBetweenRow{}
	for _, change := range changes {
		bySubject[change.Subject] = append(bySubject[change.Subject], change)
	}
	moves := []Move{}
	for _, p := range projects {
		code := action.KindProject.Code(p.ID)
		if own := bySubject[code]; len(own) > 0 {
			moves = append(moves, Move{ID: code, Title: p.Title, From: flow.Stage(own[0].FromStage), To: flow.Stage(own[len(own)-1].ToStage)})
		}
	}
	return moves
}

func launching(c *action.Call, projects []db.Project) ([]Row, error) {
	horizon := state.AddDays(c.Today(), launchWarningDays)
	soon := seq.Where(projects, func(p db.Project) bool {
		stage := flow.Stage(p.Stage)
		resting := stage == flow.Approved || stage == flow.OnHold
		return p.Launch != "" && p.Launch <= horizon && stage != flow.Cancelled && (!resting || p.Launch >= c.Today())
	})
	slices.SortStableFunc(soon, func(a, b db.Project) int { return strings.Compare(a.Launch, b.Launch) })
	standings, err := state.LoadStandings(c, seq.Map(soon, func(p db.Project) int64 { return p.ID }))
	return seq.Map(standings, func(s state.Standing) Row { return newRow(c, s) }), err
}
