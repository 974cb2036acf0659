package draft_test

import (
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const rambling = "耳朵太尖了，底座有点晃，建议眼睛再大一点"

func TestRevisionsAreAcceptedTogetherAndOnce(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		project := s.ProjectAt("醒狮", flow.Sampling)
		revisions := func() []product.Revision { return s.Status(project).Tasks[0].Revisions }
		d := backendtest.Do(s, s.Member, draft.Feedback, draft.FeedbackInput{Project: project, Words: rambling})
		backendtest.Refused(s, s.Member, draft.Accept, take(d, 1, 4), action.CodeInvalid)
		if len(revisions()) != 0 || d.Accept[0].Label != "采纳这 3 条" {
			t.Fatalf("before accepting there are %+v, and the steps are %+v", revisions(), d.Accept)
		}
		backendtest.Do(s, s.Member, draft.Accept, take(d, 2, 2))
		backendtest.Refused(s, s.Member, draft.Accept, take(d, 1, 2), action.CodeConflict)
		rest := backendtest.Do(s, s.Designer, draft.Accept, take(d))
		backendtest.Refused(s, s.Member, draft.Accept, take(d), action.CodeConflict)
		got := revisions()
		if len(got) != 3 || len(rest.Results) != 2 || len(rest.Draft.Accept) != 0 {
			t.Fatalf("got %+v from %+v", got, rest)
		}
		if last := got[2]; got[0].Part != "底座" || !got[1].Blocking || last.Number != 3 || last.Blocking || last.Author != s.Designer.Name {
			t.Errorf("got %+v", got)
		}
	})
}

func TestTheAuditLogNamesEachAcceptedVerb(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		project := s.ProjectAt("醒狮", flow.Sampling)
		d := backendtest.Do(s, s.Member, draft.Feedback, draft.FeedbackInput{Project: project, Words: rambling})
		backendtest.Do(s, s.Member, draft.Accept, take(d))
		entries := backendtest.Do(s, s.Admin, team.ListAuditLog, team.AuditInput{Subject: project}).Items
		for i, part := range []string{"眼睛", "底座", "耳朵"} {
			entry := entries[i]
			if entry.Action != revision.Record.Name || !strings.Contains(entry.Summary, part) {
				t.Errorf("the entry for %s is %+v", part, entry)
			}
		}
		if strings.Contains(entries[0].Summary, "耳朵") || entries[3].Action != draft.Feedback.Name {
			t.Errorf("the log is %+v", entries[:4])
		}
	})
}

func TestARefusedRevisionUndoesTheOthers(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		project := s.ProjectAt("醒狮", flow.Sampling)
		d := backendtest.Do(s, s.Member, draft.Feedback, draft.FeedbackInput{Project: project, Words: "耳朵太尖，底座有点晃"})
		// No input makes only the second step fail, so the stored draft is damaged instead.
		err := s.Store.Write(t.Context(), func(tx *storage.Tx) error {
			_, err := tx.ExecContext(t.Context(), `UPDATE drafts SET content = REPLACE(content, '"text":"底座有点晃"', '"text":""')`)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		backendtest.Refused(s, s.Member, draft.Accept, take(d), action.CodeInvalid)
		if task := s.Status(project).Tasks[0]; len(task.Revisions) != 0 || task.Current().Status != product.Making {
			t.Errorf("the task is %+v", task)
		}
		backendtest.Do(s, s.Member, draft.Accept, take(d, 1))
	})
}

func TestAcceptingTakesTheReadersOwnRights(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		project := s.ProjectAt("醒狮", flow.Modeling)
		d := backendtest.Do(s, s.Owner, draft.Brief, draft.ProjectInput{Project: project, Words: "高 10 cm"})
		if read := backendtest.Do(s, s.Member, draft.Get, draft.Input{Draft: d.ID}); len(read.Accept) != 0 || len(d.Accept) != 1 {
			t.Errorf("a member is offered %+v, and the owner %+v", read.Accept, d.Accept)
		}
		backendtest.Refused(s, s.Member, draft.Accept, take(d), action.CodeForbidden)
		narrow := s.Owner
		narrow.Token.Actions = []string{draft.Accept.Name}
		backendtest.Refused(s, narrow, draft.Accept, take(d), action.CodeForbidden)

		agent := action.Actor{Name: "助手", Agent: "助手", Team: true, Roles: []action.Role{action.Member}}
		reply, err := draft.Accept.Run(t.Context(), s.Runner, action.Request{Actor: agent}, take(d))
		if err != nil || reply.Confirmation == nil || len(s.Status(project).Briefs) != 0 {
			t.Fatalf("a team agent got %+v, %v, want a proposal", reply, err)
		}
		wantText(t, reply.Confirmation.Summary, "高 10 cm")
	})
}

func TestADraftNeverOverwritesALaterEdit(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		project := s.ProjectAt("醒狮", flow.Modeling)
		d := backendtest.Do(s, s.Owner, draft.Brief, draft.ProjectInput{Project: project, Words: "高 10 cm"})
		backendtest.Do(s, s.Modeler, brief.Write, brief.WriteInput{
			Input: product.Input{Project: project}, BriefSpec: product.BriefSpec{Size: "12 cm", Finish: "眼睛亮光"},
		})
		backendtest.Refused(s, s.Owner, draft.Accept, take(d), action.CodeConflict)

		backendtest.Do(s, s.Owner, draft.Brief, draft.ProjectInput{Project: project, Words: "用树脂，身体哑光"})
		listed := backendtest.Do(s, s.Owner, draft.List, draft.ListInput{Of: project, Kind: draft.Brief.Name}).Items
		if len(listed) != 2 || listed[0].Outdated || !listed[1].Outdated {
			t.Fatalf("the drafts are %+v", listed)
		}
		backendtest.Do(s, s.Owner, draft.Accept, take(listed[0]))
		if brief := s.Status(project).Briefs[0]; brief.Size != "12 cm" || brief.Material != "树脂" || brief.Finish != "眼睛亮光；身体哑光" {
			t.Errorf("the brief is %+v", brief.BriefSpec)
		}
	})
}
