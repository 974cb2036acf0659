package product

import "github.com/lingxi-zaowu/lingxi/backend/internal/db"

// taskToWorkOn is a sample task with what its reader can do about it.
func (v view) taskToWorkOn(id int64) SampleTask {
	t, result := v.task(id), v.sampleTask(id)
	if t.checkOpen() != nil {
		return result
	}
	for i, row := range t.revisions {
		result.Revisions[i].Allowed = v.revisionVerbs(v.c, t, row)
	}
	result.Restorable = each(where(v.revisions, func(row db.Revision) bool {
		return row.TaskID == id && !row.DeletedAt.IsZero() && v.c.May("restore_revision", authored{v.project, row.AuthorID})
	}), v.revision)
	if err := v.submittable(t); err != nil {
		result.Hindrance = err.Error()
	}
	return result
}
