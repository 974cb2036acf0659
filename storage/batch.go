package storage

import (
	"context"
	"errors"
	"fmt"
)

// batch is a SQLite transaction that several writes share, so that one sync to the disk serves them all.
//
// Writes take turns, each on its caller's goroutine. One that finds no batch begins one, does its work, and goes
// to the back of the line. Those ahead of it add their work, each in a savepoint, and it commits when its turn comes again.
// So a write that is alone waits for nothing, and none returns before the commit.
type batch struct {
	tx *Tx
	// ended is closed once err says whether it committed.
	ended chan struct{}
	err   error
}

var errAbandoned = errors.New("the write did not return")

func (s *Store) writeInBatch(ctx context.Context, fn func(*Tx) error) error {
	select {
	case s.turn <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	work := func(tx *Tx) error {
		if err := fn(tx); err != nil {
			return err
		}
		return ctx.Err()
	}
	// The transaction is not this caller's to cancel.
	shared := context.WithoutCancel(ctx)
	if s.batch == nil {
		return s.lead(shared, work)
	}
	return s.follow(shared, work)
}

func (s *Store) lead(ctx context.Context, work func(*Tx) error) error {
	b, err := s.beginBatch(ctx, work)
	if err != nil {
		return err
	}
	s.turn <- struct{}{}
	defer s.endTurn()
	if s.batch == b {
		s.endBatch(b.tx.tx.Commit())
	}
	return b.err
}

// beginBatch needs no savepoint, since the transaction holds nobody else's work yet.
func (s *Store) beginBatch(ctx context.Context, work func(*Tx) error) (*batch, error) {
	defer s.endTurn()
	tx, err := s.begin(ctx, s.writer, nil)
	if err != nil {
		return nil, err
	}
	defer func() {
		if s.batch == nil {
			tx.close()
		}
	}()
	if err := work(tx); err != nil {
		return nil, err
	}
	s.batch = &batch{tx: tx, ended: make(chan struct{})}
	return s.batch, nil
}

// follow holds back a failure too, since that may rest on a neighbour's work which never commits.
func (s *Store) follow(ctx context.Context, work func(*Tx) error) error {
	b := s.batch
	failure := s.addToBatch(ctx, work)
	<-b.ended
	if b.err != nil {
		return b.err
	}
	return failure
}

func (s *Store) addToBatch(ctx context.Context, work func(*Tx) error) (failure error) {
	defer s.endTurn()
	if !s.steerBatch(ctx, "SAVEPOINT neighbour", nil) {
		return nil
	}
	failure = errAbandoned
	defer func() {
		if failure == nil || s.steerBatch(ctx, "ROLLBACK TO neighbour", failure) {
			s.steerBatch(ctx, "RELEASE neighbour", failure)
		}
	}()
	return work(s.batch.tx)
}

// steerBatch runs a statement about a savepoint. If that fails, as when a full disk has undone the transaction, so does the batch.
func (s *Store) steerBatch(ctx context.Context, statement string, failure error) bool {
	_, err := s.batch.tx.conn.ExecContext(ctx, statement)
	if err != nil {
		s.endBatch(errors.Join(fmt.Errorf("the transaction was lost: %w", err), s.outage(failure)))
	}
	return err == nil
}

func (s *Store) endBatch(err error) {
	s.batch.tx.close()
	s.batch.err = err
	close(s.batch.ended)
	s.batch = nil
}

func (s *Store) endTurn() { <-s.turn }
