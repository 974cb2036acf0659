package verbs

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: inspiration.Update.Definition,
		Topic:  "灵感",
		Says:   []string{"给 I-3 加个标签：国潮"},
		Done:   "已修改",
		Cue:    pattern(`改名|改叫|名字|标题|重命名|标签|#|备注|补充|补一句|加一句|写上|说明|来源|链接`),
		Manner: intent.Dictated,
		Fill:   fillInspirationEdit,
		Prepare: func(_ *dialog.Scene, req *view.Request) error {
			if req.Has("inspiration") && len(req.Input) == 1 {
				return action.Invalid("要改这条灵感的什么？可以说「改名叫…」「加个标签…」或「备注：…」。")
			}
			return nil
		},
	})
}

var (
	noted      = pattern(`(?:备注|补充|补一句|加一句|写上|说明)(?:一下|一句|里|[加写补]上?|个|_)*_(?:改[成为]|换成|[:是,])?_(.+)`)
	replaces   = pattern(`改[成为]|换成|只留`)
	removesTag = pattern(`去掉|删掉?|摘掉|拿掉|不要`)
	tagNoise   = regexp.MustCompile(`去掉|删掉?|摘掉|拿掉|不要|[吧了]$`)
)

func fillInspirationEdit(s *dialog.Scene) ([]view.Request, error) {
	subject, _ := s.Words.Cut(s.Verb.Cue)
	if len(inspirationsIn(s, subject)) == 0 {
		subject = s.Words
	}
	req := s.Request(view.Input{"inspiration": inspirationIn(s, subject), "url": s.Words.First(intent.URL).Text})
	entry, err := inspiration.Get.Read(s, s.Runner, s.Speaker, inspiration.Input{Inspiration: req.Text("inspiration")})
	if err != nil {
		return []view.Request{req}, action.UnlessRefusal(err)
	}
	note := s.Words.Find(noted).Trim().String()
	tags := tagsIn(s.Words)
	switch {
	case note != "" && s.Words.Has(replaces):
		req = req.With("note", note)
	case note != "":
		req = req.With("note", view.Lines(entry.Note, note))
	case len(tags) == 0:
		req = req.With("title", nameIn(s.Words, renamed))
	case s.Words.Has(removesTag):
		gone := func(tag string) bool { return strings.Contains(tagNoise.ReplaceAllString(s.Words.String(), ""), tag) }
		req.Input["tags"] = append([]string{}, slices.DeleteFunc(entry.Tags, gone)...)
		s.Doubt()
	case s.Words.Has(replaces):
		req = req.With("tags", tags)
	default:
		req = req.With("tags", view.Union(entry.Tags, tags))
	}
	return one(req)
}
