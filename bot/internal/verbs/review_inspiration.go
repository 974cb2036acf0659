package verbs

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: inspiration.Review.Definition,
		Also:   []*action.Definition{inspiration.ReviewMany.Definition},
		Topic:  "灵感",
		Says:   []string{"I-3 这条灵感留下"},
		Done:   "已筛选",
		Cue:    pattern(`淘汰|不要了?|不行|不考虑|不留|不做了?|毙|砍|去掉|丢|扔|弃|否|筛掉|刷掉|pass掉?|drop|留[着下]?|保留|都要|要了|入选|keep|通过|待定`),
		Fill:   fillInspirationVerdict,
	})
}

func fillInspirationVerdict(s *dialog.Scene) (requests []view.Request, _ error) {
	first := inspirationIn(s, s.Words)
	var waiting []string
	for _, clause := range s.Words.Clauses() {
		waiting = append(waiting, inspirationsIn(s, clause)...)
		if !clause.Has(s.Verb.Cue) {
			continue
		}
		for _, code := range waiting {
			requests = append(requests, s.Request(view.Input{"inspiration": code, "verdict": string(verdictIn(clause))}))
		}
		waiting = nil
	}
	if len(requests) > 1 {
		return requests, nil
	}
	verdict := verdictIn(s.Words)
	if len(requests) == 1 {
		verdict = inspiration.Verdict(requests[0].Text("verdict"))
	}
	var remark intent.Phrase
	for _, clause := range s.Words.Clauses() {
		if !clause.Has(s.Verb.Cue) && len(inspirationsIn(s, clause)) == 0 && !clause.Bare() {
			remark = slices.Concat(remark, clause)
		}
	}
	return one(s.Request(view.Input{"inspiration": first, "verdict": string(verdict), "remark": remark.Trim().String()}))
}
