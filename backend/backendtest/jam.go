package backendtest

import (
	"context"
	"fmt"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/storage"
)

type jammedJob struct{}

func (jammedJob) Kind() string { return "jammed" }

// Jam runs the notices' jobs, and one job that is given up at each run, with the cause "jam 1", then "jam 2".
func (s *Studio) Jam() {
	s.t.Helper()
	s.Work(func(queue *storage.Queue) {
		notice.Serve(queue, s.Runner, func(context.Context, notice.Delivery) error { return nil })
		storage.Handle(queue, func(_ context.Context, _ jammedJob, attempt storage.Attempt) error {
			return fmt.Errorf("jam %d", attempt.Number)
		})
		queue.Every(time.Hour, jammedJob{})
	})
}
