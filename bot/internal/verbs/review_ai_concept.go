package verbs

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: concept.Review.Definition,
		Topic:  "方案",
		Says:   []string{"淘汰第二张", "第一张和第三张留着"},
		Done:   "已标记方案",
		About:  dialog.OneProject,
		Cue: pattern(`淘汰|不要了?|不行|不考虑|不保?留|毙[掉了]?|砍[掉了]?|删[掉了]?|去掉|丢掉?|扔[掉了]?|弃|否[掉了]|筛掉|刷掉|划掉|排除|剔除|pass掉?|out|drop|
			(?:先|都)?(?:保留|留[着下]?)|入围|keep|收藏|[加标]星|(?:进|[当做作]为?)?[备候]选|投|待定|备注|批注`),
		Implies: []*action.Definition{brief.Write.Definition},
		Fill:    fillConceptVerdicts,
	})
}

var (
	theOthers  = pattern(`其[他它余]|剩下|别的|全部|都`)
	remarks    = pattern(`[备批]注(?:一?下|一句)?:?`)
	choosesOne = pattern(`[选定用就]_(?:{图}|{数})`)
)

// fillConceptVerdicts gives each picture the verdict that follows it: 1 和 3 留着，2 淘汰.
func fillConceptVerdicts(s *dialog.Scene) (requests []view.Request, _ error) {
	if before, after := s.Words.Cut(remarks); len(after.Trim()) > 0 && !before.Has(s.Verb.Cue) { // A remark may hold any word: 留白太多.
		if named, err := conceptsIn(s, before); len(named) == 1 || err != nil {
			s.Evident()
			return []view.Request{s.Request(view.Input{"concept": cmp.Or(named...), "note": after.Trim().String()})}, err
		}
	}
	var waiting, judged []string
	for _, clause := range s.Words.Clauses() {
		named, err := conceptsIn(s, clause)
		if err != nil {
			return nil, err
		}
		waiting = append(waiting, named...)
		verdict := verdictIn(clause)
		if !clause.Has(s.Verb.Cue) || verdict == "" {
			continue
		}
		for _, concept := range s.Project.Candidates() {
			if len(named) == 0 && clause.Has(theOthers) && len(waiting) == 0 && !slices.Contains(judged, concept.ID) {
				requests = append(requests, s.Request(view.Input{"concept": concept.ID, "verdict": string(verdict)}))
			}
		}
		for _, code := range waiting {
			requests = append(requests, s.Request(view.Input{"concept": code, "verdict": string(verdict)}))
		}
		judged = append(judged, waiting...)
		waiting = nil
	}
	if len(requests) == 0 {
		concept, err := conceptIn(s)
		req := s.Request(view.Input{"concept": concept, "verdict": string(verdictIn(s.Words)), "note": s.Rest()})
		if !req.Has("note") {
			req.Need = []string{"verdict"}
		}
		s.Doubt()
		return []view.Request{req}, err
	}
	s.Evident()
	switch {
	case len(waiting) == 1 && s.Words.Has(choosesOne):
		return append(requests, s.RequestFor(concept.Select.Definition, view.Input{"concept": waiting[0]})), nil
	case len(waiting) > 0:
		s.Doubt()
	}
	if len(requests) == 1 {
		requests[0] = requests[0].With("note", s.Rest())
	}
	return requests, nil
}
