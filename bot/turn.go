package bot

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/plan"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/inbox"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	stored "github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

type (
	view     = stored.View
	memo     = stored.Memo
	button   = stored.Button
	request  = stored.Request
	question = stored.Question
	material = stored.Attachments
	sentCard = inbox.Card
)

func personal(label string, req request) button {
	return button{Label: label, Request: &req, Personal: true}
}

type turn struct {
	context.Context
	*Bot
	inbox.Conversation

	in *inbox.Turn
	// key makes the turn's writes happen once, however often it runs.
	key      string
	speaker  action.Actor
	spokenAt time.Time
	memory   memory
	greeted  bool

	words    string
	mentions []feishu.Mention
	quoted   inbox.Quote
	// fresh is the material of this very turn.
	fresh material

	// about is the project that the request was found to be about.
	about string

	// pressed says that Feishu waits for this turn, and only for three seconds.
	pressed bool
	// private moves the reply from a group to the speaker's direct chat.
	private bool
	// answered holds earlier cards whose buttons this turn has made pointless.
	answered []sentCard
}

func (b *Bot) newTurn(ctx context.Context, in *inbox.Turn) *turn {
	return &turn{Context: ctx, Bot: b, Conversation: in.Conversation, in: in, key: in.Key, speaker: in.Speaker,
		spokenAt: in.SpokenAt, memory: in.Recent, greeted: in.Greeted, words: in.Words, mentions: in.Mentions, quoted: in.Quote,
		fresh: in.Attachments}
}

type handler struct{ *Bot }

func (h handler) AwaitsAttachments(words string) bool {
	return awaitsMaterial(intent.Parse(words, h.now()))
}

func awaitsMaterial(r intent.Reading) bool {
	return takesMaterial(r.Intent) || r.Command == intent.DescribePicture || r.Command == intent.Import
}

func takesMaterial(i intent.Intent) bool {
	return slices.Contains([]intent.Intent{
		intent.CaptureInspiration, intent.AttachAssets, intent.RecordFeedback, intent.ReceiveSample,
	}, i)
}

func (t *turn) reply(v view) inbox.Reply {
	return inbox.Reply{View: v, Private: t.private, Closes: t.answered}
}

func (h handler) Answer(ctx context.Context, in *inbox.Turn) (inbox.Reply, error) {
	t := h.newTurn(ctx, in)
	t.fresh = t.fresh.Plus(material{Links: intent.Parse(lines(t.words, t.fresh.Text), t.spokenAt).URLs})
	v, err := t.understand()
	if problem := refusal(err); problem != nil {
		v, err = t.refused(problem)
	}
	v.Said = clip(t.words, 500)
	if !v.Spent && v.Received.Empty() && !t.fresh.Empty() {
		v.Received = t.material()
	}
	if t.firstMeeting() {
		v.Note = lines(v.Note, greeting)
	}
	return t.reply(v), err
}

func (h handler) Press(ctx context.Context, in *inbox.Turn, press inbox.Press) (inbox.Reply, error) {
	t := h.newTurn(ctx, in)
	t.pressed = true
	v, err := t.perform(*press.Button.Request)
	var toast string
	subject := press.Card.Subject
	if stale := refusal(err); stale != nil && stale.Code == action.CodeConflict && !t.InGroup() && (is(action.KindProject, subject) || isWork(subject)) {
		t.about, toast = subject, "这次没有生效，卡片已换成最新情况。"
		v, err = t.refused(stale)
	}
	if problem := refusal(err); problem != nil {
		err = action.Refused("%s", plainWords(problem.Message))
	}
	reply := t.reply(v)
	reply.Toast = toast
	return reply, err
}

func (h handler) Resume(ctx context.Context, in *inbox.Turn, waiting view) (inbox.Reply, error) {
	t := h.newTurn(ctx, in)
	v, err := t.perform(*waiting.Pending)
	if problem := refusal(err); problem != nil {
		v, err = t.refused(problem)
	}
	v.Text = lines(waiting.Text, v.Text)
	return t.reply(v), err
}

func (h handler) Outdated(ctx context.Context, in *inbox.Turn, c sentCard) (string, error) {
	next, latest, err := h.newTurn(ctx, in).standing(c)
	if err != nil || slices.ContainsFunc(next, func(step action.Step) bool { return callsFor(c, step) }) {
		return "", err
	}
	return "不用再处理了。" + latest, nil
}

