package storage

import (
	"context"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/jackc/pgx/v5"
)

// join announces this node with a shared lock, and first resumes interrupted jobs if no other node holds one.
func (q *Queue) join(ctx context.Context) error {
	if q.store.onSQLite() {
		return q.joinByFile(ctx)
	}
	pooled, err := q.store.listener.Acquire(ctx)
	if err != nil {
		return err
	}
	session := pooled.Hijack()
	q.leave = session.Close
	const nodes = "(hashtextextended(current_schema() || 'nodes', 0))"
	return pgx.BeginFunc(ctx, session, func(tx pgx.Tx) error {
		var alone bool
		if err := tx.QueryRow(ctx, "SELECT pg_try_advisory_xact_lock"+nodes).Scan(&alone); err != nil {
			return err
		}
		if _, err := tx.Exec(ctx, "SELECT pg_advisory_lock_shared"+nodes); err != nil || !alone {
			return err
		}
		return q.resume(ctx)
	})
}

func (q *Queue) joinByFile(ctx context.Context) error {
	file := flock.New(filepath.Join(q.store.dir, "nodes.lock"))
	q.leave = func(context.Context) error { return file.Close() }
	alone, err := file.TryLock()
	if alone {
		if err = q.resume(ctx); err == nil {
			err = file.Unlock()
		}
	}
	if err == nil {
		_, err = file.TryRLockContext(ctx, 20*time.Millisecond)
	}
	return err
}

// resume writes to River's own tables, because River would wait for the time limit first.
func (q *Queue) resume(ctx context.Context) error {
	return q.store.Write(ctx, func(tx *Tx) error {
		if _, err := tx.ExecContext(ctx, "UPDATE river_job SET state = 'available' WHERE state = 'running'"); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, "DELETE FROM river_leader")
		return err
	})
}
