package team_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

type flakyJob struct{}

func (flakyJob) Kind() string { return "flaky" }

func TestAJobThatWasGivenUpIsListedAndRunsAgainOnRequest(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		var runs atomic.Int32
		s.Work(func(queue *storage.Queue) {
			storage.Handle(queue, func(context.Context, flakyJob, storage.Attempt) error {
				if runs.Add(1) == 1 {
					return errors.New("the disk is full")
				}
				return nil
			})
			queue.Every(time.Hour, flakyJob{})
		})
		var failed []team.FailedJob
		storagetest.Await(t, "the job had failed", func() bool {
			failed = backendtest.Do(s, s.Admin, team.ListFailedJobs, struct{}{}).Items
			return len(failed) > 0
		})
		if job := failed[0]; job.Kind != "flaky" || job.Failure != "the disk is full" || !job.RetryAt.IsZero() {
			t.Errorf("got %+v", job)
		}
		backendtest.Do(s, s.Admin, team.RetryJob, team.JobInput{Job: failed[0].ID})
		storagetest.Await(t, "the job had run again", func() bool { return runs.Load() == 2 })
		for _, id := range []int64{failed[0].ID, 999} {
			_, err := backendtest.Try(s, s.Admin, team.RetryJob, team.JobInput{Job: id})
			if !action.HasCode(err, action.CodeNotFound) {
				t.Errorf("retrying job %d: got %v", id, err)
			}
		}
	})
}
