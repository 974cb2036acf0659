package action

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Site is what verbs know about this installation.
type Site struct {
	// PublicURL is where browsers reach the server, with no slash at the end.
	PublicURL string
	// Zone is the studio's time zone, which decides when a day ends.
	Zone *time.Location
	// Now is the clock.
	Now func() time.Time
	// Services is what verbs need to reach outside services. The runner only carries it.
	Services any
}

// Finder locks and returns the subject with the given code, or [NotFound] when the actor may not see it.
type Finder func(c *Call, code string) (Subject, error)

// Asker puts an agent's question to the person whom the agent acts for, who would otherwise have only the agent's word for it.
type Asker func(c *Call, subject string, question Confirmation) error

// Runner runs actions. It is safe for concurrent use.
type Runner struct {
	Site

	// Observe, if set before the first call, is told how each call ended and how long it took.
	Observe func(action string, via Channel, took time.Duration, err error)
	// BeforeCommit, if set before the first call, ends every write that has locked something, and gets those names, sorted.
	// Nothing is changed without its lock, so this is where derived data is kept true, whatever the verb.
	BeforeCommit func(c *Call, locked []string) error

	store     *storage.Store
	find      Finder
	askOwner  Asker
	catalogue map[string]*Definition
}

// NewRunner returns a runner that offers the catalogue's actions by name.
func NewRunner(store *storage.Store, site Site, find Finder, askOwner Asker, catalogue []*Definition) *Runner {
	r := &Runner{Site: site, store: store, find: find, askOwner: askOwner, catalogue: map[string]*Definition{}}
	for _, def := range catalogue {
		r.catalogue[def.Name] = def
	}
	return r
}

// Lookup returns the catalogue's action with the given name.
func (r *Runner) Lookup(name string) (*Definition, error) {
	if def, ok := r.catalogue[name]; ok {
		return def, nil
	}
	return nil, NotFound("没有名为「%s」的操作，请对照文档里的操作列表检查名称。", text.Clip(name, 60))
}

// Do calls the catalogue's action with the given name on a JSON input.
func (r *Runner) Do(ctx context.Context, name string, req Request, input json.RawMessage) (Reply[any], error) {
	def, err := r.Lookup(name)
	if err != nil {
		return Reply[any]{}, err
	}
	return r.run(ctx, def, req, input)
}

// View gives fn a read-only call, for a lookup that is no business verb, such as checking a token.
func (r *Runner) View(ctx context.Context, actor Actor, fn func(*Call) error) error {
	return r.store.Read(ctx, func(tx *storage.Tx) error { return fn(r.newCall(ctx, tx, Request{Actor: actor}, false)) })
}

// Maintain gives fn a writing call as [System], for bookkeeping that needs no audit, such as marking a notice sent.
func (r *Runner) Maintain(ctx context.Context, fn func(*Call) error) error {
	return r.store.Write(ctx, func(tx *storage.Tx) error {
		c := r.newCall(ctx, tx, Request{Actor: System()}, true)
		return c.finish(fn(c))
	})
}

func (r *Runner) newCall(ctx context.Context, tx *storage.Tx, req Request, writes bool) *Call {
	return &Call{
		Context: ctx, Actor: req.Actor, Via: req.Via, Now: r.Now().In(r.Zone), Site: r.Site, DB: db.New(tx),
		runner: r, tx: tx, seen: req.Seen, writes: writes, locked: map[string]bool{},
	}
}

func (r *Runner) run(ctx context.Context, def *Definition, req Request, raw []byte) (reply Reply[any], err error) {
	if r.Observe != nil {
		defer func(start time.Time) { r.Observe(def.Name, req.Via, time.Since(start), err) }(time.Now())
	}
	known := req.Actor.Has(Member) || req.Actor.Has(Guest) && slices.Contains(def.Who.Roles, Guest)
	if !known || !def.Reads && !req.Actor.canWrite() {
		return reply, Errorf(CodeUnauthenticated, "还不知道你是谁，请先登录。")
	}
	input, err := def.decode(raw)
	if err != nil {
		return reply, err
	}
	reply, err = r.transact(ctx, def, req, input, nil)
	if slow, ok := errors.AsType[*preparation](err); ok {
		slow.result, err = slow.work(ctx)
		if err != nil {
			return reply, err
		}
		return r.transact(ctx, def, req, input, slow)
	}
	return reply, err
}

