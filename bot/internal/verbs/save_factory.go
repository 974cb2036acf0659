package verbs

import (
	"cmp"
	"regexp"

	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  factory.Save.Definition,
		Topic:   "工厂",
		Says:    []string{"东莞一厂的联系人是王工，电话 13800000000"},
		Done:    "工厂资料已保存",
		Cue:     pattern(addsFactory + `|联系人|对接|跟单|业务|负责|电话|手机|号码|换号|微信|地址|搬[到去家厂]|{电话}`),
		Manner:  intent.Told | intent.Dictated | intent.Staffed,
		Private: true,
		Fill:    fillFactory,
	})
}

const addsFactory = `(?:新增|添加|新加|[加存记录建]多?一?[个家间下]?|新找[了的]一?家?|新的?|new_)(?:新的?)?(?:工厂|厂家?|供应商)`

var (
	newFactory = pattern(`(?:` + addsFactory + `)[ ,:]*(?:叫做?)?_([^ ,;。]+)`)
	address    = pattern(`(?:地址|厂址|搬[家厂]?了?[到去])(?:有?变[动化更]|现在|新的|[改换变]了?[成为到]?|更新|一下|是|在|了|[ ,:])*([^,;。]+)`)
	contact    = regexp.MustCompile(`[小老阿][^\s\pP\d了的板]|\p{Han}(?:小姐|先生|经理|师傅|老板|厂长|主管|女士|[工总生姐哥])`)
	notContact = regexp.MustCompile(`^(?:[的个那这新原了是换找加增员开施人]|小姐|老板)`)
	namedAfter = pattern(`(?:联系人|对接人)(?:[改换][成为]|[是叫: ])*(\p{Han}{2,3}?|[a-z]{2,12})(?:[ ,;。了]|{电话}|$)`)
	wechat     = pattern(`微信号?(?:[改换][成为]|[是: ])*([a-z][^ ,;。]*)`)
)

func fillFactory(s *dialog.Scene) ([]view.Request, error) {
	name := cmp.Or(factoryIn(s), nameIn(s.Words, newFactory), s.Last.Text("name"), s.Last.Text("factory"))
	req := s.Request(view.Input{"name": name, "address": s.Words.Find(address).Trim().String()})
	for _, phone := range view.Tail(s.Words.All(intent.Phone), 1) {
		req = req.With("phone", phone.Text)
	}
	if !req.Has("phone") {
		req = req.With("phone", s.Words.Find(wechat).String())
	}
	req = req.With("contact", contactIn(s.Words))
	known := s.Names.Factory(name).Name != ""
	switch {
	case !known && !s.Words.Has(newFactory):
		s.Doubt()
	case known && len(req.Input) == 1:
		s.Unlikely()
		req.Need = []string{"phone"}
	}
	return one(req)
}

var knownOrPlace = pattern(`{工厂}|{项目}|{人}|(?:地址|厂址|搬).*`)

// contactIn returns the last person of a factory's that the words name, since a change names the old one first.
func contactIn(words intent.Phrase) (name string) {
	for _, piece := range words.Split(knownOrPlace) {
		for _, found := range contact.FindAllString(piece.String(), -1) {
			if !notContact.MatchString(found) {
				name = found
			}
		}
	}
	return cmp.Or(words.Find(namedAfter).String(), name)
}
