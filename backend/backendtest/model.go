package backendtest

import (
	"bytes"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/asset/meshtest"
)

// Upload stores a file as the actor.
func (s *Studio) Upload(actor action.Actor, name string, content []byte) asset.Asset {
	s.t.Helper()
	reply, err := s.Files.Upload(s.t.Context(), action.Request{Actor: actor}, name, bytes.NewReader(content))
	if err != nil {
		s.t.Fatal(err)
	}
	return reply.Result
}

// OnceRead waits until a job has read a 3D file that the actor sees, and returns the file as it is then.
func (s *Studio) OnceRead(actor action.Actor, code string) (file asset.Asset) {
	s.t.Helper()
	s.Await("the reading of "+code, func() bool {
		file = Do(s, actor, asset.Get, asset.Input{Asset: code})
		return !file.Reading
	})
	return file
}

// Toy uploads the STL of a figure that is so many millimetres tall, and waits until it is read. Jobs must be running.
func (s *Studio) Toy(actor action.Actor, name string, height float64) asset.Asset {
	s.t.Helper()
	return s.OnceRead(actor, s.Upload(actor, name, meshtest.Toy(height, 3000)).ID)
}
