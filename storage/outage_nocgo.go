//go:build !cgo

package storage

// systemCause has nothing to look behind, since a program built without cgo has no SQLite.
func systemCause(err error) error { return err }