func (t *turn) announce(key string, build func() (view, string, error)) error {
	return t.inbox.Announce(t, t.Conversation, inbox.Announcement{Key: key, Build: build})
}

func (t *turn) remark(text string) { t.in.Remark(text) }

func (t *turn) quotedMaterial() (material, error) {
	got, err := t.in.QuotedFiles(t)
	earlier := intent.Parse(t.quoted.Message.Text, t.spokenAt)
	words := material{Text: t.quoted.Message.Text, Links: union(t.quoted.Message.Links, earlier.URLs)}
	if t.quoted.Root && (earlier.Intent != intent.None || earlier.Command != "") {
		words = material{}
	}
	return got.Plus(words).Plus(t.quoted.Card.View.Received), err
}

var subjectCode = regexp.MustCompile(`(?i)\b[PI]-?\d{1,9}\b`)

// subject is the project or inspiration that the quoted message is about, if it is about just one.
func (t *turn) quotedSubject() string {
	var codes []string
	for _, typed := range subjectCode.FindAllString(t.quoted.Message.Text, -1) {
		kind, id := action.ParseCode(typed)
		codes = union(codes, []string{kind.Code(id)})
	}
	if len(codes) == 1 {
		return codes[0]
	}
	return t.quoted.Card.Subject
}

// errSlow stops a request that is ready to run, but cannot be counted on to end while Feishu waits for a press.
var errSlow = errors.New("too slow for a press")

func isSlow(name string) bool {
	return isDraft(name) || slices.Contains([]string{plan.Create.Name, plan.Split.Name, sheet.Preview.Name, sheet.Import.Name}, name)
}

// underWay is the card that stands in for a slow request's result.
func (t *turn) underWay(req request) (view, error) {
	def, err := t.runner.Lookup(req.Action)
	if err != nil {
		return view{}, err
	}
	v := view{Memo: memo{Subject: projectOf(req), Pending: &req}, Tone: card.Muted, Title: "正在处理：" + def.Title}
	v.Note = "好了之后，这张卡片会自己更新。"
	return v, nil
}

// standing returns the speaker's next steps on what a card is about, and a line on where that stands.
func (t *turn) standing(c sentCard) (next []action.Step, latest string, err error) {
	code := c.Subject
	switch {
	case c.Awaits == action.Confirm.Name:
		in := action.ConfirmationInput{Confirmation: c.View.No.Text("confirmation")}
		found, err := action.CheckConfirmation.Run(t, t.runner, t.asSpeaker(), in)
		if found.Result.State == action.Pending {
			next = []action.Step{{Action: c.Awaits}}
		}
		return next, cmp.Or(found.Result.Outcome, "这次请求没有执行。"), err
	case is(action.KindIdea, code):
		found, err := t.idea(code)
		return found.Next, found.Summary, err
	case is(action.KindPlan, code):
		found, err := plan.Get.Run(t, t.runner, t.asSpeaker(), plan.Input{Plan: code})
		return found.Next, found.Summary, err
	}
	p, err := t.project(t.speaker, code)
	return p.Next, p.latest(), err
}

// callsFor reports the step that the card awaits. The steps of a plan all share their actions.
func callsFor(c sentCard, step action.Step) bool {
	return step.Action == c.Awaits && !slices.ContainsFunc(c.View.Buttons, func(b button) bool {
		return b.Request != nil && b.Request.Input["step"] != step.Input["step"]
	})
}

func (t *turn) inPublic() bool { return t.InGroup() && !t.private }

// reader holds the rights that the reply is built with.
func (t *turn) reader() action.Actor {
	if t.inPublic() {
		return action.Everyone()
	}
	return t.speaker
}

func (t *turn) asSpeaker() action.Request {
	return action.Request{Actor: t.speaker, Via: action.ViaChat}
}

func (t *turn) firstMeeting() bool {
	return !t.greeted && !t.InGroup() && t.speaker.UserID != 0 && !slices.ContainsFunc(t.memory, isReply)
}

// material is what "these pictures" means: what came in this turn, with what was waiting unless something is quoted.
func (t *turn) material() material {
	if t.quoted.Message.ID != "" {
		return t.fresh
	}
	return t.tray().View.Received.Plus(t.fresh)
}
