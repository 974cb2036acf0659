package verbs

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// inspirationsIn returns the inspirations that the words name, by code or by a part of the title.
func inspirationsIn(s *dialog.Scene, words intent.Phrase) (codes []string) {
	for _, code := range words.All(intent.Inspiration) {
		codes = append(codes, code.Text)
	}
	if len(codes) > 0 {
		return view.Union(codes)
	}
	for _, mention := range words.Mentions(s.Names.Inspirations) {
		if mention.Faint || len(mention.Names) > 1 {
			s.Doubt()
		}
		codes = append(codes, mention.Names[0].Code)
	}
	return view.Union(codes)
}

// inspirationInHand returns the inspiration that is being talked about, or "".
func inspirationInHand(s *dialog.Scene) string {
	if records.Is(action.KindInspiration, s.InHand) {
		return s.InHand
	}
	return ""
}

var saysInspiration = pattern(`灵感|点子|{灵感}|那条`)

// inspirationIn returns the inspiration that the words name first, or else the one in hand. It weighs the verb by that.
func inspirationIn(s *dialog.Scene, words intent.Phrase) string {
	named := inspirationsIn(s, words)
	switch {
	case s.Words.Holds(intent.Project, intent.Ordinal) && !s.Words.Has(saysInspiration):
		s.Unlikely() // A project and the inspiration that it began with share their name.
	case len(named) > 0:
		s.Evident()
	case inspirationInHand(s) == "":
		s.Unlikely()
	}
	return cmp.Or(append(named, inspirationInHand(s))...)
}

var (
	tagged   = pattern(`标签_(?:[:是为]|改[成为]|换成|[加打写填]个?上?)?_([^;。]+)|(?:[加打贴]个?上?)_([^ ,;个上][^ ,;]{0,7}?)_(?:的|这个)?标签|#([^ #,;]+)`)
	tagBreak = pattern(`[ ,、/和+#]+`)
)

func tagsIn(words intent.Phrase) (tags []string) {
	for _, list := range words.FindAll(tagged) {
		for _, tag := range list.Split(tagBreak) {
			tags = append(tags, cmp.Or(tag.First(intent.Quotation).Text, tag.String()))
		}
	}
	return view.Union(tags)
}
