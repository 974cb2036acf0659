package orchestrator

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/remote"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/secret"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/spec"
)

// Server is where Work finds its work.
type Server struct {
	URL, Token string
	// Trust holds the ids, such as U-3, of the people besides the token's owner whose words may reach the worker.
	Trust []string
	// Poll is how often to look for work, and for a cancellation. The default is 10 seconds.
	Poll time.Duration
	// Heartbeat is how often to say that long work is still going on. The default is 10 minutes.
	Heartbeat time.Duration
}

// agent remembers nothing that matters. Each pass compares the server with the workspace and does what is missing,
// which is also how it recovers from its own restart, the server's, and a reply that was lost.
type agent struct {
	Config
	server Server
	client *remote.Client
	role   spec.Worker
	keeper *secret.Keeper
	// dir holds what belongs to the agent and to no one run.
	dir string
	// id is the same after a restart, and differs for another workspace, worker or token.
	id string
	// passedOver holds the ids of the steps that the log has already named.
	passedOver map[string]bool
}

// Work claims ideas and plan steps, one at a time, until ctx ends or the server refuses the token.
func Work(ctx context.Context, c Config, workerFile string, server Server) (err error) {
	c.Secrets = append([]string{server.Token}, c.Secrets...)
	server.Poll, server.Heartbeat = cmp.Or(server.Poll, 10*time.Second), cmp.Or(server.Heartbeat, 10*time.Minute)
	a := &agent{Config: c, server: server, passedOver: map[string]bool{}}
	if a.client, err = remote.New(server.URL, server.Token); err != nil {
		return err
	}
	if a.role, err = spec.ReadWorker(workerFile); err != nil {
		return err
	}
	trial, err := newRun(c, a.role, spec.Task{})
	if err != nil {
		return err
	}
	a.keeper, a.dir = trial.keeper, filepath.Join(c.Workspace, ".agent-"+digest(a.role.ID))
	if err := os.MkdirAll(a.dir, 0o700); err != nil {
		return err
	}
	lock, err := hold(filepath.Join(a.dir, "lock"))
	if err != nil {
		return fmt.Errorf("worker %s in %s: %w", a.role.ID, c.Workspace, err)
	}
	defer lock.Close()
	if err := a.identify(); err != nil {
		return err
	}
	c.Log.Info("waiting for work", "server", server.URL, "agent", a.id, "trust", server.Trust)
	return a.serve(ctx)
}

func (a *agent) identify() error {
	var salt string
	path := filepath.Join(a.dir, "salt.json")
	err := readJSON(path, &salt)
	if errors.Is(err, fs.ErrNotExist) {
		salt = rand.Text()
		err = writeJSON(path, salt)
	}
	a.id = fmt.Sprintf("%.40s-%s", a.role.ID, digest(salt, a.server.Token))
	return err
}

func (a *agent) serve(ctx context.Context) error {
	var listening sync.WaitGroup
	defer listening.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	news := make(chan struct{}, 1)
	listening.Go(func() { a.listen(ctx, news) })

	for lastTrouble := ""; ; {
		trouble := ""
		switch err := a.pass(ctx); {
		case ctx.Err() != nil:
			return nil
		case remote.Status(err) == http.StatusUnauthorized:
			return fmt.Errorf("%s does not accept LINGXI_TOKEN; check that it is this server's, and has not been revoked", a.server.URL)
		case err != nil:
			trouble = a.keeper.Hide(err.Error())
		}
		if trouble != "" && trouble != lastTrouble {
			a.Log.Warn("will try again", "cause", trouble)
		}
		lastTrouble = trouble
		select {
		case <-ctx.Done():
		case <-news:
		case <-time.After(a.server.Poll):
		}
	}
}

func (a *agent) pass(ctx context.Context) error {
	// While a program is missing, as during its upgrade, work is left for other agents.
	if _, err := newRun(a.Config, a.role, spec.Task{}); err != nil {
		return err
	}
	return errors.Join(a.workOnIdeas(ctx), a.workOnSteps(ctx))
}

// listen only shortens the wait. Polling finds whatever a broken stream misses.
func (a *agent) listen(ctx context.Context, news chan<- struct{}) {
	for again := true; again; again = pause(ctx, a.server.Poll) {
		_ = a.client.Listen(ctx, func() {
			select {
			case news <- struct{}{}:
			default:
			}
		})
	}
}

// digest is a short name for some texts, fit for a path.
func digest(texts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", texts))
	return fmt.Sprintf("%x", sum[:6])
}
