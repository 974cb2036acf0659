package backendtest

import (
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// RunJobs runs the backend's own jobs until the test ends. Notices are recorded, but not sent.
func (s *Studio) RunJobs() {
	s.t.Helper()
	s.Work(func(queue *storage.Queue) { s.Serve(queue, nil) })
}

// Await waits for what a job brings about, and ends the test if it does not come.
func (s *Studio) Await(what string, holds func() bool) {
	s.t.Helper()
	storagetest.Await(s.t, what, holds)
}

// BreakQueue makes every later attempt to add a job fail.
func (s *Studio) BreakQueue() {
	s.t.Helper()
	err := s.Store.Write(s.t.Context(), func(tx *storage.Tx) error {
		_, err := tx.ExecContext(s.t.Context(), "DROP TABLE river_job")
		return err
	})
	if err != nil {
		s.t.Fatal(err)
	}
}
