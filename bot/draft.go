package bot

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

func isDraft(name string) bool { return strings.HasPrefix(name, "draft_") }

// asDraft returns the draft that goes with an intent's request, if the words ask for one, and else the request.
func asDraft(req request, r intent.Reading) request {
	switch {
	case r.Intent == intent.CreateBrief && (r.Drafted || r.Body != ""): // Only a draft can sort loose words into fields.
		req.Then = new(ask(draft.Brief.Name, input{"words": r.Body}))
	case !r.Drafted:
	case r.Intent == intent.CaptureInspiration && (req.Has("note") || !req.Has("assets") && !req.Has("url")):
		return inspirationDraft(req)
	case r.Intent == intent.RecordFeedback:
		return feedbackDraft(req)
	case r.Intent == intent.ProjectStatus:
		req.Action = draft.ProgressAccount.Name
	}
	return req
}

func inspirationDraft(captured request) request {
	words := captured.Text("note")
	if url := captured.Text("url"); !strings.Contains(words, url) {
		words = lines(words, url)
	}
	req := ask(draft.Inspiration.Name, input{"words": words, "assets": captured.List("assets")})
	req.Spends = true
	return req
}

func feedbackDraft(said request) request {
	req := said.With("words", said.Text("text")).With("text", nil).With("blocking", nil)
	req.Action = draft.Feedback.Name
	return req
}

// verbatim records the words of a feedback draft as one revision after all.
func verbatim(drafted request) request {
	req := drafted.With("text", drafted.Text("words")).With("words", nil)
	req.Action, req.Verbatim = product.RecordFeedback.Name, true
	return req
}

var clauseBreak = regexp.MustCompile(`[，,；;。！!？?\n]+`)

// rambles reports feedback that is likely to hold several revisions, and is not too long to draft.
func rambles(text string) bool {
	length, clauses := len([]rune(text)), len(union(clauseBreak.Split(text, -1), nil))
	return length <= mostDraftedRunes && (length >= 30 && clauses >= 3 || strings.Contains(strings.TrimSpace(text), "\n"))
}

const mostDraftedRunes = 4000

func (t *turn) directions(r intent.Reading) request {
	req := ask(draft.Directions.Name, input{"words": r.Body})
	if source := cmp.Or(r.Inspiration, t.inspiration()); r.Slots.Project == "" && source != "" {
		return req.With("inspiration", source)
	}
	return req.With("project", r.Slots.Project)
}

// pictureDescription is about an inspiration, where search finds the description. Loose pictures have to become one first.
func (t *turn) pictureDescription(r intent.Reading) (request, error) {
	given, req := t.material(), ask(draft.PictureDescription.Name, nil)
	if r.Inspiration == "" && len(given.Pictures) > 0 {
		first := capture(given, "")
		first.Then, first.Offered = &req, "放进灵感库并描述"
		return first, nil
	}
	if source := cmp.Or(r.Inspiration, t.inspiration()); source != "" {
		return req.With("inspiration", source), nil
	}
	return req, action.Invalid("要描述哪张图？请先把图发给我，或带上灵感的编号，比如「给 I-3 打标签」。")
}

// draftOffer returns a button for the draft that helps most at the project's stage, if the reader may ask for it.
func draftOffer(p project) []button {
	var def *action.Definition
	switch stage := p.Result.Stage; {
	case stage == flow.Collecting:
		def = draft.Directions.Definition
	case stage == flow.Modeling && p.brief().Version > 0 && p.brief().Size == "":
		def = draft.Brief.Definition
	case stage == flow.Approval, stage == flow.Sampling && p.calls(product.Submit.Name):
		def = draft.ApprovalSummary.Definition
	}
	if def == nil || !p.allows(def.Name) {
		return nil
	}
	return []button{{Label: def.Title, Request: new(ask(def.Name, input{"project": p.Subject}))}}
}
