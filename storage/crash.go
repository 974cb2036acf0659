package storage

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/rivertype"
)

// A server that dies does not say which of its jobs killed it, if any did. So each of them is charged an attempt, and
// one that is there twice in a row moves to a lane with a single worker. That parts the culprit from its bystanders.
const (
	suspectLane = "suspect"
	// maxCrashesAlone is how often a server may die with one suspect running and no other job.
	maxCrashesAlone = 3
	// maxCrashes ends the search on a server so busy that no job ever runs alone.
	maxCrashes = 10
)

// These are recorded as an attempt's failure, and read back as the job's record.
const (
	crashed      = "the server died while this job and perhaps others ran"
	crashedAlone = "the server died while only this job ran"
	convicted    = "the server died once more while this job ran"
)

var errCrashes = errors.New("given up, because the server dies whenever this job runs")

// OnCrashes makes q call fn when it gives up a job of type J that keeps killing the server. The handler never gets to
// see such a job fail, so fn does in its place what it would do after a last failure. Call it before Start.
func OnCrashes[J Job](q *Queue, fn func(context.Context, J) error) {
	var job J
	q.onCrashes[job.Kind()] = func(ctx context.Context, job Job) error { return fn(ctx, job.(J)) }
}

func (q *Queue) giveUp(ctx context.Context, job Job) error {
	if fn, ok := q.onCrashes[job.Kind()]; ok {
		return errors.Join(errCrashes, fn(ctx, job))
	}
	return errCrashes
}

func isConvicted(job *rivertype.JobRow) bool {
	return len(job.Errors) > 0 && job.Errors[len(job.Errors)-1].Error == convicted
}

// rescue charges a job with the death of its node, and puts it back in line. It writes to River's own table, because
// River would wait for the job's time limit first.
func (t *Tx) rescue(ctx context.Context, job *rivertype.JobRow, alone bool) error {
	failure, crashes := charge(job, alone)
	now := time.Now()
	record, err := json.Marshal(rivertype.AttemptError{At: now, Attempt: job.Attempt, Error: failure})
	if err != nil {
		return err
	}
	update := &riverdriver.JobRescueManyParams{
		ID:           []int64{job.ID},
		Error:        [][]byte{record},
		State:        []string{string(rivertype.JobStateAvailable)},
		ScheduledAt:  []time.Time{now},
		FinalizedAt:  []*time.Time{nil},
		StuckHorizon: now.AddDate(1, 0, 0), // However lately it began, and whatever its node's clock said.
	}
	switch {
	case isConvicted(job): // Not even giving it up went well.
		update.State[0] = string(rivertype.JobStateDiscarded)
		update.FinalizedAt[0] = &now
	case failure == convicted: // It has one last run, in which it is given up.
		_, err = t.ExecContext(ctx, "UPDATE river_job SET max_attempts = attempt + 1 WHERE id = $1", job.ID)
	case crashes > 1:
		update.ScheduledAt[0] = now.Add(Backoff(crashes - 1))
		_, err = t.ExecContext(ctx, "UPDATE river_job SET queue = $1 WHERE id = $2", suspectLane, job.ID)
	}
	if err != nil {
		return err
	}
	_, err = t.store.driver.UnwrapExecutor(t.tx).JobRescueMany(t.statement(ctx), update)
	return err
}

// charge returns what to record of a job's latest crash, and how many in a row that makes.
func charge(job *rivertype.JobRow, alone bool) (failure string, crashes int64) {
	if isConvicted(job) {
		return errCrashes.Error(), 0
	}
	failure = crashed
	if alone && job.Queue == suspectLane {
		failure = crashedAlone
	}
	var crashesAlone int
	for _, past := range slices.Backward(append(job.Errors, rivertype.AttemptError{Error: failure})) {
		if past.Error == crashedAlone {
			crashesAlone++
		} else if past.Error != crashed {
			break
		}
		crashes++
	}
	if crashesAlone >= maxCrashesAlone || crashes >= maxCrashes {
		return convicted, crashes
	}
	return failure, crashes
}
