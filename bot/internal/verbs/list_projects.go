package verbs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: board.List.Definition,
		Topic:  "查看",
		Says:   []string{"哪些项目逾期了", "这周有哪些样品要到"},
		Common: true,
		Intent: "board",
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if name := s.Words.First(intent.Project); name.Kind != 0 && !name.Faint {
				s.Unlikely()
			} else if s.Words.Has(asksLate) && s.Words.Asks() {
				s.Evident()
			}
			return one(s.Request(nil))
		},
		Answer: listProjects,
	})
}

// selection is the projects that a question asks for.
type selection struct {
	in     board.ListInput
	what   string
	keeps  func(board.Row) bool
	detail func(board.Row) string
}

func listProjects(s *dialog.Scene, v *view.View) error {
	chosen := selectProjects(s)
	rows, total, err := chosen.rows(s)
	if err != nil {
		return err
	}
	v.Title = "进度看板"
	v.Text = fmt.Sprintf("%s的项目有 %d 个。", chosen.what, total)
	return present.Rows(s.Reader, v, rows, total, chosen.detail)
}

func (c selection) rows(s *dialog.Scene) ([]board.Row, int, error) {
	if c.keeps == nil {
		c.in.Limit = present.MaxLines
		board, err := records.Read(s.Reader, board.List, c.in)
		return board.Items, board.Total, err
	}
	listed, err := records.Read(s.Reader, board.Export, c.in)
	rows := slices.DeleteFunc(listed.Items, func(row board.Row) bool { return !c.keeps(row) })
	return rows, len(rows), err
}

var (
	asksLate     = pattern(`[逾超延过拖]期|延误|超时|拖[了着后]|迟了|晚了|没按时|该催|要催|delay|overdue|late`)
	asksArriving = pattern(`[要会能该快将]到|到样|到期|[要该会]交|交样|在路上|寄|回来`)
	asksRisk     = pattern(`来不及|赶不上|告急|风险|危险|悬`)
	asksMine     = pattern(`我(?:负责|名下|的项目|手上)`)
	thisWeek     = pattern(`[这本]个?(?:周|星期|礼拜)`)
	thisMonth    = pattern(`[这本]个?月`)
	nextMonth    = pattern(`下个?月`)
	stageNames   = []struct {
		stage flow.Stage
		words intent.Pattern
	}{
		{flow.OnHold, pattern(`暂停|停[着了掉]|搁置|挂起|hold`)},
		{flow.Cancelled, pattern(`取消|砍|不做`)},
		{flow.Approved, pattern(`[审批]{1,2}通过|批了|完成|做完|结项`)},
		{flow.Approval, pattern(`审批|待批|等批|终审|送审`)},
		{flow.Sampling, pattern(`打样|sampling`)},
		{flow.Modeling, pattern(`建模|modell?ing`)},
		{flow.Concept, pattern(`方案|选图`)},
		{flow.Collecting, pattern(`灵感|收集|刚立项|没出图`)},
	}
)

func stageAskedFor(words intent.Phrase) flow.Stage {
	for _, name := range stageNames {
		if words.Has(name.words) {
			return name.stage
		}
	}
	return flow.New
}

func selectProjects(s *dialog.Scene) selection {
	c := selection{in: board.ListInput{Open: true}, what: "进行中", detail: present.Standing}
	withDue := func(row board.Row) string { return view.Join("，交期 ", present.Standing(row), row.Due) }
	factory := s.Words.First(intent.Factory)
	person := s.Words.First(intent.Person).Text
	switch stage := stageAskedFor(s.Words); {
	case s.Words.Has(asksLate) && factory.Kind == 0:
		c.in.Focus = product.FocusLate
		c.what = "已逾期"
	case s.Words.Has(asksRisk):
		c.in.Focus = product.FocusAtRisk
		c.what = "上市告急"
	case s.Words.Has(onLaunch):
		until := lastDayAsked(s)
		c.what = view.Join(" 前", until, "要上市")
		c.keeps = func(row board.Row) bool { return row.Launch != "" && (until == "" || row.Launch <= until) }
		c.detail = func(row board.Row) string { return row.Launch + " 上市，" + present.Standing(row) }
	case factory.Kind != 0:
		at := s.Names.ProjectsAt(factory.Text)
		c.what = "在" + cmp.Or(factory.Text, factory.Typed) + "打样"
		c.keeps = func(row board.Row) bool { return slices.Contains(at, row.ID) }
		c.detail = withDue
	case s.Words.Has(asksArriving):
		until := cmp.Or(lastDayAsked(s), s.Now.AddDate(0, 0, 7).Format(time.DateOnly))
		c.in.Stage = flow.Sampling
		c.what = until + " 前该到样"
		c.keeps = func(row board.Row) bool {
			return row.Due != "" && row.Due <= until || row.Turn == product.PartyCourier
		}
		c.detail = withDue
	case person != "" || s.Words.Has(asksMine):
		return c.withPerson(s, cmp.Or(person, s.Speaker.Name))
	case stage != flow.New:
		c.in = board.ListInput{Stage: stage}
		c.what = stage.Label()
	}
	return c
}

// withPerson keeps what a colleague owns, and what waits for them.
func (c selection) withPerson(s *dialog.Scene, name string) selection {
	user, _ := s.Names.People.Find("", name) // The name came from the roster.
	waiting, _ := board.GetTodo.Read(s, s.Runner, user.Actor(), product.Paging{})
	c.what = user.Name + "负责或要处理"
	c.keeps = func(row board.Row) bool {
		return row.Owner == user.Name || slices.ContainsFunc(waiting.Items, func(w board.Row) bool { return w.ID == row.ID })
	}
	return c
}

// lastDayAsked returns the end of the time that the words ask about, or "". A week is the seven days from today.
func lastDayAsked(s *dialog.Scene) string {
	day := s.Words.First(intent.Date, intent.Numbered)
	firstOfMonth := s.Now.AddDate(0, 0, 1-s.Now.Day())
	var last time.Time
	switch {
	case day.Text != "":
		return day.Text
	case s.Words.Has(thisMonth):
		last = firstOfMonth.AddDate(0, 1, -1)
	case strings.Contains(day.Typed, "月") || s.Words.Has(nextMonth):
		last = firstOfMonth.AddDate(0, 2, -1)
	case s.Words.Has(thisWeek):
		last = s.Now.AddDate(0, 0, 6)
	case day.Kind != 0:
		last = s.Now.AddDate(0, 0, 13-(int(s.Now.Weekday())+6)%7)
	default:
		return ""
	}
	return last.Format(time.DateOnly)
}
