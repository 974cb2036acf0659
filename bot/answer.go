package bot

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

// takeAnswer treats the turn as the answer to what Hermes last asked, if it is one.
func (t *turn) takeAnswer(reading intent.Reading) (v view, taken bool, err error) {
	asked, last := t.latest(questionLife, isReply), t.latest(questionLife, func(sentCard) bool { return true })
	if quoted := t.quoted.Card; quoted.OpenID == t.OpenID && (quoted.View.Question != nil || quoted.View.Yes != nil) {
		asked, last = quoted, quoted
	}
	if accept := cmp.Or(acceptance(t.quoted.Card.View, t.words), acceptance(t.newest().View, t.words)); accept != nil {
		v, err = t.perform(*accept)
		return v, true, err
	}
	reply := intent.ParseReply(t.words)
	if pleasantry.MatchString(t.words) { // 稍等 holds a question open, and 收到 agrees to nothing.
		reply = intent.Unclear
	}
	var req *request
	switch q := asked.View.Question; {
	case reply == intent.Yes && last.View.Yes != nil:
		asked, req = last, last.View.Yes
	case reply == intent.Yes && last.View.No != nil:
		v = view{Memo: memo{No: last.View.No}, Tone: card.Warning, Text: "这一步影响比较大，请点上面卡片里的「确认」。"}
		return v, true, nil
	case reply == intent.No || reply == intent.NeverMind:
		if req = last.View.No; req == nil {
			v, taken = t.drop(asked, reading)
			return v, taken, nil
		}
		asked = last
	case q != nil && reply == intent.Unclear:
		req = t.complete(*q, reading)
	}
	if req == nil {
		return view{}, false, nil
	}
	t.answered = append(t.answered, asked)
	v, err = t.perform(*req)
	return v, true, err
}

// drop lets go of whatever was asked or offered.
func (t *turn) drop(asked sentCard, reading intent.Reading) (view, bool) {
	open := asked.View.Question != nil || asked.View.Receipt || asked.View.Yes != nil
	if !open && (reading.Command != "" || reading.Intent != intent.None) {
		return view{}, false
	}
	if open {
		t.answered = append(t.answered, asked)
	}
	v := view{Memo: memo{Spent: true}, Tone: card.Muted, Text: "好的，那就不做了。"}
	if asked.View.Undo != nil {
		v.Text = "好的。之前那一步已经做完了，要撤回请说「撤销」。"
	}
	return v, true
}

// complete returns the question's request with the answer in it, or nil when the turn is about something else.
func (t *turn) complete(q question, reading intent.Reading) *request {
	given := t.material()
	switch {
	case q.Field == "note" && (t.words == "" && !given.Empty() || t.isStatement(q, reading)):
		return new(capture(given, t.words))
	case q.Field == "assets" && len(given.Assets())+len(given.Links) > 0 && reading.Intent == intent.None:
		req := spending(q.Request, given.Assets())
		if req.Spends = true; req.Action == asset.AttachReferences.Name {
			req = req.With("links", given.Links)
		}
		return &req
	case q.Field == "words" && t.words == "" && given.Text != "":
		q.Request.Spends = true
		return new(q.Request.With("words", given.Text))
	case (q.Field == "text" || q.Field == "words") && len(given.Assets()) > 0:
		q.Request = spending(q.Request, union(q.Request.List("assets"), given.Assets()))
		if t.words == "" {
			return &q.Request
		}
	case q.Field == "concept":
		if number, ok := intent.ParseNumber(t.words); ok || reading.Intent == intent.SelectConcept && reading.Slots.Project == "" {
			q.Request.Index = max(number, reading.Slots.Index)
			return new(q.Request.With("concept", reading.Concept))
		}
	}
	if value := t.readAnswer(q, reading); value != "" {
		return new(q.Request.With(q.Field, value))
	}
	return nil
}

var (
	measure       = regexp.MustCompile(`\p{Nd}|厘米|公分|毫米|寸`)
	pleasantry    = regexp.MustCompile(`(?i)^(你好|您好|在吗|在不在|早|早上好|哈喽|嗨|hi|hello|谢谢|谢了|多谢|感谢|辛苦了?|收到|稍等|等一?下|等等|我想想|不知道|哈+)[你啊呀哈啦\pP\s]*$`)
	interrogative = regexp.MustCompile(`[?？]\s*$|[吗呢]\pP*$`)
)

// readAnswer returns the value that the words give for the question's field, or "".
func (t *turn) readAnswer(q question, reading intent.Reading) (value string) {
	if t.words == "" || pleasantry.MatchString(t.words) {
		return ""
	}
	if value = choice(q, t.words); value != "" {
		return value
	}
	switch slot(q) {
	case "project":
		value, _ = intent.ParseProject(t.words)
	case "factory":
		value, _ = intent.ParseFactory(t.words)
	case "due":
		value, _ = intent.ParseDate(t.words, t.spokenAt)
	case "stage":
		value, _ = intent.ParseStage(t.words)
	case "from", "to":
		if t.isStatement(q, reading) {
			value = t.person(t.words)
		}
	case "address":
		value = reading.Address
	case "content": // Work for an agent may well be a question.
		if reading.Intent == intent.None && reading.Command == "" {
			value = t.words
		}
	case "size", "material", "title", "reason", "text", "words", "description", "result":
		if t.isStatement(q, reading) && (q.Field != "size" || measure.MatchString(t.words)) {
			value = t.words
		}
	}
	return value
}

// choice returns the one choice that the words name, by its code or by a part of its label.
func choice(q question, words string) (value string) {
	kind, id := action.ParseCode(words)
	for _, c := range q.Choices {
		if c.Value == kind.Code(id) || len([]rune(words)) > 1 && strings.Contains(c.Label, words) {
			if value != "" {
				return ""
			}
			value = c.Value
		}
	}
	return value
}

// isStatement reports whether the words can be taken as free text, rather than as a question or a new request.
// A reason or a remark often reads like a verdict on a sample, and is free text all the same.
func (t *turn) isStatement(q question, reading intent.Reading) bool {
	if t.words == "" || reading.Command != "" || pleasantry.MatchString(t.words) || interrogative.MatchString(t.words) {
		return false
	}
	switch reading.Intent {
	case intent.None:
		return true
	case intent.RecordFeedback, intent.RejectSample, intent.RejectApproval, intent.CreateBrief, intent.CreateSampleTask:
		return !is(action.KindProject, reading.Slots.Project) && slices.Contains([]string{"reason", "text", "words", "result"}, q.Field)
	}
	return false
}
