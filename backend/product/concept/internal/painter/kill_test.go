package painter_test

import (
	"context"
	"encoding/json"
	"io"
	"log"
	"log/slog"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

const workerVariable = "LINGXI_TEST_WORKER"

// worker is what a copy of the test binary needs in order to run a studio's jobs.
type worker struct {
	Store  storage.Config
	Images imagegen.Config
	Now    time.Time
}

func TestMain(m *testing.M) {
	settings := os.Getenv(workerVariable)
	if settings == "" {
		os.Exit(m.Run())
	}
	var w worker
	if err := json.Unmarshal([]byte(settings), &w); err != nil {
		log.Fatal(err)
	}
	log.Fatal(w.run(context.Background()))
}

// run works until it is killed, or its parent has gone.
func (w worker) run(ctx context.Context) error {
	store, err := storage.Open(ctx, w.Store)
	if err != nil {
		return err
	}
	provider, err := imagegen.New(w.Images)
	if err != nil {
		return err
	}
	b, err := backend.New(ctx, store, backend.Config{Images: provider, Now: func() time.Time { return w.Now }})
	if err != nil {
		return err
	}
	queue := store.NewQueue(slog.Default())
	b.Serve(queue, nil)
	if err := queue.Start(ctx); err != nil {
		return err
	}
	_, err = io.Copy(io.Discard, os.Stdin)
	return err
}

func (s studio) startWorker(where storage.Config) (kill func()) {
	settings, _ := json.Marshal(worker{where, s.service.Config, s.Runner.Now()})
	process := exec.Command(os.Args[0])
	process.Env, process.Stderr = append(os.Environ(), workerVariable+"="+string(settings)), s.t.Output()
	if _, err := process.StdinPipe(); err != nil {
		s.t.Fatal(err)
	}
	if err := process.Start(); err != nil {
		s.t.Fatal(err)
	}
	kill = func() {
		_ = process.Process.Kill()
		_ = process.Wait()
	}
	s.t.Cleanup(kill)
	return kill
}

func TestPicturesArriveOnceWhenTheServerIsKilledMidTask(t *testing.T) {
	t.Parallel()
	// A ticket is polled again for nothing. A synchronous request that was cut off is paid for once more.
	for provider, bills := range map[string]int{"openai": 2, "seedream": 2, "dashscope": 1, "replicate": 1} {
		t.Run(provider, func(t *testing.T) {
			t.Parallel()
			storagetest.Each(t, func(t *testing.T, where storage.Config) {
				s := open(t, where, provider)
				s.service.Hold()
				task := s.ask(1)
				kill := s.startWorker(where)
				storagetest.Await(s.t, "the picture is being drawn", func() bool {
					return s.service.Polls() > 0 || bills == 2 && s.service.Requests() > 0
				})
				kill()
				s.wantTotals(0, 1, 1)

				s.service.Release()
				s.startWorker(where)
				s.wantEnd(task, product.GenerationDone, "")
				s.wantTotals(1, bills, int64(bills))
				s.wantTold(s.Designer, "出好了", 1)
			})
		})
	}
}
