// Package verbs has a file for each thing that a person can say, with its example sentences beside it in a text file
// of the same name. The help, the guide's table, the ranker and the model's tools all come from them.
//
// The files whose names start with words_ read what several verbs take.
package verbs

import (
	"cmp"
	_ "embed"
	"regexp"
	"slices"
	"sync"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

//go:generate go run ./train
//go:generate go run ./guide ../../../docs/team/guide.md

//go:embed ranker.gob
var rankerData []byte

// Ranker returns the ranker that was trained on the examples.
var Ranker = sync.OnceValues(func() (*intent.Ranker, error) { return intent.LoadRanker(rankerData, Cues()) })

// Cues returns the cue of each verb that has one.
func Cues() intent.Cues {
	cues := intent.Cues{}
	for _, verb := range all {
		if !verb.Cue.IsZero() {
			cues[verb.Name] = verb.Cue
		}
	}
	return cues
}

// Topics lists the topics in the order that a product meets them.
func Topics() []string {
	return []string{"灵感", "项目", "方案", "建模", "打样", "意见", "系列", "工厂", "签核", "审批", "付款", "日常", "查看", "起草", "管理", "Agent"}
}

var all []*dialog.Verb

// register adds a verb. Each file calls it for its own, so that a verb needs no other.
func register(verb dialog.Verb) {
	verb.Name = cmp.Or(verb.Name, verb.Action.Name)
	verb.Title = cmp.Or(verb.Title, verb.Action.Title)
	all = append(all, &verb)
}

// All returns every verb, by topic and then in the order of the catalogue.
func All() []*dialog.Verb {
	catalogue := backend.Catalogue()
	return slices.SortedStableFunc(slices.Values(all), func(a, b *dialog.Verb) int {
		return cmp.Or(
			slices.Index(Topics(), a.Topic)-slices.Index(Topics(), b.Topic),
			slices.Index(catalogue, a.Action)-slices.Index(catalogue, b.Action),
		)
	})
}

var pattern = intent.MustPattern

func one(req view.Request) ([]view.Request, error) { return []view.Request{req}, nil }

// withReason fills a verb that takes only its project and why.
func withReason(s *dialog.Scene) ([]view.Request, error) {
	return one(s.Request(view.Input{"reason": reason(s)}))
}

var reasonLead = regexp.MustCompile(`^(?:原因是?|理由是?|因为|由于)[:：\s]*`)

func reason(s *dialog.Scene) string { return reasonLead.ReplaceAllString(s.Rest(), "") }

// needAny asks for the first of the fields when the request has none of them.
func needAny(fields ...string) func(*dialog.Scene, *view.Request) error {
	return func(_ *dialog.Scene, req *view.Request) error {
		if slices.ContainsFunc(fields, req.Has) {
			return nil
		}
		return dialog.Lacks(fields[0])
	}
}

// again is the Amend of a verb whose second run would add to the first: a correction takes the first back.
func again(*dialog.Scene, view.Request) []view.Request { return nil }
