package verbs

import (
	"reflect"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: &action.Definition{
			Spec:  action.Spec{Name: "help", Title: "帮助", Who: action.Only(action.Member), Reads: true},
			Input: reflect.TypeFor[struct{}](),
		},
		Topic:  "查看",
		Says:   []string{"帮助"},
		Intent: "help",
		Answer: help,
	})
}

// help shows the common phrases, or all those of the topic that the words name.
func help(s *dialog.Scene, v *view.View) error {
	v.Title = "可以这样对我说"
	named := func(topic string) bool { return strings.Contains(s.Words.String(), topic) }
	narrowed := slices.ContainsFunc(Topics(), named)
	withAgents, err := team.HasAgent.Read(s, s.Runner, s.Speaker, struct{}{})
	if err != nil {
		return err
	}
	phrases := map[string][]string{}
	for _, verb := range All() {
		if narrowed && named(verb.Topic) {
			phrases[verb.Topic] = append(phrases[verb.Topic], verb.Says...)
		} else if !narrowed && verb.Common && (withAgents || verb.Topic != "Agent") {
			phrases[verb.Topic] = append(phrases[verb.Topic], verb.Says[0])
		}
	}
	for _, topic := range Topics() {
		v.AddField(topic, view.Lines(phrases[topic]...))
	}
	v.Note = "想看某一类的全部说法，说「打样 帮助」。图片可以先发，也可以后发；工厂的微信消息可以直接粘贴。说错了就说「撤销」。在群里请 @ 我。"
	return nil
}
