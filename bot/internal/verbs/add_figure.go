package verbs

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/figure"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  figure.Add.Definition,
		Topic:   "系列",
		Says:    []string{"月兔加一款，叫捣药", "月兔分三款：捣药、望月、折桂，隐藏款叫金兔"},
		Done:    "已加上这一款",
		About:   dialog.OneProject,
		Cue:     pattern(addsFigures),
		Manner:  intent.Dictated,
		Figures: true,
		Asks:    map[string]string{"name": "这一款叫什么？"},
		Implies: []*action.Definition{brief.Write.Definition, figure.Update.Definition},
		Fill:    fillFigures,
		Amend:   again,
	})
}

const addsFigures = `(?:再|新)?(?:[加增添补]加?|[分有做出共]成?为?)_(?:一|{数}|几)?_[个只]?(?:常规|普通|隐藏)?款式?|款式?(?:分别)?[有是:]|隐藏款?(?:叫|是|:)`

var (
	figureMarks = regexp.MustCompile(`[、,，;；。\s/+]+|和|还有|以及`)
	// aroundFigure matches what stands before or after a name in a list of them.
	aroundFigure = regexp.MustCompile(
		`^(?:[:：]|分别[是叫]|名字叫|[叫是]做?|(?:再|外)?加?一?[个款]?(?:隐藏|常规|普通)款?|\d+[.、)）]|再加|外加|加)+|[(（]?[是做]?(?:隐藏|常规)款?[)）]?$|吧$`)
)

func fillFigures(s *dialog.Scene) (requests []view.Request, err error) {
	head, list := s.Words.Cut(s.Verb.Cue)
	secret := s.Words[len(head) : len(s.Words)-len(list)].Has(theSecretOne)
	for _, item := range figureMarks.Split(list.String(), -1) {
		name := strings.Trim(aroundFigure.ReplaceAllString(item, ""), "「」“”\"")
		marked := strings.Contains(item, "隐藏")
		switch {
		case name != "":
			requests = append(requests, secretIf(secret || marked, s.Request(view.Input{"name": name})))
			secret = false
		case strings.HasPrefix(item, "是") && len(requests) > 0: // 叫金兔，是隐藏款.
			requests[len(requests)-1] = secretIf(marked, requests[len(requests)-1])
		default:
			secret = secret || marked
		}
		if utf8.RuneCountInString(name) > 8 {
			s.Doubt()
		}
	}
	if len(requests) == 0 {
		return one(secretIf(secret, s.Request(nil)))
	}
	return requests, nil
}

func secretIf(secret bool, req view.Request) view.Request {
	if secret {
		return req.With("secret", true)
	}
	return req
}
