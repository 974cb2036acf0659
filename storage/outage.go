package storage

import (
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/mattn/go-sqlite3"
)

// An outage needs no restart: the store works again as soon as its cause is gone.
var (
	// ErrFull is in the error of a write that found no room. The write has changed nothing.
	ErrFull = errors.New("the disk is full; free some space, and try again")
	// ErrUnreachable is in the error of a transaction that lost PostgreSQL. If it was committing, it may have committed.
	ErrUnreachable = errors.New("PostgreSQL does not answer; see that it is up, and try again")
)

// explain adds the outage behind a transaction's error, if there is one.
func (s *Store) explain(err error) error { return because(s.outage(err), err) }

func explainFull(err error) error {
	if isFull(err) {
		return because(ErrFull, err)
	}
	return err
}

func because(outage, err error) error {
	if outage == nil || errors.Is(err, outage) {
		return err
	}
	return fmt.Errorf("%w: %w", outage, err)
}

func (s *Store) outage(err error) error {
	switch {
	case err == nil:
		return nil
	case isFull(err):
		return ErrFull
	case !s.OnSQLite() && isDisconnected(err):
		return ErrUnreachable
	}
	return nil
}

func isFull(err error) bool {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return refusal.Code == "53100" // disk_full
	}
	if failure, ok := errors.AsType[sqlite3.Error](err); ok {
		if failure.Code == sqlite3.ErrFull {
			return true
		}
		err = failure.SystemErrno
	}
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || errors.Is(err, syscall.EFBIG)
}

// isDisconnected can blame any network error on PostgreSQL, since a transaction calls nothing else.
func isDisconnected(err error) bool {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return strings.HasPrefix(refusal.Code, "57P") // It is shutting down, has crashed, or is starting.
	}
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	_, network := errors.AsType[*net.OpError](err)
	return connecting || network ||
		errors.Is(err, driver.ErrBadConn) || errors.Is(err, pgconn.ErrConnClosed) || errors.Is(err, io.ErrUnexpectedEOF)
}
