// Package orchestrator has a worker try a task until a checker accepts its answer.
// Every cycle is kept on disk, so a run that is stopped at any point can go on.
package orchestrator

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/spec"
)

// Config is what every run needs.
type Config struct {
	// Workspace holds a folder for each run.
	Workspace string
	// Program is the name or path of the claude program.
	Program string
	// Environ is this process's environment, of which a worker sees only a part.
	Environ []string
	// Secrets are struck out of all that is written or reported, as are the credentials in Environ.
	Secrets []string
	// Model gives verdicts. It may be nil.
	Model *model.Client
	Log   *slog.Logger
}

// definition is the copy of a run's files, so that editing or moving them does not change a run under way.
type definition struct {
	Worker spec.Worker `json:"worker"`
	Task   spec.Task   `json:"task"`
	// HasServers says that the worker's file is still needed, for the MCP servers that are never stored.
	HasServers bool `json:"has_mcp_servers"`
}

// Create makes a pending run for Resume to carry out, and returns its id. A maxCycles of 0 leaves the limit to the files.
func Create(c Config, workerFile, taskFile string, maxCycles int) (id string, err error) {
	worker, err := spec.ReadWorker(workerFile)
	if err != nil {
		return "", err
	}
	task, err := spec.ReadTask(taskFile)
	if err != nil {
		return "", err
	}
	if maxCycles > 0 {
		task.Rules.MaxCycles = maxCycles
	}
	r, err := newRun(c, worker, task)
	if err != nil {
		return "", err
	}
	id = time.Now().Format("20060102-150405-") + strings.ToLower(rand.Text()[:6])
	if r.folder, err = createFolder(c.Workspace, id); err != nil {
		return "", err
	}
	defer r.folder.release()
	r.session = newSession(id, absolute(workerFile), absolute(taskFile), r.task)
	// The session is written last: a folder without one is no run.
	if err := writeJSON(r.folder.definition(), definition{worker, r.task, len(worker.Servers) > 0}); err != nil {
		return "", err
	}
	return id, r.save()
}

// Resume carries a run on from where it stands to its end. The error is nil only if it is completed.
func Resume(ctx context.Context, c Config, id string) (Session, error) {
	folder, err := openFolder(c.Workspace, id)
	if err != nil {
		return Session{}, err
	}
	defer folder.release()
	var session Session
	if err := readJSON(folder.session(), &session); err != nil || session.Status == completed {
		return session, err
	}
	if session.Revision != "" {
		return session, fmt.Errorf("run %s was claimed from a server; \"lingxi orchestrate work\" carries it on", id)
	}
	var d definition
	if err := readJSON(folder.definition(), &d); err != nil {
		return session, err
	}
	if d.HasServers {
		current, err := spec.ReadWorker(session.WorkerRef)
		if err != nil {
			return session, fmt.Errorf("the run needs the MCP servers in its worker file: %w", err)
		}
		d.Worker.Servers = current.Servers
	}
	r, err := newRun(c, d.Worker, d.Task)
	if err != nil {
		return session, err
	}
	r.folder, r.session = folder, session
	if err := r.carryOn(ctx); err != nil {
		return r.session, fmt.Errorf("run %s stopped, and \"lingxi orchestrate resume %[1]s\" carries it on: %w", id, err)
	}
	if r.session.Status != completed {
		return r.session, fmt.Errorf("run %s failed: %s", id, r.session.Error)
	}
	return r.session, nil
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

// encode writes JSON for people and models to read.
func encode(value any) ([]byte, error) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(value)
	return []byte(text.String()), err
}
