package product_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func TestADamagedRecordIsNeitherShownAsEmptyNorActedOn(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		in := product.Input{Project: s.ProjectAt("醒狮", flow.Approval)}
		update := func(statement string) {
			err := s.Store.Write(t.Context(), func(tx *storage.Tx) error {
				_, err := tx.ExecContext(t.Context(), statement)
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
			update(set + "'{' || " + at.column)
			backendtest.Refused(s, s.Owner, product.GetStatus, in, action.CodeInternal, "damaged")
			backendtest.Refused(s, s.Approver, product.Approve, product.ApproveInput{Input: in}, action.CodeInternal, "damaged")
			update(set + "SUBSTR(" + at.column + ", 2)")
		}
		backendtest.Do(s, s.Approver, product.Approve, product.ApproveInput{Input: in})
	})
}
