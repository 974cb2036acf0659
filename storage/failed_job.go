package storage

import (
	"context"
	"errors"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

// FailedJob is a job whose latest attempt failed. One that was given up is kept for a week.
type FailedJob struct {
	ID       int64
	Kind     string
	Attempts int
	Failure  string
	FailedAt time.Time
	// RetryAt is when it runs again by itself. It is zero for a job that was given up.
	RetryAt time.Time
}

// FailedJobs returns the newest failed jobs, at most the given number.
func (t *Tx) FailedJobs(ctx context.Context, most int) ([]FailedJob, error) {
	failed := river.NewJobListParams().States(rivertype.JobStateRetryable, rivertype.JobStateDiscarded).
		OrderBy(river.JobListOrderByID, river.SortOrderDesc).First(most)
	list, err := t.store.inserter.JobListTx(t.statement(ctx), t.tx, failed)
	if err != nil {
		return nil, err
	}
	jobs := make([]FailedJob, len(list.Jobs))
	for i, row := range list.Jobs {
		jobs[i] = FailedJob{ID: row.ID, Kind: row.Kind, Attempts: row.Attempt}
		n := len(row.Errors)
		if n > 0 {
			jobs[i].Failure = row.Errors[n-1].Error
			jobs[i].FailedAt = row.Errors[n-1].At
		}
		if row.State == rivertype.JobStateRetryable {
			jobs[i].RetryAt = row.ScheduledAt
		}
	}
	return jobs, nil
}

// RetryJob makes a failed job run now, and reports whether there was one with that id.
func (t *Tx) RetryJob(ctx context.Context, id int64) (bool, error) {
	row, err := t.store.inserter.JobGetTx(t.statement(ctx), t.tx, id)
	if errors.Is(err, rivertype.ErrNotFound) {
		return false, nil
	}
	if err != nil || row.State != rivertype.JobStateRetryable && row.State != rivertype.JobStateDiscarded {
		return false, err
	}
	_, err = t.store.inserter.JobRetryTx(t.statement(ctx), t.tx, id)
	return err == nil, err
}
