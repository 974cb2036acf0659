package backendtest

import "github.com/lingxi-zaowu/lingxi/storage"

// RunJobs runs the backend's own jobs until the test ends. Notices are recorded, but not sent.
func (s *Studio) RunJobs() {
	s.t.Helper()
	s.Work(func(queue *storage.Queue) { s.Serve(queue, nil) })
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