// transact runs the action in one transaction.
func (r *Runner) transact(
	ctx context.Context, def *Definition, req Request, input any, done *preparation,
) (reply Reply[any], err error) {
	begin := r.store.Write
	if def.Reads {
		begin = r.store.Read
	}
	err = begin(ctx, func(tx *storage.Tx) (err error) {
		c := r.newCall(ctx, tx, req, !def.Reads)
		c.prepared = done
		if def.Reads {
			reply, err = c.read(def, input)
		} else {
			reply, err = c.write(def, input, req.Key)
		}
		return c.finish(err)
	})
	if err != nil {
		return Reply[any]{}, err
	}
	return reply, nil
}

func (c *Call) read(def *Definition, input any) (Reply[any], error) {
	verb, err := c.admit(def, input)
	if err != nil {
		return Reply[any]{}, err
	}
	result, err := verb()
	if err != nil {
		return Reply[any]{}, err
	}
	return c.reply(result)
}

func (c *Call) write(def *Definition, input any, key string) (reply Reply[any], err error) {
	requestKey, err := c.lockKey(def, input, key)
	if err != nil {
		return reply, err
	}
	verb, err := c.admit(def, input)
	if err != nil {
		return reply, err
	}
	first, found, err := requestKey.replay(c)
	if found || err != nil {
		return first, err
	}
	var result any
	err = c.tx.Attempt(c, func() (err error) {
		result, err = verb()
		return err
	})
	if question, ok := errors.AsType[*question](err); ok {
		reply, err = c.ask(question)
	} else if err == nil {
		reply, err = c.conclude(result)
	}
	if err != nil {
		return reply, err
	}
	return reply, requestKey.save(c, reply)
}

// admit finds the subject and checks the actor's right. It returns the verb, behind the checks on the subject's state.
func (c *Call) admit(def *Definition, input any) (func() (any, error), error) {
	if err := c.checkToken(def); err != nil {
		return nil, err
	}
	subject, verb, err := def.find(c, input)
	if err != nil {
		return nil, err
	}
	c.def = def
	c.input = input
	c.subject = subject
	if c.Actor.Team && !def.Reads && !def.TeamMay {
		return c.propose, nil
	}
	if !def.Who.Allows(c.Actor, subject) {
		return nil, Forbidden("你没有「%s」的权限，只有%s可以。请找他们处理，或请管理员调整你的角色。", def.Title, def.Who)
	}
	if def.Reads {
		return verb, nil
	}
	return func() (any, error) {
		if err := c.checkState(); err != nil {
			return nil, err
		}
		result, err := verb()
		if err == nil && def.HighRisk && !c.confirmed {
			return nil, fmt.Errorf("%s is high-risk, but did not ask for confirmation", def.Name)
		}
		return result, err
	}, nil
}

// checkToken applies the limits of the actor's token. A tool set names only the catalogue's actions, so it never stops an upload.
func (c *Call) checkToken(def *Definition) error {
	if c.runner.catalogue[def.Name] != nil {
		return c.Actor.Token.Permits(def.Spec)
	}
	if def.Reads {
		return nil
	}
	return c.Actor.Token.PermitsWrites()
}

func (c *Call) checkState() error {
	if c.subject == nil {
		return nil
	}
	refusal := c.subject.Admits(c.def.Name)
	if refusal != nil || c.def.HighRisk {
		// When the caller's view is stale, who changed what explains more than the refusal does.
		if err := c.Fresh(); err != nil {
			return err
		}
	}
	return refusal
}
