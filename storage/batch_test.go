package storage_test

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

var (
	errRefused  = errors.New("refused")
	errPanicked = errors.New("panicked")
)

// ending is what a write does once it has added its row.
type ending func(ctx context.Context, cancel context.CancelFunc, tx *storage.Tx) error

func keep(context.Context, context.CancelFunc, *storage.Tx) error { return nil }

// line is writes that wait for SQLite in a known order, and so make one batch.
type line struct {
	t     *testing.T
	store *storage.Store
	start chan struct{}
	all   sync.WaitGroup

	mu      sync.Mutex
	joined  int
	answers map[int]error
}

func withLine(t *testing.T, test func(*testing.T, *line)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		store := storagetest.Open(t, storage.Config{Dir: t.TempDir()})
		must(t, exec(t, store, "CREATE TABLE marks (n BIGINT, filler TEXT)"))
		test(t, &line{t: t, store: store, start: make(chan struct{}), answers: map[int]error{}})
	})
}

// join adds a write, which marks its place in the line, counted from 0.
func (l *line) join(end ending) context.CancelFunc {
	n := l.joined
	l.joined++
	ctx, cancel := context.WithCancel(l.t.Context())
	l.all.Go(func() {
		err := errPanicked
		defer func() {
			_ = recover()
			l.mu.Lock()
			defer l.mu.Unlock()
			l.answers[n] = err
		}()
		err = l.store.Write(ctx, func(tx *storage.Tx) error {
			<-l.start
			if _, err := tx.ExecContext(ctx, "INSERT INTO marks (n) VALUES ($1)", n); err != nil {
				return err
			}
			return end(ctx, cancel, tx)
		})
	})
	synctest.Wait()
	return cancel
}

// expect runs the line, and wants these answers, and the marks of exactly those that succeeded.
func (l *line) expect(answers ...error) {
	l.t.Helper()
	close(l.start)
	l.all.Wait()
	for n, want := range answers {
		marked := number(l.t, l.store, fmt.Sprint("SELECT COUNT(*) FROM marks WHERE n = ", n)) == 1
		if got := l.answers[n]; !errors.Is(got, want) || marked != (want == nil) {
			l.t.Errorf("write %d got %v and its row is kept: %t; want %v", n, got, marked, want)
		}
	}
	must(l.t, exec(l.t, l.store, "DELETE FROM marks"))
}

func TestABadWriteSparesItsNeighbours(t *testing.T) {
	const slowWrite = `UPDATE marks SET filler = (WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < 200000)
		SELECT max(i) FROM c)`
	for name, bad := range map[string]struct {
		end  ending
		want error
	}{
		"failing":   {func(context.Context, context.CancelFunc, *storage.Tx) error { return errRefused }, errRefused},
		"panicking": {func(context.Context, context.CancelFunc, *storage.Tx) error { panic("bug") }, errPanicked},
		"cancelled": {func(ctx context.Context, cancel context.CancelFunc, tx *storage.Tx) error {
			_, err := tx.ExecContext(ctx, slowWrite+" WHERE $1", cancelling(cancel))
			return err
		}, context.Canceled},
	} {
		t.Run(name, func(t *testing.T) {
			withLine(t, func(_ *testing.T, l *line) {
				for _, end := range []ending{bad.end, keep, bad.end, keep, bad.end} {
					l.join(end)
				}
				l.expect(bad.want, nil, bad.want, nil, bad.want)
			})
		})
	}
}

// cancelling is a parameter that cancels its statement just as that starts.
type cancelling context.CancelFunc

func (cancel cancelling) Value() (driver.Value, error) {
	cancel()
	return true, nil
}

func TestABatchOutlivesTheCallerWhoBeganIt(t *testing.T) {
	withLine(t, func(_ *testing.T, l *line) {
		cancelFirst := l.join(keep)
		l.join(keep)()
		synctest.Wait()
		l.join(func(context.Context, context.CancelFunc, *storage.Tx) error {
			cancelFirst()
			return nil
		})
		l.expect(nil, context.Canceled, nil)
	})
}

func TestNobodyIsAnsweredBeforeTheCommit(t *testing.T) {
	withLine(t, func(t *testing.T, l *line) {
		l.join(keep)
		l.join(keep)
		l.join(func(context.Context, context.CancelFunc, *storage.Tx) error { return errRefused })
		l.join(func(context.Context, context.CancelFunc, *storage.Tx) error {
			synctest.Wait()
			l.mu.Lock()
			defer l.mu.Unlock()
			if seen := number(t, l.store, "SELECT COUNT(*) FROM marks"); seen > 0 || len(l.answers) > 0 {
				t.Errorf("before the commit, readers see %d rows and the answers are %v", seen, l.answers)
			}
			return nil
		})
		l.expect(nil, nil, errRefused, nil)
	})
}

func TestAFullDiskFailsItsBatchAndNoOther(t *testing.T) {
	withLine(t, func(t *testing.T, l *line) {
		must(t, exec(t, l.store, fmt.Sprint("PRAGMA max_page_count = ", number(t, l.store, "PRAGMA page_count"))))
		l.join(keep)
		l.join(keep)
		l.join(func(ctx context.Context, _ context.CancelFunc, tx *storage.Tx) error {
			_, err := tx.ExecContext(ctx, "INSERT INTO marks (filler) VALUES ($1)", strings.Repeat("large", 1<<18))
			return err
		})
		l.join(keep)
		l.expect(storage.ErrFull, storage.ErrFull, storage.ErrFull, nil)
	})
}
