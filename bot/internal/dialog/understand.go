package dialog

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// understand tries, in order: an answer to what Hermes or an agent asked, a repair, and a new request.
func (t *turn) understand() (view.View, error) {
	if code := team.FindAdminCode(t.in.Words); code != "" {
		return t.claimAdmin(code)
	}
	if err := t.read(); err != nil {
		return view.View{}, err
	}
	options, err := t.rank(t.words, nil)
	if err != nil {
		return view.View{}, err
	}
	for _, step := range []func(ranking) (*view.View, error){t.answerAgent, t.takeReply, t.takeAnswer, t.repair} {
		if v, err := step(options); v != nil || err != nil {
			return *cmp.Or(v, &view.View{}), err
		}
	}
	if t.in.Words == "" {
		return t.acknowledge()
	}
	return t.decide(options)
}

// taken is the result of a step that has answered the message.
func taken(v view.View, err error) (*view.View, error) { return &v, err }

// read finds the names and values in the message, and takes in what it quotes.
func (t *turn) read() (err error) {
	if t.names, err = t.Names(); err != nil {
		return err
	}
	t.words = t.phrase(t.in.Words)
	for _, name := range t.words.All(intent.Project) {
		// A group must not learn from a question which of several projects could have been meant.
		t.Private = t.Private || slices.ContainsFunc(name.Names, func(n intent.Name) bool { return t.names.ProjectName(n.Code).Private })
	}
	t.in.Attachments = t.in.Attachments.Plus(view.Attachments{Links: t.links(view.Lines(t.in.Words, t.in.Attachments.Text))})
	if t.in.Quote.Message.ID == "" && t.in.Quote.Card.CardKey == "" || t.in.Words != "" && !t.mayUseAttachments() {
		return nil
	}
	files, err := t.in.QuotedFiles(t)
	quoted := t.in.Quote.Message
	words := view.Attachments{Text: quoted.Text, Links: view.Union(quoted.Links, t.links(quoted.Text))}
	if t.in.Quote.Root && t.readsAsRequest(quoted.Text) {
		words = view.Attachments{} // The thread began with a request of its own.
	}
	t.in.Attachments = files.Plus(words).Plus(t.in.Quote.Card.View.Received).Plus(t.in.Attachments)
	return err
}

func (t *turn) readsAsRequest(text string) bool {
	first := t.dialog.cfg.Ranker.Rank(t.phrase(text))[0]
	return first.Verb != intent.None && first.Chance > sureShare
}

// phrase reads a text with the names that the speaker may use. Someone whom they @ is named as Feishu names them.
func (t *turn) phrase(text string) intent.Phrase {
	if t.masked == nil {
		t.masked = t.names.Masked()
		for _, user := range t.names.People {
			for _, at := range t.in.Mentions {
				if at.OpenID == user.FeishuOpenID {
					t.masked = append(t.masked, intent.Name{Kind: intent.Person, Code: t.names.PersonCode(user), Text: "@" + at.Name, Whole: true})
				}
			}
		}
	}
	return intent.Read(text, t.masked, t.in.SpokenAt)
}

func (t *turn) links(text string) (links []string) {
	for _, link := range intent.Read(text, nil, t.in.SpokenAt).All(intent.URL) {
		links = append(links, link.Text)
	}
	return links
}

// mayUseAttachments spares the download of a quoted picture that no likely verb would take.
func (t *turn) mayUseAttachments() bool {
	return slices.ContainsFunc(view.Head(t.dialog.cfg.Ranker.Rank(t.words), 3), func(guess intent.Guess) bool {
		verb := t.dialog.verbs[guess.Verb]
		return guess.Chance > 0.05 && (verb == nil || !verb.reads() || verb.Attaches)
	})
}

func (t *turn) claimAdmin(code string) (view.View, error) {
	t.in.Words = "" // The card must not remember the code.
	call := t.AsSpeaker()
	call.Key = t.in.Key
	reply, err := t.dialog.cfg.Backend.People.ClaimAdmin(t, call, code)
	if err != nil {
		return view.View{}, err
	}
	t.Speaker = reply.Result.Actor()
	t.Private = true
	v := present.Headed([]notice.Notice{notice.Welcome()})
	err = present.Page(t.Reader, &v, link.Admin, "")
	return v, err
}
