package storage_test

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

type greeting struct{ Name string }

func (greeting) Kind() string { return "greeting" }

type run struct {
	name    string
	attempt int
}

// work starts a node whose handler reports each run, and then returns what outcome says.
func work(t *testing.T, store *storage.Store, outcome func(storage.Attempt) error) <-chan run {
	t.Helper()
	runs := make(chan run, 10)
	queue := store.NewQueue(slog.New(slog.DiscardHandler))
	storage.Handle(queue, func(_ context.Context, job greeting, attempt storage.Attempt) error {
		runs <- run{job.Name, attempt.Number}
		return outcome(attempt)
	})
	must(t, queue.Start(t.Context()))
	t.Cleanup(func() { must(t, queue.Stop(context.Background())) })
	return runs
}

func succeed(storage.Attempt) error { return nil }

func expect(t *testing.T, runs <-chan run, want run) {
	t.Helper()
	select {
	case got := <-runs:
		if got != want {
			t.Fatalf("ran %v, want %v", got, want)
		}
	case <-time.After(storagetest.Patience):
		t.Fatalf("%v never ran", want)
	}
}

func enqueue(t *testing.T, store *storage.Store, name string) {
	t.Helper()
	must(t, store.Write(t.Context(), func(tx *storage.Tx) error { return tx.Enqueue(t.Context(), greeting{name}) }))
}

func TestAJobExistsOnlyIfItsTransactionCommits(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		store, refusal := storagetest.OpenMigrated(t, cfg), errors.New("refused")
		err := store.Write(t.Context(), func(tx *storage.Tx) error {
			return errors.Join(tx.Enqueue(t.Context(), greeting{"undone"}), refusal)
		})
		if !errors.Is(err, refusal) {
			t.Fatal(err)
		}
		enqueue(t, store, "kept")
		expect(t, work(t, store, succeed), run{"kept", 1})
		if n := number(t, store, "SELECT COUNT(*) FROM river_job"); n != 1 {
			t.Errorf("there are %d jobs, want 1", n)
		}
	})
}

func TestAJobThatFailsOrPanicsRunsAgain(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		store := storagetest.OpenMigrated(t, cfg)
		runs := work(t, store, func(attempt storage.Attempt) error {
			if attempt.Number == 1 {
				panic("first try")
			}
			return nil
		})
		enqueue(t, store, "a")
		expect(t, runs, run{"a", 1})
		expect(t, runs, run{"a", 2})
	})
}

func TestOnlyANodeThatIsAloneResumesInterruptedJobs(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		store := storagetest.OpenMigrated(t, cfg)
		enqueue(t, store, "interrupted")
		must(t, exec(t, store, "UPDATE river_job SET state = 'running', attempt = 1, attempted_at = created_at"))
		release := make(chan struct{})
		defer close(release)
		expect(t, work(t, store, func(storage.Attempt) error { <-release; return nil }), run{"interrupted", 2})

		work(t, storagetest.OpenMigrated(t, cfg), succeed)
		if n := number(t, store, "SELECT COUNT(*) FROM river_job WHERE state = 'running' AND attempt = 2"); n != 1 {
			t.Error("the second node took a job that the first is running")
		}
	})
}
