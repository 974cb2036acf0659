package db

import "context"

// EraseProject deletes a project and the records that it can be entered with. Any other record that refers to it
// makes this fail, and so does its place on the board.
func (q *Queries) EraseProject(ctx context.Context, id int64, code string) error {
	for _, table := range []string{"rounds", "sample_tasks", "briefs", "concepts", "project_members"} {
		if _, err := q.db.ExecContext(ctx, "DELETE FROM "+table+" WHERE project_id = $1", id); err != nil {
			return err
		}
	}
	for _, table := range []string{"attachments", "reference_links", "history", "notices"} {
		if _, err := q.db.ExecContext(ctx, "DELETE FROM "+table+" WHERE subject = $1", code); err != nil {
			return err
		}
	}
	_, err := q.db.ExecContext(ctx, "DELETE FROM projects WHERE id = $1", id)
	return err
}
