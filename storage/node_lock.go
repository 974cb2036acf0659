package storage

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/jackc/pgx/v5"
)

// nodesLock is shared by every running node, as the argument of PostgreSQL's advisory locks.
const nodesLock = "(hashtextextended(current_schema() || 'nodes', 0))"

// join announces this node with a shared lock, and first resumes interrupted jobs if no other node holds one.
func (q *Queue) join(ctx context.Context) error {
	if q.store.OnSQLite() {
		return q.joinByFile(ctx)
	}
	session, err := q.store.session(ctx)
	if err != nil {
		return err
	}
	err = pgx.BeginFunc(ctx, session, func(tx pgx.Tx) error {
		var alone bool
		if err := tx.QueryRow(ctx, "SELECT pg_try_advisory_xact_lock"+nodesLock).Scan(&alone); err != nil {
			return err
		}
		if _, err := tx.Exec(ctx, "SELECT pg_advisory_lock_shared"+nodesLock); err != nil || !alone {
			return err
		}
		return q.retireAll(ctx)
	})
	if err != nil {
		hangUp(ctx, session)
		return err
	}
	stop := background(ctx, func(ctx context.Context) { q.stay(ctx, session) })
	q.leave = func() error {
		stop()
		return nil
	}
	return nil
}

// stay holds the node's lock until ctx ends. The lock dies with its session, so after a restart of PostgreSQL it is taken again.
func (q *Queue) stay(ctx context.Context, session *pgx.Conn) {
	for session != nil {
		_, err := session.WaitForNotification(ctx) // None is ever sent: this waits for the connection to break.
		hangUp(ctx, session)
		if ctx.Err() != nil {
			return
		}
		q.log.WarnContext(ctx, "lost PostgreSQL; waiting for it to come back", "error", err)
		session = q.rejoin(ctx)
	}
}

// rejoin returns a new session with the lock, or nil once ctx ends. It resumes nothing, since this node's jobs still run.
func (q *Queue) rejoin(ctx context.Context) *pgx.Conn {
	for {
		if session, err := q.store.session(ctx); err == nil {
			if _, err := session.Exec(ctx, "SELECT pg_advisory_lock_shared"+nodesLock); err == nil {
				q.log.InfoContext(ctx, "PostgreSQL is back")
				return session
			}
			hangUp(ctx, session)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(250 * time.Millisecond):
		}
	}
}

// session returns a connection outside the pool, for locks that last until it is hung up.
func (s *Store) session(ctx context.Context) (*pgx.Conn, error) {
	pooled, err := s.listener.Acquire(ctx)
	if err != nil {
		return nil, err
	}
	return pooled.Hijack(), nil
}

// hangUp unlocks first, because PostgreSQL frees a closed session's locks only a moment later.
func hangUp(ctx context.Context, session *pgx.Conn) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	_, _ = session.Exec(ctx, "SELECT pg_advisory_unlock_all()")
	_ = session.Close(ctx)
}

func (q *Queue) joinByFile(ctx context.Context) error {
	file := flock.New(filepath.Join(q.store.dir, "nodes.lock"))
	q.leave = file.Close
	alone, err := file.TryLock()
	if alone {
		if err = q.retireAll(ctx); err == nil {
			err = file.Unlock()
		}
	}
	if err == nil {
		_, err = file.TryRLockContext(ctx, lockPoll)
	}
	return err
}

var errInUse = errors.New("a server or another command is using the data; stop it first")

// Claim keeps servers from starting on the store until release is called, and fails if one is running.
func (s *Store) Claim(ctx context.Context) (release func(), err error) {
	var alone bool
	if s.OnSQLite() {
		release = func() {} // Closing the store unlocks it.
		if err = s.inUse.Unlock(); err == nil {
			alone, err = s.inUse.TryLock()
		}
	} else {
		var session *pgx.Conn
		if session, err = s.session(ctx); err != nil {
			return nil, err
		}
		release = func() { hangUp(ctx, session) }
		err = session.QueryRow(ctx, "SELECT pg_try_advisory_lock"+nodesLock).Scan(&alone)
	}
	if err == nil && !alone {
		err = errInUse
	}
	if err != nil {
		release()
		return nil, err
	}
	return release, nil
}
