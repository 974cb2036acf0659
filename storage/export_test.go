package storage

import (
	"context"
	"errors"
	"time"

	"github.com/riverqueue/river/rivermigrate"
)

// OpenAt opens a new store as a program of an older format would.
func OpenAt(ctx context.Context, cfg Config, format int64) (*Store, error) {
	s, err := Connect(ctx, cfg)
	if err != nil {
		return nil, err
	}
	queue, err := rivermigrate.New(s.driver, nil)
	if err == nil {
		_, err = queue.Migrate(ctx, rivermigrate.DirectionUp, nil)
	}
	return s, errors.Join(err, s.migrateTo(ctx, format))
}

// BeatEvery sets the pace by which nodes tell each other that they live.
func (q *Queue) BeatEvery(interval time.Duration) { q.beatInterval = interval }
