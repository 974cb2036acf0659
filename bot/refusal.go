package bot

import (
	"errors"
	"regexp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
)

// refusal returns err if it is one that a person should read, and otherwise nil.
func refusal(err error) *action.Error {
	if known, ok := errors.AsType[*action.Error](err); ok && known.Code != action.CodeInternal {
		return known
	}
	return nil
}

func isRefusal(err error) bool { return refusal(err) != nil }

func unlessRefusal(err error) error {
	if isRefusal(err) {
		return nil
	}
	return err
}

// refused tells why not and, of a project, what could be done instead. The conversation is about that project from now on.
func (t *turn) refused(problem *action.Error) (view, error) {
	v := view{Tone: card.Warning, Title: "这次没有办成", Text: plainWords(problem.Message)}
	if t.about == "" {
		return v, nil
	} else if isWork(t.about) {
		err := t.addWork(&v, t.about)
		return v, unlessRefusal(err)
	}
	p, err := t.project(t.reader(), t.about)
	if err == nil {
		err = t.addProject(&v, p, "")
	}
	v.Thrifty = true
	return v, unlessRefusal(err)
}

// fieldHint matches the names of inputs and actions that the backend adds for programs, such as （factory）.
var fieldHint = regexp.MustCompile(`（[a-z][a-z_]+(?:(?:、| 或 )[a-z_]+)*）`)

func plainWords(message string) string { return fieldHint.ReplaceAllString(message, "") }
