package action

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Call is one run of a verb: who acts, when, and the transaction that it happens in.
type Call struct {
	context.Context

	Actor Actor
	Via   Channel
	// Now is the time of the call in the studio's zone.
	Now  time.Time
	Site Site
	// DB runs the backend's own queries. It is not for other modules.
	DB *db.Queries

	runner *Runner
	tx     *storage.Tx
	seen   int64
	writes bool
	locked map[string]bool // Shared with the steps of the call.

	def          *Definition
	input        any
	subject      Subject
	events       []Event
	phrases      []string
	cautions     []string
	undo         []Step
	irreversible bool // Part of what was done cannot be taken back.

	agreed    string // The summary that a person has confirmed.
	confirmed bool   // The verb has shown that it would do just that.
	answer    answer
	// checklist collects the questions of a checklist's steps, which are put to the person as one.
	checklist *[]string

	delegated []auditEntry // The verbs that ran in place of the call's own.
	changed   []string     // The subjects whose history the call or its steps have added to.
	unaudited bool

	prepared *preparation // Work that is done, until the verb takes its result.
}

// Stamp is Now, as it is stored.
func (c *Call) Stamp() storage.Time { return storage.At(c.Now) }

// Today is the date in the studio, as YYYY-MM-DD.
func (c *Call) Today() string { return c.Now.Format(time.DateOnly) }

// Local returns a stored time in the studio's zone.
func (c *Call) Local(t storage.Time) time.Time {
	if t.IsZero() {
		return time.Time{}
	}
	return t.In(c.Site.Zone)
}

// Writes reports whether the call may change anything.
func (c *Call) Writes() bool { return c.writes }

// Lock makes other writes to the named object wait for this one. A read needs no lock, and takes none.
func (c *Call) Lock(name string) error {
	if !c.writes {
		return nil
	}
	c.locked[name] = true
	return c.tx.Lock(c, name)
}

// finish is the last step of a transaction whose work ended in err.
func (c *Call) finish(err error) error {
	if err != nil || len(c.locked) == 0 || c.runner.BeforeCommit == nil {
		return err
	}
	return c.runner.BeforeCommit(c, slices.Sorted(maps.Keys(c.locked)))
}

// Enqueue adds a job that runs after the commit, and not before at. A zero at means at once.
func (c *Call) Enqueue(job storage.Job, at time.Time) error { return c.tx.EnqueueAt(c, job, at) }

// Find locks and returns the subject with the given code, if the actor may see it.
func (c *Call) Find(code string) (Subject, error) { return c.runner.find(c, code) }

// Sees reports whether the actor may see the subject with the given code.
func (c *Call) Sees(actor Actor, code string) (bool, error) {
	_, err := c.runner.newCall(c, c.tx, Request{Actor: actor}, false).Find(code)
	if HasCode(err, CodeNotFound) {
		return false, nil
	}
	return err == nil, err
}

// May reports whether the actor has the right to the named write, and the subject's state allows it.
func (c *Call) May(name string, subject Subject) bool {
	def, ok := c.runner.catalogue[name]
	return ok && def.Who.Allows(c.Actor, subject) && c.checkToken(def) == nil && subject.Admits(name) == nil
}

// About names the subject that the verb has just created.
func (c *Call) About(subject Subject) { c.subject = subject }

func (c *Call) subjectCode() string {
	if c.subject == nil {
		return ""
	}
	return c.subject.Code()
}

// Say adds a phrase to the reply's summary.
func (c *Call) Say(format string, args ...any) {
	c.phrases = append(c.phrases, fmt.Sprintf(format, args...))
}

// Caution adds a phrase to the end of the reply's summary, after all that the verb goes on to say.
func (c *Call) Caution(phrase string) { c.cautions = append(c.cautions, phrase) }

// Action is the name of the action that is running.
func (c *Call) Action() string { return c.def.Name }

// Lookup returns the catalogue's action with the given name.
func (c *Call) Lookup(name string) (*Definition, error) { return c.runner.Lookup(name) }
