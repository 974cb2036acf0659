package storage_test

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	osexec "os/exec"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

const crashStatus = 3

// TestMain lets the test binary stand in for a server, so that a job can really end its process.
func TestMain(m *testing.M) {
	if dir := os.Getenv("LINGXI_TEST_NODE_DIR"); dir != "" {
		if err := runNode(storage.Config{Dir: dir, DatabaseURL: os.Getenv("LINGXI_TEST_NODE_DATABASE")}); err != nil {
			fmt.Println(err)
			os.Exit(1)
		}
		return
	}
	os.Exit(m.Run())
}

// runNode works until the job called "poison" is given up. That job ends the process. Any other lasts for as long as
// it shares the ordinary lane with the poison, as a long job would that had the bad luck to start beside it.
func runNode(cfg storage.Config) error {
	ctx, finish := context.WithTimeout(context.Background(), storagetest.Patience)
	defer finish()
	store, err := storage.Open(ctx, cfg)
	if err != nil {
		return err
	}
	queue := store.NewQueue(slog.New(slog.DiscardHandler))
	storage.Handle(queue, func(ctx context.Context, job greeting, attempt storage.Attempt) error {
		if job.Name == "poison" {
			os.Exit(crashStatus)
		}
		if attempt.Number <= 2 {
			<-ctx.Done()
		}
		return ctx.Err()
	})
	storage.OnCrashes(queue, func(_ context.Context, job greeting) error {
		fmt.Println("gave up", job.Name)
		finish()
		return nil
	})
	if err := queue.Start(ctx); err != nil {
		return err
	}
	<-ctx.Done()
	return queue.Stop(context.Background())
}

// startNode runs a server until it ends, and reports what it printed and whether it crashed.
func startNode(t *testing.T, cfg storage.Config) (printed string, crashed bool) {
	t.Helper()
	cmd := osexec.Command(os.Args[0])
	cmd.Env = []string{"LINGXI_TEST_NODE_DIR=" + cfg.Dir, "LINGXI_TEST_NODE_DATABASE=" + cfg.DatabaseURL}
	output, _ := cmd.CombinedOutput()
	return string(output), cmd.ProcessState.ExitCode() == crashStatus
}

func TestAJobThatKillsTheServerIsGivenUpAndItsBystandersAreNot(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		store := storagetest.OpenMigrated(t, cfg)
		for _, name := range []string{"before", "poison", "after"} {
			enqueue(t, store, name)
		}
		for crashes := 0; ; crashes++ {
			printed, crashed := startNode(t, cfg)
			if !crashed && printed == "gave up poison\n" {
				break
			}
			if !crashed || crashes == 10 {
				t.Fatalf("after %d crashes it printed %q", crashes, printed)
			}
		}
		var failed []storage.FailedJob
		must(t, store.Read(t.Context(), func(tx *storage.Tx) (err error) {
			failed, err = tx.FailedJobs(t.Context(), 10)
			return err
		}))
		if len(failed) != 1 || !failed[0].RetryAt.IsZero() || !strings.Contains(failed[0].Failure, "given up") {
			t.Fatalf("the failed jobs are %+v", failed)
		}

		must(t, store.Write(t.Context(), func(tx *storage.Tx) error {
			_, err := tx.RetryJob(t.Context(), failed[0].ID)
			return err
		}))
		work(t, store, succeed)
		storagetest.Await(t, "the bystanders, and the admin's retry", func() bool {
			return number(t, store, "SELECT COUNT(*) FROM river_job WHERE state = 'completed'") == 3
		})
	})
}

func TestALivingNodeTakesOverFromADeadOneAndKeepsItsOwnJob(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		store := storagetest.OpenMigrated(t, cfg)
		runs := make(chan run, 10)
		release := make(chan struct{})
		defer close(release)
		queue := store.NewQueue(slog.New(slog.DiscardHandler))
		queue.BeatEvery(20 * time.Millisecond)
		storage.Handle(queue, func(_ context.Context, job greeting, attempt storage.Attempt) error {
			runs <- run{job.Name, attempt.Number}
			<-release
			return nil
		})
		must(t, queue.Start(t.Context()))
		t.Cleanup(func() { must(t, queue.Stop(context.Background())) })
		enqueue(t, store, "own")
		expect(t, runs, run{"own", 1})

		must(t, store.Write(t.Context(), func(tx *storage.Tx) error {
			if err := tx.Enqueue(t.Context(), greeting{"orphan"}); err != nil {
				return err
			}
			_, err := tx.ExecContext(t.Context(), `INSERT INTO nodes (id, beats) VALUES ('dead', 7);
				UPDATE river_job SET state = 'running', attempt = 1, attempted_at = created_at WHERE id = 2`)
			return err
		}))
		expect(t, runs, run{"orphan", 2})
		if n := number(t, store, "SELECT COUNT(*) FROM river_job WHERE id = 1 AND attempt = 1 AND state = 'running'"); n != 1 {
			t.Error("the living node's job was taken from it")
		}
	})
}
