package backendtest

import "github.com/lingxi-zaowu/lingxi/storage"

// ServeJobs runs all of the backend's jobs until the test ends. Notices are recorded but not sent.
func (s *Studio) ServeJobs() {
	s.t.Helper()
	s.Work(func(queue *storage.Queue) { s.Serve(queue, nil) })
}
