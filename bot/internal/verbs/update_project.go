package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: project.Update.Definition,
		Topic:  "项目",
		Says:   []string{"月兔的上市日期改成 3 月 1 日", "把月兔交给设计师负责", "月兔的品类改成毛绒"},
		Done:   "已修改",
		About:  dialog.OneProject,
		Cue: pattern(`改个?名|更名|改叫|改喊|名字|名称|重命名|rename|以后叫|上市|发售|首发|上线|开[售卖]|上架|档期|简介|说明|描述|介绍|负责|归|[转交]给|接手|来跟|owner|
			保密|私密|公开|解密|可见|隐藏|` + setsKind),
		Manner: intent.Dated | intent.Staffed,
		Fill:   fillProjectEdit,
		Prepare: func(_ *dialog.Scene, req *view.Request) error {
			if len(req.Input) == 1 && len(req.Need) == 0 {
				return action.Invalid("要改项目的什么？可以说「改名叫…」「上市改到…」「简介：…」「品类改成毛绒」「归某某负责」或「设为保密」。")
			}
			return nil
		},
	})
}

var (
	described = pattern(`(?:简介|说明|描述|介绍|定位)(?:写|改|补|加|更新|填|一下|一句|上|里|成|为|是)*[ ,:]*(.+)`)
	colon     = pattern(`:`)
	adds      = pattern(`补|加上|加一|追加|另外|还有|还要|也要|再加`)
	ownedBy   = pattern(`负责|归|[转交换改]给|接手|来[跟带管]|主理|owner|[跟管带]了?[ ,。]*$`)
	toMe      = pattern(`(?:归|给|由|换成|改成)我|我来|我负责|我接`)
	onLaunch  = pattern(`上市|发售|首发|上线|开[售卖]|上架|档期`)
)

func fillProjectEdit(s *dialog.Scene) ([]view.Request, error) {
	req := s.Request(nil)
	if text := s.Words.Find(described).Trim().String(); text != "" {
		if head, _ := s.Words.Cut(colon); head.Has(adds) {
			text = view.Lines(s.Project.Description, text)
		}
		return one(req.With("description", text))
	}
	if s.Words.Has(saysKind) && !s.Words.Has(onLaunch) {
		return one(fillKind(s))
	}
	people := peopleIn(s, s.Words)
	switch {
	case s.Words.Has(toMe):
		req = req.With("owner", action.KindUser.Code(s.Speaker.UserID))
	case len(people) > 0 && s.Words.Has(ownedBy):
		req = req.With("owner", people[len(people)-1])
	case !s.Words.Has(onLaunch) && !s.Words.Has(isPrivate) && !s.Words.Has(isPublic):
		req = req.With("title", nameIn(s.Words, renamed))
	}
	if s.Words.Has(onLaunch) {
		req = req.With("launch", dayToCome(s, s.Project.Launch))
		if !req.Has("owner") {
			req.Need = []string{"launch"}
		}
	}
	if s.Words.Has(isPublic) {
		req = req.With("private", false)
		s.Doubt() // What everyone has seen cannot be made unseen.
	} else if s.Words.Has(isPrivate) {
		req = req.With("private", true)
	}
	if len(req.Input) == 1 && len(req.Need) == 0 {
		s.Unlikely()
	}
	return one(req)
}
