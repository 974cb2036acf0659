// Package dialog is one turn of the conversation. It is handed the verbs, and takes each message the same way:
//
//	find names and values → rank verbs → fill inputs → decide → run → reply
//
// The latest cards are all that a conversation remembers.
package dialog

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/inbox"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Config is what a dialog works with.
type Config struct {
	Backend *backend.Backend
	Store   *storage.Store
	Verbs   []*Verb
	Ranker  *intent.Ranker
	// Model reads what the ranker is unsure of. It may be nil. ModelBudget is how often it may be asked in a day.
	Model       *model.Client
	ModelBudget int64
	Log         *slog.Logger
}

// Dialog is an [inbox.Handler]. It is safe for concurrent use.
type Dialog struct {
	// ModelTimeout is how long the model has for a whole reading.
	ModelTimeout time.Duration

	cfg Config
	// verbs holds each verb by its name and, for a request that names none, by its action's.
	verbs map[string]*Verb
}

// New returns a dialog.
func New(cfg Config) *Dialog {
	d := &Dialog{ModelTimeout: 30 * time.Second, cfg: cfg, verbs: map[string]*Verb{}}
	for _, verb := range cfg.Verbs {
		d.verbs[verb.Name] = verb
		d.verbs[verb.Action.Name] = cmp.Or(d.verbs[verb.Action.Name], verb)
	}
	return d
}

// AwaitsAttachments reports whether pictures and files sent just after these words belong to them.
func (d *Dialog) AwaitsAttachments(words string) bool {
	p, _ := intent.Read(words, nil, d.cfg.Backend.Runner.Now()).WithUnknownProject()
	verb := d.verbs[d.cfg.Ranker.Rank(p)[0].Verb]
	return verb != nil && verb.Attaches && p.Has(verb.Cue)
}

// Answer replies to a burst of messages.
func (d *Dialog) Answer(ctx context.Context, in *inbox.Turn) (inbox.Reply, error) {
	t := d.newTurn(ctx, in)
	v, err := t.explained(t.understand())
	v.Said = view.Clip(t.in.Words, 500)
	if !v.Spent && v.Received.Empty() && !t.in.Attachments.Empty() {
		v.Received = t.given()
	}
	if t.firstMeeting() {
		v.Note = view.Lines(v.Note, greeting)
	}
	return t.reply(v), err
}

const greeting = "初次见面，我是 Hermes，帮你把产品从灵感一路带到审批。像平时说话那样告诉我就行；想看例子，说「帮助」。"

// Press makes a button's request. A refusal leaves the card alone, unless it says that the card is stale.
func (d *Dialog) Press(ctx context.Context, in *inbox.Turn, press inbox.Press) (inbox.Reply, error) {
	t := d.newTurn(ctx, in)
	t.pressed = true
	req, err := t.withForm(*press.Button.Request, press.Button.Form, press.Form)
	if err != nil {
		return inbox.Reply{}, err
	}
	v, err := t.perform(req)
	subject := press.Card.Subject
	if !action.HasCode(err, action.CodeConflict) || in.InGroup() || !records.Is(action.KindProject, subject) && !records.IsWork(subject) {
		return t.reply(v), err
	}
	t.about = subject
	v, err = t.explained(v, err)
	reply := t.reply(v)
	reply.Toast = "这次没有生效，卡片已换成最新情况。"
	return reply, err
}

// Resume makes the request that a view holds as pending.
func (d *Dialog) Resume(ctx context.Context, in *inbox.Turn, waiting view.View) (inbox.Reply, error) {
	t := d.newTurn(ctx, in)
	v, err := t.explained(t.perform(*waiting.Pending))
	v.Text = view.Lines(waiting.Text, v.Text)
	return t.reply(v), err
}

// turn is the making of one card.
type turn struct {
	*records.Reader

	dialog *Dialog
	in     *inbox.Turn
	memory memory
	// names and words are set once the message has been read.
	names  *records.Names
	masked []intent.Name
	words  intent.Phrase

	// pressed says that Feishu waits for this turn, and only for three seconds.
	pressed bool
	// about is the project that the request was found to be about.
	about string
	// writes counts the actions that it has run. undo takes back those before the last, unless one is irreversible.
	writes       int
	undo         []view.Request
	irreversible bool
	// closes holds earlier cards whose buttons this turn has made pointless.
	closes []inbox.Card
}

func (d *Dialog) newTurn(ctx context.Context, in *inbox.Turn) *turn {
	runner := d.cfg.Backend.Runner
	return &turn{
		Reader: &records.Reader{Context: ctx, Runner: runner, Speaker: in.Speaker, InGroup: in.InGroup()},
		dialog: d,
		in:     in,
		memory: memory{cards: in.Recent, quote: in.Quote, now: runner.Now()},
	}
}

func (t *turn) reply(v view.View) inbox.Reply {
	present.Fit(&v)
	return inbox.Reply{View: v, Private: t.Private, Closes: t.closes}
}

func (t *turn) firstMeeting() bool {
	return !t.in.Greeted && !t.InGroup && !slices.ContainsFunc(t.memory.cards, isReply)
}

// explained turns a refusal into a card that tells why not and, of a project, what could be done instead.
// The conversation is about that project from now on.
func (t *turn) explained(v view.View, err error) (view.View, error) {
	problem := action.Refusal(err)
	if problem == nil {
		return v, err
	}
	v = view.View{Tone: card.Warning, Title: "这次没有办成", Text: problem.Message}
	switch {
	case t.about == "":
		return v, nil
	case records.IsWork(t.about):
		err = present.Work(t.Reader, &v, t.about)
		return v, action.UnlessRefusal(err)
	}
	p, err := t.Project(t.about)
	if err == nil {
		err = present.Project(t.Reader, &v, p, "")
	}
	v.Thrifty = true
	return v, action.UnlessRefusal(err)
}
