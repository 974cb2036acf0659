// Package outline splits the description of a task into steps, by a language model or from a numbered list.
package outline

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

const maxTitle = 200

// Task is what there is to split.
type Task struct {
	Title       string `json:"title"`
	Description string `json:"description"`
	People      People `json:"people"`
}

// Step is a proposed step.
type Step struct {
	Title       string `json:"title"`
	Description string `json:"description"`
	// Assignee is a name for [People.Find].
	Assignee string   `json:"assignee"`
	Inputs   []string `json:"inputs"`
	Outputs  []string `json:"outputs"`
	Skills   []string `json:"skills"`
}

// Person is someone who may be given a step.
type Person struct {
	ID      int64    `json:"-"`
	Name    string   `json:"name"`
	Agents  []string `json:"agents,omitempty"`
	Creator bool     `json:"creator,omitempty"`
}

// NamedIn reports whether the words hold the person's name, or that of an agent of theirs.
func (p Person) NamedIn(words string) bool {
	words = text.Key(words)
	return slices.ContainsFunc(p.names(), func(name string) bool { return strings.Contains(words, text.Key(name)) })
}

func (p Person) names() []string { return append([]string{p.Name}, p.Agents...) }

// People are those who may be given a step.
type People []Person

// Find returns the id of the person with the name, or else of the only one who has an agent of that name, or else 0.
// The name 我 stands for the creator.
func (people People) Find(name string) int64 {
	same := func(other string) bool { return text.Key(other) == text.Key(name) }
	var owners []int64
	for _, person := range people {
		if same(person.Name) || person.Creator && name == me {
			return person.ID
		}
		if slices.ContainsFunc(person.Agents, same) {
			owners = append(owners, person.ID)
		}
	}
	if len(owners) != 1 {
		return 0
	}
	return owners[0]
}

const me = "我"
