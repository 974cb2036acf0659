//go:build cgo

package storage

import (
	"errors"
	"syscall"

	"github.com/mattn/go-sqlite3"
)

// systemCause returns the system's error behind one of SQLite's, and any other error as it is.
func systemCause(err error) error {
	switch failure, ok := errors.AsType[sqlite3.Error](err); {
	case !ok:
		return err
	case failure.Code == sqlite3.ErrFull:
		return syscall.ENOSPC
	default:
		return failure.SystemErrno
	}
}
