package verbs

import (
	"cmp"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

// Reading is what `lingxi intent` prints of a message.
type Reading struct {
	Intent string `json:"intent"`
	Slots  Slots  `json:"slots"`
}

// Slots are the arguments that a message names.
type Slots struct {
	// Project is a code in its normal form, or a name as typed. For a new project it is the title.
	Project string `json:"project,omitempty"`
	Stage   string `json:"stage,omitempty"`
	Factory string `json:"factory,omitempty"`
	Due     string `json:"due,omitempty"`
	Count   int    `json:"count,omitempty"`
	Index   int    `json:"index,omitempty"`
}

// Read returns a message's intent, from its words alone. With no records to know names by, it finds them by their place.
func Read(ranker *intent.Ranker, text string, now time.Time) Reading {
	words := intent.Read(text, nil, now)
	marked, certain := words.WithUnknownProject()
	verb, chance := likeliestIntent(ranker, words)
	other, otherChance := likeliestIntent(ranker, marked)
	if other != nil && other.About != dialog.NoProject && (certain || otherChance > chance) {
		verb = other
		chance = otherChance
	}
	if verb == nil || verb.Intent == "" || chance < 0.5 || words.Has(greeting) {
		return Reading{Intent: intent.None}
	}
	mood := words.Mood(verb.Cue, verb.Manner) // Before a guessed name can hide a guard's word: 请假审批通过.
	if verb.About != dialog.NoProject && (certain || !verb.Loose) {
		words = marked
	}
	name := verb.Intent
	if verb.Answer == nil {
		switch {
		case mood == intent.Questioned && verb.About != dialog.NoProject:
			name = "project_status"
		case mood != intent.Ordered:
			return Reading{Intent: intent.None}
		}
	}
	return Reading{Intent: name, Slots: slotsIn(name, &dialog.Scene{Words: words, Now: now, Verb: verb})}
}

// likeliestIntent adds up the chances of the verbs that share an intent, and returns the likeliest verb of the likeliest.
func likeliestIntent(ranker *intent.Ranker, words intent.Phrase) (best *dialog.Verb, chance float64) {
	chances := map[string]float64{}
	first := map[string]*dialog.Verb{}
	for _, guess := range ranker.Rank(words) {
		name := guess.Verb
		i := slices.IndexFunc(all, func(v *dialog.Verb) bool { return v.Name == guess.Verb })
		if i >= 0 {
			name = cmp.Or(all[i].Intent, name)
			first[name] = cmp.Or(first[name], all[i])
		}
		chances[name] += guess.Chance
		if chances[name] > chance {
			best = first[name]
			chance = chances[name]
		}
	}
	return best, chance
}

func slotsIn(name string, s *dialog.Scene) (slots Slots) {
	is := func(intents ...string) bool { return slices.Contains(intents, name) }
	words := s.Words
	if s.Verb.About != dialog.NoProject {
		project := slices.Concat(words.Split(wrongProject)...).First(intent.Project)
		slots.Project = cmp.Or(project.Text, project.Typed)
	}
	if is("create_project") {
		slots.Project, _ = titleIn(words, aroundTitle)
	}
	if is("create_sample_task", "reject_sample", "receive_sample", "pass_sample", "record_feedback", "project_status", "board") {
		slots.Factory = words.First(intent.Factory).Typed
	}
	if is("create_project", "create_brief", "create_sample_task", "reject_sample") {
		slots.Due = dayToCome(s, "")
	}
	if is("generate_images", "select_concept", "create_brief", "review_images") {
		slots.Index = slices.Concat(words.Split(deniedPicture)...).First(intent.Ordinal, intent.Numbered).Number
	}
	switch name {
	case "generate_images":
		slots.Count = countIn(words)
	case "create_sample_task":
		slots.Count = words.Find(pieces).First(intent.Number).Number
	case "select_concept":
		slots.Index = cmp.Or(slots.Index, words.First(intent.Number).Number)
	case "reject_approval":
		slots.Stage = string(stageGoneBackTo(words))
	case "board":
		slots.Stage = string(stageAskedFor(words))
	}
	return slots
}

var (
	wrongProject = pattern(`不是_{项目}`)
	greeting     = pattern(`^_(?:[你您]好|hi|hello|在吗|早|哈喽|嗨)[啊呀 ,.。!?~]*$`)
)
