package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
)

// Tx is a transaction. Its query methods take $N parameters on either engine.
type Tx struct {
	store *Store
	tx    *sql.Tx
	// conn is the transaction's connection, on SQLite alone. A query that goes through tx starts a goroutine
	// to watch for the end of the transaction, which costs more than most of SQLite's queries do.
	conn *sql.Conn
}

type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

func (t *Tx) querier() querier {
	if t.conn != nil {
		return t.conn
	}
	return t.tx
}

// begin starts a transaction, which the caller must close. On SQLite, ctx ends only the wait for a connection:
// were it to roll the transaction back, the next statement on conn would commit by itself.
func (s *Store) begin(ctx context.Context, pool *sql.DB, opts *sql.TxOptions) (t *Tx, err error) {
	t = &Tx{store: s}
	if !s.OnSQLite() {
		t.tx, err = pool.BeginTx(ctx, opts)
	} else if t.conn, err = pool.Conn(ctx); err == nil {
		t.tx, err = t.conn.BeginTx(context.WithoutCancel(ctx), opts)
	}
	if err != nil {
		t.close()
		return nil, fmt.Errorf("begin a transaction: %w", err)
	}
	return t, nil
}

// close undoes what was not committed, and gives the connection back.
func (t *Tx) close() {
	if t.tx != nil {
		_ = t.tx.Rollback()
	}
	if t.conn != nil {
		_ = t.conn.Close()
	}
}

// Write runs fn in a transaction and commits it, durably, if fn returns nil.
// SQLite has one writer, so fn must neither call the network nor start another Write.
// There, writes that wait together share one commit, and each still succeeds or fails by itself unless the disk does.
func (s *Store) Write(ctx context.Context, fn func(*Tx) error) error {
	if s.OnSQLite() {
		return s.explain(s.writeInBatch(ctx, fn))
	}
	return s.explain(s.transact(ctx, s.writer, nil, fn))
}

// Read runs fn on one consistent, read-only view of the database.
func (s *Store) Read(ctx context.Context, fn func(*Tx) error) error {
	return s.explain(s.transact(ctx, s.reader, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead}, fn))
}

func (s *Store) transact(ctx context.Context, pool *sql.DB, opts *sql.TxOptions, fn func(*Tx) error) error {
	t, err := s.begin(ctx, pool, opts)
	if err != nil {
		return err
	}
	defer t.close()
	if err := fn(t); err != nil {
		return err
	}
	return t.tx.Commit()
}

// Lock makes other writes that lock the same name wait until this one ends.
// On SQLite every write already runs alone.
func (t *Tx) Lock(ctx context.Context, name string) error {
	if t.store.OnSQLite() {
		return nil
	}
	_, err := t.tx.ExecContext(ctx, "SELECT pg_advisory_xact_lock(hashtextextended(current_schema() || $1, 0))", name)
	return err
}

// Attempt runs fn and, if it fails, undoes its changes while keeping the transaction usable.
func (t *Tx) Attempt(ctx context.Context, fn func() error) error {
	if _, err := t.ExecContext(ctx, "SAVEPOINT attempt"); err != nil {
		return err
	}
	failure := fn()
	if failure == nil {
		return nil
	}
	if _, err := t.ExecContext(ctx, "ROLLBACK TO SAVEPOINT attempt"); err != nil {
		// The failure is left unwrapped: no caller may treat it as handled and go on to commit.
		return errors.Join(err, errors.New(failure.Error()), t.store.outage(failure))
	}
	return failure
}

// ExecContext runs a statement.
func (t *Tx) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	return t.querier().ExecContext(t.statement(ctx), t.dialect(query), args...)
}

// QueryContext runs a query.
func (t *Tx) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	return t.querier().QueryContext(t.statement(ctx), t.dialect(query), args...)
}

// QueryRowContext runs a query that returns at most one row.
func (t *Tx) QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row {
	return t.querier().QueryRowContext(t.statement(ctx), t.dialect(query), args...)
}

// PrepareContext prepares a statement.
func (t *Tx) PrepareContext(ctx context.Context, query string) (*sql.Stmt, error) {
	return t.tx.PrepareContext(t.statement(ctx), t.dialect(query))
}

// statement counts one, and returns the context to run it in. On SQLite, cancelling stops the next statement and not
// the running one: interrupting a write would undo its whole batch, and watching for that costs a goroutine each time.
func (t *Tx) statement(ctx context.Context) context.Context {
	t.store.statements.Add(1)
	if t.store.OnSQLite() && ctx.Err() == nil {
		return context.WithoutCancel(ctx)
	}
	return ctx
}

// Statements is how many statements this process's transactions have run.
func (s *Store) Statements() int64 { return s.statements.Load() }

// dialect turns $N into ?N for SQLite, which would bind $N by first appearance and not by number.
// A query must therefore hold no other dollar sign.
func (t *Tx) dialect(query string) string {
	if t.store.OnSQLite() {
		return strings.ReplaceAll(query, "$", "?")
	}
	return query
}
