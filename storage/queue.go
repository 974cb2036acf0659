package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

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
	store        *Store
	log          *slog.Logger
	workers      *river.Workers
	onCrashes    map[string]func(context.Context, Job) error
	periodic     []*river.PeriodicJob
	beatInterval time.Duration
	client       *river.Client[*sql.Tx]
	// leave releases the lock that tells a starting node that this one is alive.
	leave        func() error
	stopWatching func()
}

// NewQueue returns a queue with no handlers.
func (s *Store) NewQueue(log *slog.Logger) *Queue {
	return &Queue{
		store:        s,
		log:          log,
		workers:      river.NewWorkers(),
		onCrashes:    map[string]func(context.Context, Job) error{},
		beatInterval: beatInterval,
	}
}

// Start begins to run jobs, until Stop. A node that finds itself alone resumes interrupted jobs at once.
// Among several nodes, a dead one's jobs run again within a minute.
func (q *Queue) Start(ctx context.Context) (err error) {
	if err := q.join(ctx); err != nil {
		return fmt.Errorf("resume interrupted jobs: %w", err)
	}
	q.client, err = river.NewClient(q.store.driver, &river.Config{
		Workers:      q.workers,
		PeriodicJobs: q.periodic,
		Queues: map[string]river.QueueConfig{
			river.QueueDefault: {MaxWorkers: 32},
			slowLane:           {MaxWorkers: 4},
			suspectLane:        {MaxWorkers: 1, FetchPollInterval: time.Second},
		},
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
	if err := q.beat(ctx); err != nil {
		return q.store.explain(err)
	}
	q.stopWatching = background(ctx, q.watch)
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
	if q.stopWatching != nil {
		q.stopWatching()
		brief, cancel := context.WithTimeout(last, 2*time.Second)
		defer cancel()
		_ = q.retire(brief, q.client.ID()) // If it fails, another node or the next start does it.
	}
	if q.leave != nil {
		err = errors.Join(err, q.leave())
	}
	return err
}

// background runs fn beyond the end of ctx, until stop is called. Stop waits for it to return.
func background(ctx context.Context, fn func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { fn(ctx) })
	return func() {
		cancel()
		running.Wait()
	}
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
