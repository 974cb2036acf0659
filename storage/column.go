package storage

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// Time is an instant stored as Unix milliseconds, the one form that both engines sort and return alike.
// The zero Time is stored as 0.
type Time struct{ time.Time }

// At returns t as a Time.
func At(t time.Time) Time { return Time{t} }

// Value implements [driver.Valuer].
func (t Time) Value() (driver.Value, error) {
	if t.IsZero() {
		return int64(0), nil
	}
	return t.UnixMilli(), nil
}

// Scan implements [sql.Scanner].
func (t *Time) Scan(src any) error {
	millis, err := integerIn(src)
	*t = Time{}
	if millis != 0 {
		t.Time = time.UnixMilli(millis).UTC()
	}
	return err
}

// OptionalID is a foreign key that may be absent. Zero is stored as NULL.
type OptionalID int64

// Value implements [driver.Valuer].
func (id OptionalID) Value() (driver.Value, error) {
	return sql.NullInt64{Int64: int64(id), Valid: id != 0}.Value()
}

// Scan implements [sql.Scanner].
func (id *OptionalID) Scan(src any) error {
	n, err := integerIn(src)
	*id = OptionalID(n)
	return err
}

// ErrDamaged says that a stored value is not what was written.
var ErrDamaged = errors.New("the stored value is damaged")

// JSON is a column that holds a JSON text, or nothing. Reading one that is damaged fails with [ErrDamaged],
// so that it is never shown as empty, nor saved over.
type JSON string

// Value implements [driver.Valuer].
func (j JSON) Value() (driver.Value, error) { return string(j), nil }

// Scan implements [sql.Scanner].
func (j *JSON) Scan(src any) error {
	var text sql.NullString
	if err := text.Scan(src); err != nil {
		return err
	}
	if text.String != "" && !json.Valid([]byte(text.String)) {
		return fmt.Errorf("%w: it is not JSON", ErrDamaged)
	}
	*j = JSON(text.String)
	return nil
}

// integerIn takes NULL for 0.
func integerIn(src any) (int64, error) {
	n, ok := src.(int64)
	if !ok && src != nil {
		return 0, fmt.Errorf("the column holds a %T, not an integer", src)
	}
	return n, nil
}
