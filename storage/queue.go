package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

const (
	slowLane = "slow"
	// The cooldown also mutes the signal that a job is waiting, so it is kept as short as it can be.
	fetchCooldown = time.Millisecond
	jobTimeLimit  = 12 * time.Minute // Longer than an image provider may take.
)

// Queue works through the store's jobs.
type Queue struct {
	store    *Store
	log      *slog.Logger
	workers  *river.Workers
	periodic []*river.PeriodicJob
	client   *river.Client[*sql.Tx]
	presence *pgx.Conn // Holds the lock that tells other PostgreSQL nodes that this one is alive.
}

// NewQueue returns a queue with no handlers.
func (s *Store) NewQueue(log *slog.Logger) *Queue {
	return &Queue{store: s, log: log, workers: river.NewWorkers()}
}

// Start begins to run jobs, until Stop. A node that finds itself alone resumes interrupted jobs at once.
// Among several nodes, a dead one's jobs run again when their time limit has passed.
func (q *Queue) Start(ctx context.Context) (err error) {
	if err := q.join(ctx); err != nil {
		return fmt.Errorf("resume interrupted jobs: %w", err)
	}
	q.client, err = river.NewClient(q.store.driver, &river.Config{
		Workers:              q.workers,
		PeriodicJobs:         q.periodic,
		Queues:               map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: 32}, slowLane: {MaxWorkers: 4}},
		FetchCooldown:        fetchCooldown,
		FetchPollInterval:    250 * time.Millisecond,
		JobTimeout:           jobTimeLimit,
		RescueStuckJobsAfter: jobTimeLimit + time.Minute,
		ErrorHandler:         failureLog{q.log},
		Logger:               slog.New(warningsOnly{q.log.Handler()}),
	})
	if err != nil {
		return err
	}
	return q.client.Start(context.WithoutCancel(ctx))
}

// Stop lets running jobs finish until ctx ends, then interrupts them. They run again after the next Start.
func (q *Queue) Stop(ctx context.Context) error {
	var err error
	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	if q.client != nil && q.client.Stop(ctx) != nil {
		err = q.client.StopAndCancel(last)
	}
	if q.presence != nil {
		err = errors.Join(err, q.presence.Close(last))
	}
	return err
}

// join announces this node, and resumes interrupted jobs if there is no other. SQLite serves one node only.
func (q *Queue) join(ctx context.Context) error {
	if q.store.onSQLite() {
		return q.resume(ctx)
	}
	pooled, err := q.store.listener.Acquire(ctx)
	if err != nil {
		return err
	}
	q.presence = pooled.Hijack()
	const nodes = "(hashtextextended(current_schema() || 'nodes', 0))"
	return pgx.BeginFunc(ctx, q.presence, func(tx pgx.Tx) error {
		var alone bool
		if err := tx.QueryRow(ctx, "SELECT pg_try_advisory_xact_lock"+nodes).Scan(&alone); err != nil {
			return err
		}
		if _, err := tx.Exec(ctx, "SELECT pg_advisory_lock_shared"+nodes); err != nil || !alone {
			return err
		}
		return q.resume(ctx)
	})
}

// resume writes to River's own tables, because River would wait for the time limit first.
func (q *Queue) resume(ctx context.Context) error {
	return q.store.Write(ctx, func(tx *Tx) error {
		if _, err := tx.ExecContext(ctx, "UPDATE river_job SET state = 'available' WHERE state = 'running'"); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, "DELETE FROM river_leader")
		return err
	})
}

// failureLog reports failed jobs, which River logs only among its routine messages.
type failureLog struct{ log *slog.Logger }

func (f failureLog) HandleError(ctx context.Context, job *rivertype.JobRow, err error) *river.ErrorHandlerResult {
	f.log.WarnContext(ctx, "job failed", "kind", job.Kind, "attempt", job.Attempt, "error", err)
	return nil
}

func (f failureLog) HandlePanic(ctx context.Context, job *rivertype.JobRow, value any, trace string) *river.ErrorHandlerResult {
	f.log.ErrorContext(ctx, "job panicked", "kind", job.Kind, "panic", value, "trace", trace)
	return nil
}

type warningsOnly struct{ slog.Handler }

func (warningsOnly) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelWarn }
