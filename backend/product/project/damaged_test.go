package project_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func TestADamagedRecordIsNeitherShownAsEmptyNorActedOn(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		in := product.Input{Project: s.ProjectAt("醒狮", flow.Approval)}
		stored := func(query string) (text string) {
			err := s.Store.Read(t.Context(), func(tx *storage.Tx) error {
				return tx.QueryRowContext(t.Context(), query).Scan(&text)
			})
			if err != nil {
				t.Fatal(err)
			}
			return text
		}
		update := func(statement, text string) {
			err := s.Store.Write(t.Context(), func(tx *storage.Tx) error {
				_, err := tx.ExecContext(t.Context(), statement, text)
				return err
			})
			if err != nil {
				t.Fatal(err)
			}
		}
		for _, at := range []struct{ table, column string }{
			{"briefs", "spec"}, {"rounds", "details"},
			{"approvals", "chain"}, {"approvals", "revisions"}, {"approvals", "hand_overs"},
		} {
			set := "UPDATE " + at.table + " SET " + at.column + " = "
			sound := stored("SELECT " + at.column + " FROM " + at.table)
			for _, damaged := range []string{"{" + sound, "", "7", `{"size": 7, "tracking": 7}`} {
				update(set+"$1", damaged)
				backendtest.Refused(s, s.Owner, project.GetStatus, in, action.CodeInternal, "damaged")
				approve := approval.ApproveInput{Input: in}
				backendtest.Refused(s, s.Approver, approval.Approve, approve, action.CodeInternal, "damaged")
			}
			update(set+"$1", sound)
		}
		backendtest.Do(s, s.Approver, approval.Approve, approval.ApproveInput{Input: in})
	})
}
