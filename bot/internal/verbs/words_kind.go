package verbs

import (
	"regexp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// kindWords holds only the words that leave no doubt. A 盲盒, a 挂件 or a 公仔 may be of any kind, so its card asks.
// They are looked for in the text as typed, since another project's title may have masked them.
var kindWords = map[route.Kind]*regexp.Regexp{
	route.Figure: regexp.MustCompile(`(?i)手[办辦]|搪[胶膠]|(?:pvc|树脂|潮玩) ?(?:公仔|摆件|盲盒)|figure`),
	route.Plush:  regexp.MustCompile(`(?i)毛[绒絨]|棉花娃|布偶|抱枕|plush`),
	route.Flat:   regexp.MustCompile(`(?i)平面|冰箱[贴貼]|徽章|吧唧|立牌|贴纸|明信片|书签|杯垫|色纸|海报|亚克力(?:挂件|钥匙扣)|\bflat\b`),
}

// formerKind matches the words that say what a product is not, or is no longer.
var formerKind = regexp.MustCompile(`(?:不是|不做|不算|别做|原来是)[^ ,，;；。是做改]{2,5}|从[^ ,，;；。]{2,5}[改换]`)

// kindIn returns the one kind that a text names, or "".
func kindIn(text string) route.Kind {
	text = formerKind.ReplaceAllString(text, " ")
	named := slices.DeleteFunc(route.Kinds(), func(kind route.Kind) bool { return !kindWords[kind].MatchString(text) })
	if len(named) != 1 {
		return ""
	}
	return named[0]
}

const setsKind = `品类|路线|(?:是|算|按|属于|归到?|设[成为])一?[个款]?做?(?:毛绒|手办|平面)`

var saysKind = pattern(setsKind)

// fillKind leaves the project's own title out, or 西湖冰箱贴 could never become a plush.
func fillKind(s *dialog.Scene) view.Request {
	before, _ := s.Words.Cut(saysKind)
	kind := kindIn(s.Words[len(before):].String())
	if kind == "" {
		kind = kindIn(s.Rest())
	}
	req := s.Request(view.Input{"kind": string(kind)})
	req.Need = []string{"kind"}
	if kind != "" {
		s.Evident()
	}
	return req
}

// reportKind shows a new project's kind, or offers the choice when the words did not tell.
func reportKind(s *dialog.Scene, v *view.View, _ view.Request, _ action.Reply[any]) error {
	p, err := s.Reader.Project(v.Subject)
	if err != nil || p.Kind != "" {
		v.AddField("品类", p.Kind.Label())
		return err
	}
	for _, choose := range present.Choose("选品类", view.NewRequest(project.Update.Name, view.Input{"project": p.ID}), "kind", present.Kinds()) {
		choose.Primary = false
		v.Buttons = slices.Insert(v.Buttons, min(len(v.Buttons), 1), choose)
	}
	return nil
}
