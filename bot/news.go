package bot

import (
	"context"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/idea"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/inbox"
)

// deliver sends a delivery as one card, but gives each confirmation, idea, plan and chain task a card of its own.
func (b *Bot) deliver(ctx context.Context, d notice.Delivery) error {
	t := b.newTurn(ctx, &inbox.Turn{Conversation: inbox.Conversation{GroupID: d.ChatID, OpenID: d.OpenID}, Key: d.Key})
	t.speaker = d.Reader
	var news []notice.Notice
	for i, n := range d.Notices {
		var err error
		switch {
		case n.Kind == notice.Confirm:
			err = t.announce(d.Key+n.Confirmation, func() (view, string, error) { return t.agentsQuestion(n) })
		case n.Kind == notice.ChainResult:
			err = t.announce(fmt.Sprint(d.Key, " ", i), func() (view, string, error) { return headed([]notice.Notice{n}), "", nil })
		case !isWork(n.Subject):
			news = append(news, n)
		case !slices.ContainsFunc(d.Notices[i+1:], func(later notice.Notice) bool { return later.Subject == n.Subject }):
			about := slices.DeleteFunc(slices.Clone(d.Notices), func(o notice.Notice) bool { return o.Subject != n.Subject })
			err = t.announce(d.Key+n.Subject, func() (view, string, error) { return t.newsOfWork(about) })
		}
		if err != nil {
			return err
		}
	}
	if len(news) == 0 {
		return nil
	}
	return t.announce(d.Key, func() (view, string, error) { return t.news(news) })
}

func (t *turn) agentsQuestion(n notice.Notice) (view, string, error) {
	asked, err := action.GetConfirmation.Read(t, t.runner, t.speaker, action.ConfirmationInput{Confirmation: n.Confirmation})
	v := confirmation(asked, n.Subject)
	v.Title = "你的助手请你确认：" + asked.Title
	return v, action.Confirm.Name, err
}

// news shows notices about one project with its pictures and next steps. Of several projects it shows only links,
// because a press would replace the news of all the others.
func (t *turn) news(notices []notice.Notice) (v view, awaits string, err error) {
	last := notices[len(notices)-1]
	top := headlines[last.Kind]
	v = headed(notices)
	oneProject := is(action.KindProject, last.Subject) &&
		!slices.ContainsFunc(notices, func(n notice.Notice) bool { return n.Subject != last.Subject })
	if !oneProject {
		err = t.linkEach(&v, notices)
		return v, "", err
	}
	p, err := t.project(t.reader(), last.Subject)
	if err != nil {
		return v, "", err
	}
	if err := t.addProject(&v, p, last.Page); unlessRefusal(err) != nil {
		return v, "", err
	}
	v.Thrifty = !top.calls
	if top.calls && len(p.Next) == 0 { // Someone else was quicker, perhaps while the notice was held.
		v.Note = p.latest()
	} else if top.calls && !t.InGroup() {
		if awaits = p.Next[0].Action; awaits == product.WriteBrief.Name {
			v.Yes = new(stepRequest(p.Next[0], p.Version))
		}
	}
	return v, awaits, nil
}

// newsOfWork shows notices about one idea or plan, with what the reader can do about it now.
func (t *turn) newsOfWork(notices []notice.Notice) (v view, awaits string, err error) {
	last := notices[len(notices)-1]
	v = headed(notices)
	if err := t.addWork(&v, last.Subject); err != nil {
		return v, "", err
	}
	switch {
	case last.Kind == notice.IdeaResult:
		found, err := t.idea(last.Subject)
		if found.Result.Status == idea.Failed {
			v.Tone, v.Title = card.Danger, "Agent 没能完成"
		}
		return v, "", err
	case v.AgentAsks:
		awaits = idea.Reply.Name
	case headlines[last.Kind].calls && v.Buttons[0].Primary:
		awaits = v.Buttons[0].Request.Action
	}
	return v, awaits, nil
}

func (t *turn) linkEach(v *view, notices []notice.Notice) error {
	for _, n := range notices {
		label := join(" ", n.Subject, n.Page.Title())
		if n.Page == "" || slices.ContainsFunc(v.Buttons, func(b button) bool { return b.Label == label }) {
			continue
		}
		open, err := t.pageButton(n.Page, n.Subject)
		if isRefusal(err) { // The news is worth more than its link.
			continue
		} else if err != nil {
			return err
		}
		open.Label = label
		v.Buttons = append(v.Buttons, open)
	}
	return nil
}
