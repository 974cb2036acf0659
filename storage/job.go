package storage

import (
	"context"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

// Job is work to do after a commit. It is stored as JSON under its kind, and must be safe to run twice.
// One that may take minutes also has an empty method Slow(). Such jobs have workers of their own, so they never hold up a reply.
type Job interface {
	Kind() string
}

// maxAttempts gives a failing job about four hours: River waits about n⁴ seconds after attempt n.
const maxAttempts = 10

// Enqueue adds a job that exists only if this transaction commits.
func (t *Tx) Enqueue(ctx context.Context, job Job) error {
	return t.EnqueueAt(ctx, job, time.Time{})
}

// EnqueueAt is like Enqueue for a job that starts no earlier than at, and up to five seconds later.
func (t *Tx) EnqueueAt(ctx context.Context, job Job, at time.Time) error {
	opts := &river.InsertOpts{MaxAttempts: maxAttempts, ScheduledAt: at}
	if _, slow := job.(interface{ Slow() }); slow {
		opts.Queue = slowLane
	}
	_, err := t.store.inserter.InsertTx(t.statement(ctx), t.tx, job, opts)
	return err
}

// Attempt describes one run of a job.
type Attempt struct {
	// Number counts from 1. A run that the server's death cut short counts too.
	Number int
	// Last is true when a failure will not be retried.
	Last bool
}

// Handle makes q run jobs of type J with fn, and retry them when it fails. Call it before Start.
// A job that needs more than the usual time limit has a method TimeLimit() [time.Duration].
func Handle[J Job](q *Queue, fn func(context.Context, J, Attempt) error) {
	river.AddWorker(q.workers, &worker[J]{queue: q, handle: fn})
}

type worker[J Job] struct {
	river.WorkerDefaults[J]

	queue  *Queue
	handle func(context.Context, J, Attempt) error
}

func (w *worker[J]) Work(ctx context.Context, job *river.Job[J]) error {
	if isConvicted(job.JobRow) {
		return w.queue.giveUp(ctx, job.Args)
	}
	return w.handle(ctx, job.Args, Attempt{Number: job.Attempt, Last: job.Attempt >= job.MaxAttempts})
}

func (*worker[J]) Timeout(job *river.Job[J]) time.Duration {
	if long, ok := any(job.Args).(interface{ TimeLimit() time.Duration }); ok {
		return long.TimeLimit()
	}
	return jobTimeLimit
}

// Later is returned by a handler to have its job run again after d, without counting as a failure.
func Later(d time.Duration) error { return river.JobSnooze(d) }

// Every runs job when the queue starts and then at each interval, on one node. Call it before Start.
func (q *Queue) Every(interval time.Duration, job Job) {
	// With a new one at each start, a job that kills the server would never be found out.
	oneAtATime := river.UniqueOpts{ByState: []rivertype.JobState{
		rivertype.JobStateAvailable, rivertype.JobStatePending, rivertype.JobStateRetryable,
		rivertype.JobStateRunning, rivertype.JobStateScheduled,
	}}
	build := func() (river.JobArgs, *river.InsertOpts) {
		return job, &river.InsertOpts{MaxAttempts: 1, UniqueOpts: oneAtATime}
	}
	q.periodic = append(q.periodic,
		river.NewPeriodicJob(river.PeriodicInterval(interval), build, &river.PeriodicJobOpts{RunOnStart: true}))
}
