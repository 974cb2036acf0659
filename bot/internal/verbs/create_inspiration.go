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
		Action: inspiration.Create.Definition,
		Topic:  "灵感",
		Says:   []string{"把这些图放进灵感库", "记个灵感：会点头的熊猫"},
		Common: true,
		Intent: "capture_inspiration",
		Done:   "已放进灵感库",
		Cue: pattern(`(?:把?[这那](?:个|些|几?张|条)?(?:产品)?(?:图片?|照片|链接)?)?(?:给我|帮我|先)*(?:[采收菜]集|收录|收藏|保存|记录?|存|录|放|丢|扔|收|加|导|新增|添加|入)
			(?:一?下|个|一?条|[到进入成为作]|这个|产品|新)*(?:[灵零]感[库池]?|点子|脑洞|想法|创意|素材库?|库|idea)里?(?:去|面)?|
			(?:有个?|来个|新的?|一个)?(?:灵感|点子|脑洞|idea)_(?::|;|\+{数}|记一?下|存一?下)|(?:突然)?(?:有|想到)一?个(?:灵感|点子|脑洞|想法)|
			[采菜]集(?:一下)?|收藏(?:一下)?|[先]?(?:存|记|收|码|mark)(?:着|住|一?下来?|起来|上|一笔|了)|入库|save (?:this )?(?:as|to) (?:an )?inspiration`),
		Manner:   intent.Dictated | intent.Staffed,
		Attaches: true,
		Fill:     fillInspiration,
		Prepare:  needAny("note", "assets", "url", "title"),
		Report: func(_ *dialog.Scene, v *view.View, req view.Request, _ action.Reply[any]) error {
			v.Pictureless = !req.Has("assets")
			return nil
		},
	})
}

var notedOnly = pattern(`记(?:着|一?下|上|住)`)

func fillInspiration(s *dialog.Scene) ([]view.Request, error) {
	tags := tagsIn(s.Words)
	words := s.Words
	if len(tags) > 0 {
		words = slices.Concat(s.Words.Split(tagged)...)
	}
	note := words.Without(s.Verb.Cue)
	// 记一下 is said of everything, and beside a project it is seldom said of an inspiration.
	if !s.Words.Has(saysInspiration) && (s.Words.Has(notedOnly) && s.Given.Empty() || s.Words.Holds(intent.Project, intent.Factory)) {
		s.Doubt()
	}
	if len(s.Given.Spreadsheets) > 0 && s.Words.Has(imports) {
		s.Unlikely()
	}
	req := dialog.Capture(s.Given, note).With("tags", tags)
	req.Verb = s.Verb.Name
	return one(req)
}
