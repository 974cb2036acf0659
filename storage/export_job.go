package storage

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/rivertype"
)

// savedJob is a job in an archive. River's own table differs between the engines, and between its releases.
type savedJob struct {
	Kind        string             `json:"kind"`
	Args        json.RawMessage    `json:"args"`
	Queue       string             `json:"queue"`
	State       rivertype.JobState `json:"state"`
	Attempt     int                `json:"attempt"`
	MaxAttempts int                `json:"max_attempts"`
	Errors      []json.RawMessage  `json:"errors,omitempty"`
	ScheduledAt time.Time          `json:"scheduled_at"`
	FinalizedAt *time.Time         `json:"finalized_at,omitempty"`
}

const unfinished = "state NOT IN ('completed', 'cancelled')"

// ExportJobs writes a JSON object for each unfinished job, and returns how many it wrote. It reads River's table
// itself, which must work before that table is migrated.
func (t *Tx) ExportJobs(ctx context.Context, out *json.Encoder) (n int64, err error) {
	toJSON := "to_json"
	if t.store.OnSQLite() {
		toJSON = "json"
	}
	rows, err := t.QueryContext(ctx, fmt.Sprintf(`SELECT kind, %[1]s(args), queue, state, attempt, max_attempts, %[1]s(errors),
		scheduled_at, finalized_at FROM river_job WHERE %s ORDER BY id`, toJSON, unfinished))
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	for ; rows.Next(); n++ {
		var job savedJob
		var failures sql.NullString
		err := rows.Scan(&job.Kind, (*[]byte)(&job.Args), &job.Queue, &job.State, &job.Attempt, &job.MaxAttempts, &failures,
			&job.ScheduledAt, &job.FinalizedAt)
		if err == nil && failures.Valid {
			err = json.Unmarshal([]byte(failures.String), &job.Errors)
		}
		if err != nil {
			return 0, err
		}
		if job.State == rivertype.JobStateRunning {
			job.State = rivertype.JobStateAvailable
		}
		if err := out.Encode(job); err != nil {
			return 0, err
		}
	}
	return n, rows.Err()
}

// ImportJobs adds the jobs that [Tx.ExportJobs] wrote, and checks that the queue then holds as many as wanted.
func (t *Tx) ImportJobs(ctx context.Context, jobs io.Reader, want int64) error {
	in := json.NewDecoder(jobs)
	queue := t.store.driver.UnwrapExecutor(t.tx)
	for in.More() {
		var job savedJob
		if err := in.Decode(&job); err != nil {
			return err
		}
		row := &riverdriver.JobInsertFullParams{
			Kind: job.Kind, EncodedArgs: job.Args, Queue: job.Queue, State: job.State, Attempt: job.Attempt, MaxAttempts: job.MaxAttempts,
			ScheduledAt: &job.ScheduledAt, FinalizedAt: job.FinalizedAt, Priority: 1, Metadata: []byte("{}"), Tags: []string{},
		}
		for _, failure := range job.Errors {
			row.Errors = append(row.Errors, failure)
		}
		if _, err := queue.JobInsertFull(ctx, row); err != nil {
			return err
		}
	}
	return t.checkCount(ctx, "river_job", want)
}
