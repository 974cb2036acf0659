package product_test

import (
	"slices"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// raise records a blocking revision as the plain member.
func (b bench) raise(words string) product.Revision {
	b.t.Helper()
	return backendtest.Do(b.Studio, b.Member, product.RecordFeedback, product.FeedbackInput{TaskInput: b.task, Text: words})
}

func TestOnlyTheStudioSettlesARevisionAndOnlyTheLeadWaivesIt(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		named := product.RevisionInput{Revision: b.raise("耳朵太长").ID}
		pass := product.NextRoundInput{TaskInput: b.task}
		backendtest.Do(b.Studio, b.Buyer, product.ReportRevisionFixed, named)
		turnedDown(b, b.Owner, product.PassRound, pass, action.CodeRefused, "1 条必改")
		turnedDown(b, b.Designer, product.ResolveRevision, named, action.CodeForbidden, "权限")

		backendtest.Do(b.Studio, b.Member, product.ResolveRevision, named)
		waiver := product.WaiveInput{RevisionInput: named, Reason: "不影响外观"}
		turnedDown(b, b.Owner, product.WaiveRevision, waiver, action.CodeRefused, "重新打开")
		backendtest.Do(b.Studio, b.Member, product.ReopenRevision, product.ReopenInput{RevisionInput: named})
		turnedDown(b, b.Member, product.WaiveRevision, waiver, action.CodeForbidden, "权限")
		if got := backendtest.Do(b.Studio, b.Owner, product.WaiveRevision, waiver); got.SettledBy != b.Owner.Name || got.Reason != waiver.Reason {
			t.Errorf("got %+v", got)
		}
		backendtest.Do(b.Studio, b.Owner, product.PassRound, pass)
	})
}

func TestARevisionCanBeEditedOrDeletedUntilItIsSent(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		named := product.RevisionInput{Revision: b.raise("耳朵太长").ID}
		edit := product.EditRevisionInput{RevisionInput: named, RevisionDetails: product.RevisionDetails{Part: "左耳", Kind: "造型"}}
		backendtest.Do(b.Studio, b.Member, product.EditRevision, edit)
		edit = product.EditRevisionInput{RevisionInput: named, Blocking: new(false), Clear: []string{"kind"}}
		got := backendtest.Do(b.Studio, b.Member, product.EditRevision, edit)
		if got.Text != "耳朵太长" || got.Blocking || got.RevisionDetails != (product.RevisionDetails{Part: "左耳"}) {
			t.Errorf("after two edits it is %+v", got)
		}

		backendtest.Do(b.Studio, b.Member, product.DeleteRevision, named)
		turnedDown(b, b.Owner, product.SendRevisions, b.task, action.CodeRefused, "没有待发送")
		if next := b.raise("站不稳"); next.Number != 2 {
			t.Errorf("the number of a deleted revision was used again: %d", next.Number)
		}
		for actor, want := range map[*action.Actor]int{&b.Member: 1, &b.Owner: 1, &b.Designer: 0} {
			if task := backendtest.Do(b.Studio, *actor, product.GetStatus, b.project).Tasks[0]; len(task.Restorable) != want {
				t.Errorf("%s may restore %d revisions, want %d", actor.Name, len(task.Restorable), want)
			}
		}
		backendtest.Do(b.Studio, b.Member, product.RestoreRevision, named)

		backendtest.Do(b.Studio, b.Owner, product.SendRevisions, b.task)
		turnedDown(b, b.Owner, product.EditRevision, edit, action.CodeRefused, "已经发给工厂")
		turnedDown(b, b.Owner, product.DeleteRevision, named, action.CodeRefused, "已经发给工厂")
	})
}

func TestARevisionOffersEachReaderTheirOwnVerbs(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		b.raise("耳朵太长")
		for actor, want := range map[*action.Actor][]string{
			&b.Designer: nil,
			&b.Buyer:    {"pin_revision", "resolve_revision"},
			&b.Member:   {"delete_revision", "edit_revision", "pin_revision", "resolve_revision"},
			&b.Owner:    {"delete_revision", "edit_revision", "pin_revision", "resolve_revision", "waive_revision"},
		} {
			if got := backendtest.Do(b.Studio, *actor, product.GetStatus, b.project).Tasks[0].Revisions[0].Allowed; !slices.Equal(got, want) {
				t.Errorf("%s is offered %v, want %v", actor.Name, got, want)
			}
		}
	})
}

func TestTwoPeopleAddFeedbackAtOnceButAPassMustHaveSeenIt(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		lead, designer := b.seenBy(b.Owner), b.seenBy(b.Designer)
		suggestion := product.FeedbackInput{TaskInput: b.task, Text: "颜色略深", Blocking: new(false)}
		backendtest.Do(b.Studio, b.Member, product.RecordFeedback, suggestion)
		if _, err := product.RecordFeedback.Run(t.Context(), b.Runner, designer, suggestion); err != nil {
			t.Errorf("feedback beside a colleague's: %v", err)
		}
		_, err := product.PassRound.Run(t.Context(), b.Runner, lead, product.NextRoundInput{TaskInput: b.task})
		if action.Explain(err).Code != action.CodeConflict {
			t.Errorf("a pass that missed the feedback: %v", err)
		}
	})
}
