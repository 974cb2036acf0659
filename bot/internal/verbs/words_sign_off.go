package verbs

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

const (
	mouldWords    = `开模|模具`
	licensorWords = `监修|版权方|授权方`
	safetyWords   = `安规|安全(?:测试|检测)|检测|en_{数}|ccc`
	signOffWords  = mouldWords + `|` + licensorWords + `|` + safetyWords + `|签核`
)

var (
	signOffNames = map[route.SignOff]intent.Pattern{
		route.Mould: pattern(mouldWords), route.Licensor: pattern(licensorWords), route.Safety: pattern(safetyWords),
	}
	namesSignOff = pattern(signOffWords)
)

// signOffIn returns the kind of sign-off that the words name first, or "".
func signOffIn(words intent.Phrase) (kind route.SignOff) {
	first := len(words)
	for _, candidate := range route.SignOffs() {
		if before, _ := words.Cut(signOffNames[candidate]); len(before) < first {
			kind = candidate
			first = len(before)
		}
	}
	return kind
}

// onSignOff returns a request on the sign-off that the words name, or else on the only one that the verb could act on.
func onSignOff(s *dialog.Scene, fields view.Input) ([]view.Request, error) {
	open := slices.DeleteFunc(slices.Clone(s.Project.SignOffs), func(state product.SignOffState) bool {
		return !slices.Contains(state.Allowed, s.Verb.Action.Name)
	})
	kind := signOffIn(s.Words)
	if kind == "" && len(open) == 1 {
		kind = open[0].Kind
	}
	switch {
	case slices.ContainsFunc(open, func(state product.SignOffState) bool { return kind == "" || state.Kind == kind }):
		s.Evident()
	case kind == "":
		return nil, action.Refused("%s 没有可以这样处理的签核。", s.Project.Label())
	default:
		s.Unlikely()
	}
	return one(s.Request(fields).With("kind", string(kind)))
}

var whichSignOff = map[string]string{"kind": "是哪一项签核？"}
