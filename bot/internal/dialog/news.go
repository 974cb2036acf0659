package dialog

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/inbox"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// Announcements returns a delivery as one card, but gives each confirmation, idea, plan and chain task a card of its own.
func (d *Dialog) Announcements(ctx context.Context, delivery notice.Delivery) (all []inbox.Announcement) {
	to := inbox.Conversation{GroupID: delivery.ChatID, OpenID: delivery.OpenID}
	t := d.newTurn(ctx, &inbox.Turn{Conversation: to, Speaker: delivery.Reader})
	add := func(key string, notices []notice.Notice, build func([]notice.Notice) (view.View, string, error)) {
		all = append(all, inbox.Announcement{Key: delivery.Key + key, Build: func() (view.View, string, error) {
			v, awaits, err := build(notices)
			present.Fit(&v)
			return v, awaits, err
		}})
	}
	var news []notice.Notice
	for i, n := range delivery.Notices {
		sameSubject := func(other notice.Notice) bool { return other.Subject == n.Subject }
		switch {
		case n.Kind == notice.Confirm:
			add(n.Confirmation, delivery.Notices[i:i+1], t.agentsQuestion)
		case n.Kind == notice.Weekly:
			add(fmt.Sprint(" ", i), delivery.Notices[i:i+1], t.weeklyNews)
		case n.Kind == notice.ChainResult:
			add(fmt.Sprint(" ", i), delivery.Notices[i:i+1], plainNews)
		case !records.IsWork(n.Subject):
			news = append(news, n)
		case !slices.ContainsFunc(delivery.Notices[i+1:], sameSubject):
			about := slices.DeleteFunc(slices.Clone(delivery.Notices), func(other notice.Notice) bool { return !sameSubject(other) })
			add(n.Subject, about, t.newsOfWork)
		}
	}
	if len(news) > 0 {
		add("", news, t.news)
	}
	return all
}

func plainNews(notices []notice.Notice) (view.View, string, error) {
	return present.Headed(notices), "", nil
}

func (t *turn) weeklyNews(notices []notice.Notice) (view.View, string, error) {
	v := present.Headed(notices)
	err := present.Week(t.Reader, &v, board.WeekInput{})
	return v, "", err
}

func (t *turn) agentsQuestion(notices []notice.Notice) (view.View, string, error) {
	in := action.ConfirmationInput{Confirmation: notices[0].Confirmation}
	asked, err := action.GetConfirmation.Read(t, t.Runner, t.Speaker, in)
	v := confirmation(asked, notices[0].Subject, view.Request{})
	v.Title += "（你的助手发起）"
	return v, action.Confirm.Name, err
}

// news shows notices about one project with its pictures and next steps. Of several projects it shows only links,
// because a press would replace the news of all the others.
func (t *turn) news(notices []notice.Notice) (v view.View, awaits string, err error) {
	last := notices[len(notices)-1]
	v = present.Headed(notices)
	mixed := slices.ContainsFunc(notices, func(n notice.Notice) bool { return n.Subject != last.Subject })
	if mixed || !records.Is(action.KindProject, last.Subject) {
		err = t.linkEach(&v, notices)
		return v, "", err
	}
	p, err := t.Project(last.Subject)
	if err != nil {
		return v, "", err
	}
	v.Title = p.Label() + " · " + v.Title
	if err := present.Project(t.Reader, &v, p, last.Page); action.UnlessRefusal(err) != nil {
		return v, "", err
	}
	v.Thrifty = !present.CallsForStep(last.Kind) && (last.Kind != notice.ModelUpdate || p.Delivery().Size.Words == "")
	switch {
	case !present.CallsForStep(last.Kind):
	case len(p.Next) == 0: // Someone else was quicker, perhaps while the notice was held.
		v.Note = p.Latest()
	case !t.InGroup:
		awaits = p.Next[0].Action
	}
	if awaits == brief.Write.Name {
		v.Yes = new(view.StepRequest(p.Next[0], p.Version))
	}
	return v, awaits, nil
}

// newsOfWork shows notices about one idea or plan, with what the reader can do about it now.
func (t *turn) newsOfWork(notices []notice.Notice) (v view.View, awaits string, err error) {
	last := notices[len(notices)-1]
	v = present.Headed(notices)
	if err := present.Work(t.Reader, &v, last.Subject); err != nil {
		return v, "", err
	}
	switch {
	case last.Kind == notice.IdeaResult:
		found, err := t.Idea(last.Subject)
		if found.Result.Status == idea.Failed {
			v.Tone = card.Danger
			v.Title = "Agent 没能完成"
		}
		return v, "", err
	case v.AgentAsks:
		awaits = idea.Reply.Name
	case present.CallsForStep(last.Kind) && v.Buttons[0].Primary:
		awaits = v.Buttons[0].Request.Action
	}
	return v, awaits, nil
}

// linkEach links to the page of each notice, or to the board when they are too many for a card.
func (t *turn) linkEach(v *view.View, notices []notice.Notice) error {
	for _, n := range notices {
		label := view.Join(" ", n.Subject, n.Page.Title())
		if n.Page == "" || slices.ContainsFunc(v.Buttons, func(b view.Button) bool { return b.Label == label }) {
			continue
		}
		if len(v.Buttons) == present.MaxButtons {
			v.Buttons = v.Buttons[:present.MaxButtons-1]
			return action.UnlessRefusal(present.Page(t.Reader, v, link.ProgressBoard, ""))
		}
		open, err := present.PageButton(t.Reader, n.Page, n.Subject)
		if action.UnlessRefusal(err) != nil {
			return err
		} else if err == nil { // The news is worth more than its link.
			open.Label = label
			v.Buttons = append(v.Buttons, open)
		}
	}
	return nil
}

// Outdated says why a notice no longer calls for the speaker's step, or returns "" while it does.
func (d *Dialog) Outdated(ctx context.Context, in *inbox.Turn, c inbox.Card) (string, error) {
	next, latest, err := d.newTurn(ctx, in).standing(c)
	// The steps of a plan all share their actions.
	awaited := func(step action.Step) bool {
		return step.Action == c.Awaits && !slices.ContainsFunc(c.View.Buttons, func(b view.Button) bool {
			return b.Request != nil && b.Request.Input["step"] != step.Input["step"]
		})
	}
	if err != nil || slices.ContainsFunc(next, awaited) {
		return "", err
	}
	return "不用再处理了。" + latest, nil
}

// standing returns the speaker's next steps on what a card is about, and a line on where that stands.
func (t *turn) standing(c inbox.Card) (next []action.Step, latest string, err error) {
	switch {
	case c.Awaits == action.Confirm.Name:
		in := action.ConfirmationInput{Confirmation: c.View.No.Text("confirmation")}
		found, err := action.CheckConfirmation.Run(t, t.Runner, t.AsSpeaker(), in)
		if found.Result.State == action.Pending {
			next = []action.Step{{Action: c.Awaits}}
		}
		return next, cmp.Or(found.Result.Outcome, "这次请求没有执行。"), err
	case records.Is(action.KindIdea, c.Subject):
		found, err := t.Idea(c.Subject)
		return found.Next, found.Summary, err
	case records.Is(action.KindPlan, c.Subject):
		found, err := t.Plan(c.Subject)
		return found.Next, found.Summary, err
	}
	p, err := t.SpeakersProject(c.Subject)
	return p.Next, p.Latest(), err
}
