package verbs

import (
	"regexp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/product/reminder"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  reminder.Set.Definition,
		Topic:   "日常",
		Says:    []string{"明天10点提醒我催东莞一厂"},
		Common:  true,
		Done:    "提醒定好了",
		About:   dialog.AnyProject,
		Cue:     pattern(remindsMe),
		Sign:    pattern(`(?:提醒|叫)(?:一?下)?我`),
		Manner:  intent.Dictated | intent.Dated | intent.Told,
		Private: true,
		Asks:    map[string]string{"text": "提醒你什么？", "at": "什么时候提醒？比如「明天 10 点」。"},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			at, rest := chinese.CutMoment(s.Words.String(), s.Now)
			if !at.IsZero() && s.Cued() {
				s.Evident()
			} else {
				s.Unlikely()
			}
			if s.Words.Has(recurs) {
				return nil, action.Refused("一个提醒只响一次，还不能重复。请说一个具体的时间，比如「明天 10 点提醒我催样」。")
			}
			return one(s.Request(view.Input{"at": view.Moment(at), "text": strings.Trim(aroundReminder.ReplaceAllString(rest, ""), " ,，。:：")}))
		},
		Amend: again,
	})
}

const remindsMe = `(?:到时候?|记得|麻烦|请|帮我)*(?:(?:提醒|叫|喊)(?:一?下)?我(?:一?[下声])?|[定设加]置?一?[个下]?(?:提醒|闹钟)|remind me)`

var (
	aroundReminder = regexp.MustCompile(`(?:的时候|左右)?[ ,，]*` + remindsMe + `[ ,，:：]*(?:去|要|记得)?`)
	recurs         = pattern(`^[^我]*每[天周月隔个]|提醒我_每[天周月隔个]`)
)
