package project_test

import (
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func TestAnEditByHandShowsAsABreach(t *testing.T) {
	t.Parallel()
	s := backendtest.New(t, backend.Config{})
	for _, stage := range flow.Stages() {
		s.ProjectAt("完好", stage)
	}
	const itsDecisions = " WHERE approval_id IN (SELECT id FROM approvals WHERE project_id = $1)"
	edits := []struct {
		stage      flow.Stage
		edit, want string
	}{
		{flow.Concept, "UPDATE projects SET stage = 'modeling' WHERE id = $1", `history ends at "concept"`},
		{flow.Sampling, "DELETE FROM history WHERE subject = 'P-' || $1 AND to_stage = 'modeling'", "which no action does"},
		{flow.Approval, "UPDATE approvals SET status = 'withdrawn' WHERE project_id = $1", "no submission that is pending"},
		{flow.Approval, "UPDATE projects SET stage = 'sampling' WHERE id = $1", "has a submission that is pending"},
		{flow.Approval, "UPDATE rounds SET superseded = TRUE WHERE project_id = $1", "no standing pass"},
		{flow.Approval, "UPDATE briefs SET confirmed_at = 0, confirmed_by = NULL WHERE project_id = $1", "confirmed brief"},
		{flow.Approval, `INSERT INTO revisions (project_id, task_id, number, raised_round, body, details, blocking, author_id, created_at)
			SELECT project_id, id, 1, 1, '耳朵', '{}', TRUE, 1, 1 FROM sample_tasks WHERE project_id = $1`, "open revision"},
		{flow.Approved, "DELETE FROM approval_decisions" + itsDecisions, "0 of the 1 levels"},
		{flow.Approved, "UPDATE approval_decisions SET user_id = 1" + itsDecisions, "submitter signed"},
		{flow.Approved, "UPDATE approval_decisions SET approved = FALSE" + itsDecisions, "was rejected"},
		{flow.Approved, "UPDATE approval_decisions SET level = 2" + itsDecisions, "was skipped"},
	}
	for _, c := range edits {
		code := s.ProjectAt("改过", c.stage)
		err := s.Store.Write(t.Context(), func(tx *storage.Tx) error {
			_, err := tx.ExecContext(t.Context(), c.edit, strings.TrimPrefix(code, "P-"))
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		breaches, err := project.Breaches(t.Context(), s.Runner)
		_, its, _ := strings.Cut(strings.Join(breaches, "\n"), code+" ")
		if err != nil || !strings.Contains(its, c.want) || strings.Contains(strings.Join(breaches, ""), "完好") {
			t.Errorf("after %s: got %q, %v, want %q of %s", c.edit, breaches, err, c.want, code)
		}
	}
}
