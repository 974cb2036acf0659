// Package producttest holds the steps that the tests of several features take.
package producttest

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/figure"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

// Bench is one project on a studio's workbench.
type Bench struct {
	*backendtest.Studio

	T       *testing.T
	Project product.Input
	Task    product.TaskInput
}

// Each runs a test, on each engine, with a project at the given stage.
func Each(t *testing.T, stage flow.Stage, test func(*testing.T, Bench)) {
	t.Helper()
	t.Parallel()
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		code := s.ProjectAt("醒狮", stage)
		test(t, Bench{Studio: s, T: t, Project: product.Input{Project: code}, Task: product.TaskInput{Project: code}})
	})
}

// Shown returns the project as it stands.
func (b Bench) Shown() product.Status { return b.Status(b.Project.Project) }

// SeenBy returns a request that carries the version which the actor sees now, as a form does.
func (b Bench) SeenBy(actor action.Actor) action.Request {
	b.T.Helper()
	reply, err := project.GetStatus.Run(b.T.Context(), b.Runner, action.Request{Actor: actor}, b.Project)
	if err != nil {
		b.T.Fatal(err)
	}
	return action.Request{Actor: actor, Seen: reply.Version}
}

// WasTold reports whether a notice to the actor holds the words.
func (b Bench) WasTold(actor action.Actor, words string) bool {
	return slices.ContainsFunc(backendtest.Do(b.Studio, b.Admin, notice.List, notice.ListInput{}).Items, func(r notice.Record) bool {
		return r.Recipient == actor.Name && strings.Contains(r.Text, words)
	})
}

// Refused checks that an action fails with the code, and that its message holds the words.
func Refused[In, Out any](
	b Bench, actor action.Actor, a action.Action[In, Out], in In, code action.ErrorCode, words string,
) {
	b.T.Helper()
	backendtest.Refused(b.Studio, actor, a, in, code, words)
}

// SkipDays moves the studio's clock on.
func SkipDays(s *backendtest.Studio, days int) { s.Skip(time.Duration(days) * 24 * time.Hour) }

// WriteBrief edits the brief.
func (b Bench) WriteBrief(spec product.BriefSpec, emptied ...string) product.Brief {
	b.T.Helper()
	return backendtest.Do(b.Studio, b.Designer, brief.Write, brief.WriteInput{
		Input: b.Project, BriefSpec: spec, Clear: emptied,
	})
}

// GuestLink returns the link of the task's factory.
func (b Bench) GuestLink(reissue bool) link.Link {
	b.T.Helper()
	return backendtest.Do(b.Studio, b.Buyer, invitation.CreateLink,
		invitation.LinkInput{TaskInput: b.Task, Reissue: reissue}).Link
}

// Follow returns the guest whom a link lets in.
func (b Bench) Follow(l link.Link) (action.Actor, error) {
	opened, err := link.Open(b.T.Context(), b.Runner, strings.TrimPrefix(l.Path(), "/p/"))
	if err != nil {
		return action.Actor{}, err
	}
	if opened.Page != link.Factory {
		return invitation.Guest(b.T.Context(), b.Runner, opened)
	}
	return factory.Guest(b.T.Context(), b.Runner, opened)
}

// InviteFactory returns the guest behind the task's link, and what names that task in its answers.
func (b Bench) InviteFactory() (action.Actor, factory.AnswerInput) {
	b.T.Helper()
	guest, err := b.Follow(b.GuestLink(false))
	if err != nil {
		b.T.Fatal(err)
	}
	return guest, factory.AnswerInput{Task: guest.Task}
}

// GuestView returns what the guest sees.
func (b Bench) GuestView(guest action.Actor) factory.GuestView {
	b.T.Helper()
	return backendtest.Do(b.Studio, guest, factory.GetGuestView, struct{}{})
}

// RecordQuote enters a factory's prices.
func (b Bench) RecordQuote(factory string, prices product.Prices) product.Quote {
	b.T.Helper()
	return backendtest.Do(b.Studio, b.Buyer, quote.Record, product.QuoteInput{
		Input: b.Project, Factory: factory, Prices: prices,
	})
}

// Raise records a blocking revision as the plain member.
func (b Bench) Raise(words string) product.Revision {
	b.T.Helper()
	return backendtest.Do(b.Studio, b.Member, revision.Record, revision.RecordInput{TaskInput: b.Task, Text: words})
}

// Pass passes the current round.
func (b Bench) Pass() product.SampleTask {
	b.T.Helper()
	defer b.Skip(time.Second)
	return backendtest.Do(b.Studio, b.Owner, sample.Pass, sample.NextRoundInput{TaskInput: b.Task})
}

// AddFigures makes the project a series.
func (b Bench) AddFigures(names ...string) {
	b.T.Helper()
	for _, name := range names {
		backendtest.Do(b.Studio, b.Designer, figure.Add, figure.AddInput{Input: b.Project, Name: name})
	}
}

// SetKind puts the project on a kind's route.
func (b Bench) SetKind(kind route.Kind) {
	b.T.Helper()
	backendtest.Do(b.Studio, b.Owner, project.Update, project.UpdateInput{Input: b.Project, Kind: &kind})
}
