package revision_test

import (
	"slices"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

func TestOnlyTheStudioSettlesARevisionAndOnlyTheLeadWaivesIt(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		named := revision.Input{Revision: b.Raise("耳朵太长").ID}
		pass := sample.NextRoundInput{TaskInput: b.Task}
		backendtest.Do(b.Studio, b.Buyer, revision.ReportFixed, named)
		producttest.Refused(b, b.Owner, sample.Pass, pass, action.CodeRefused, "1 条必改")
		producttest.Refused(b, b.Designer, revision.Resolve, named, action.CodeForbidden, "权限")

		backendtest.Do(b.Studio, b.Member, revision.Resolve, named)
		waiver := revision.WaiveInput{Input: named, Reason: "不影响外观"}
		producttest.Refused(b, b.Owner, revision.Waive, waiver, action.CodeRefused, "重新打开")
		backendtest.Do(b.Studio, b.Member, revision.Reopen, revision.ReopenInput{Input: named})
		producttest.Refused(b, b.Member, revision.Waive, waiver, action.CodeForbidden, "权限")
		if got := backendtest.Do(b.Studio, b.Owner, revision.Waive, waiver); got.SettledBy != b.Owner.Name || got.Reason != waiver.Reason {
			t.Errorf("got %+v", got)
		}
		backendtest.Do(b.Studio, b.Owner, sample.Pass, pass)
	})
}

func TestARevisionCanBeEditedOrDeletedUntilItIsSent(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		named := revision.Input{Revision: b.Raise("耳朵太长").ID}
		edit := revision.EditInput{Input: named, RevisionDetails: product.RevisionDetails{Part: "左耳", Kind: "造型"}}
		backendtest.Do(b.Studio, b.Member, revision.Edit, edit)
		edit = revision.EditInput{Input: named, Blocking: new(false), Clear: []string{"kind"}}
		got := backendtest.Do(b.Studio, b.Member, revision.Edit, edit)
		if got.Text != "耳朵太长" || got.Blocking || got.RevisionDetails != (product.RevisionDetails{Part: "左耳"}) {
			t.Errorf("after two edits it is %+v", got)
		}

		backendtest.Do(b.Studio, b.Member, revision.Delete, named)
		producttest.Refused(b, b.Owner, revision.Send, b.Task, action.CodeRefused, "没有待发送")
		if next := b.Raise("站不稳"); next.Number != 2 {
			t.Errorf("the number of a deleted revision was used again: %d", next.Number)
		}
		for actor, want := range map[*action.Actor]int{&b.Member: 1, &b.Owner: 1, &b.Designer: 0} {
			if task := backendtest.Do(b.Studio, *actor, project.GetStatus, b.Project).Tasks[0]; len(task.Restorable) != want {
				t.Errorf("%s may restore %d revisions, want %d", actor.Name, len(task.Restorable), want)
			}
		}
		backendtest.Do(b.Studio, b.Member, revision.Restore, named)

		backendtest.Do(b.Studio, b.Owner, revision.Send, b.Task)
		producttest.Refused(b, b.Owner, revision.Edit, edit, action.CodeRefused, "已经发给工厂")
		producttest.Refused(b, b.Owner, revision.Delete, named, action.CodeRefused, "已经发给工厂")
	})
}

func TestARevisionOffersEachReaderTheirOwnVerbs(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		b.Raise("耳朵太长")
		for actor, want := range map[*action.Actor][]string{
			&b.Designer: nil,
			&b.Buyer:    {"pin_revision", "resolve_revision"},
			&b.Member:   {"delete_revision", "edit_revision", "pin_revision", "resolve_revision"},
			&b.Owner:    {"delete_revision", "edit_revision", "pin_revision", "resolve_revision", "waive_revision"},
		} {
			if got := backendtest.Do(b.Studio, *actor, project.GetStatus, b.Project).Tasks[0].Revisions[0].Allowed; !slices.Equal(got, want) {
				t.Errorf("%s is offered %v, want %v", actor.Name, got, want)
			}
		}
	})
}

func TestTwoPeopleAddFeedbackAtOnceButAPassMustHaveSeenIt(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		lead, designer := b.SeenBy(b.Owner), b.SeenBy(b.Designer)
		suggestion := revision.RecordInput{TaskInput: b.Task, Text: "颜色略深", Blocking: new(false)}
		backendtest.Do(b.Studio, b.Member, revision.Record, suggestion)
		if _, err := revision.Record.Run(t.Context(), b.Runner, designer, suggestion); err != nil {
			t.Errorf("feedback beside a colleague's: %v", err)
		}
		_, err := sample.Pass.Run(t.Context(), b.Runner, lead, sample.NextRoundInput{TaskInput: b.Task})
		if action.Explain(err).Code != action.CodeConflict {
			t.Errorf("a pass that missed the feedback: %v", err)
		}
	})
}
