package backendtest

import "github.com/lingxi-zaowu/lingxi/storage"

// RunJobs runs the backend's own jobs until the test ends. Notices are recorded, but not sent.
func (s *Studio) RunJobs() {
	s.t.Helper()
	s.Work(func(queue *storage.Queue) { s.Serve(queue, nil) })
}
