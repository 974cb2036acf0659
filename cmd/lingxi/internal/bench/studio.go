package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/script"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// reader names the person whose token makes every request. They own a share of the projects, and see them all.
const reader = "负责人0"

// studio fills a store through the actions, in this process.
type studio struct {
	*backend.Backend

	projects int
	// usual is the size of the usual studio. The projects beyond it are all closed, as those of past years would be.
	usual    int
	owners   []owner
	approver action.Actor
}

// owner is someone who owns projects, with two pictures to use as their concepts.
type owner struct {
	action.Actor

	concepts []string
}

// buildStudios builds the costly ones side by side, before anything is measured.
func (b *bench) buildStudios(ctx context.Context, chosen []string) error {
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return b.keepStudio(ctx, b.projects) })
	if slices.Contains(chosen, "scale") {
		group.Go(func() error { return b.keepStudio(ctx, 10*b.projects) })
	}
	if b.postgres != nil {
		group.Go(func() error { return b.buildStudio(ctx, b.postgres.Config, b.projects) })
	}
	return group.Wait()
}

func (b *bench) folder(projects int) string {
	return filepath.Join(b.studios, fmt.Sprint("studio-", projects))
}

// keepStudio builds a studio on SQLite, unless there is one of that size.
func (b *bench) keepStudio(ctx context.Context, projects int) error {
	if _, err := os.Stat(b.folder(projects)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	unfinished := b.folder(projects) + ".new"
	if err := os.RemoveAll(unfinished); err != nil {
		return err
	}
	if err := b.buildStudio(ctx, storage.Config{Dir: unfinished}, projects); err != nil {
		return err
	}
	return os.Rename(unfinished, b.folder(projects))
}

// serveCopy starts a server on a copy of the studio of the given size.
func (b *bench) serveCopy(ctx context.Context, projects int) (*site, error) {
	if err := b.keepStudio(ctx, projects); err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(b.scratch, "data")
	if err != nil {
		return nil, err
	}
	if err := os.CopyFS(dir, os.DirFS(b.folder(projects))); err != nil {
		return nil, err
	}
	syscall.Sync() // Or the server's first commits would wait for the copy to be written out.
	s, err := b.serve(ctx, storage.Config{Dir: dir}, 1)
	if err == nil {
		awaitSnapshot(dir)
	}
	return s, err
}

// awaitSnapshot lets a new server write the day's snapshot, which would otherwise be measured with the first row.
func awaitSnapshot(dir string) {
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(100 * time.Millisecond) {
		if written, _ := filepath.Glob(filepath.Join(dir, storage.SnapshotFolder, "*.zip")); len(written) > 0 { // The pattern is sound.
			return
		}
	}
}

func (b *bench) buildStudio(ctx context.Context, where storage.Config, projects int) (err error) {
	log.Printf("building a studio of %d projects and %d inspirations", projects, projects*inspirationsPerProject)
	store, err := storage.Open(ctx, where)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	s := &studio{projects: projects, usual: b.projects}
	if s.Backend, err = backend.New(ctx, store, backend.Config{PublicURL: "http://127.0.0.1"}); err != nil {
		return err
	}
	if err := s.hire(ctx); err != nil {
		return err
	}
	if err := inParallel(ctx, projects*inspirationsPerProject, s.addInspiration); err != nil {
		return err
	}
	if err := inParallel(ctx, projects, s.addProject); err != nil {
		return err
	}
	return s.finishJobs(ctx, store)
}

func (s *studio) hire(ctx context.Context) error {
	system := script.New(ctx, s.Backend)
	add := func(name string, roles ...action.Role) action.Actor {
		return script.Do(system, team.AddUser, team.AddUserInput{Name: name, Roles: roles}).Actor()
	}
	for _, role := range []action.Role{action.Admin, action.Designer, action.Modeler, action.Buyer} {
		add(role.Label(), role)
	}
	s.approver = add(action.Approver.Label(), action.Approver)
	s.owners = []owner{{Actor: add(reader, action.Manager)}}
	for i := 1; i < 7; i++ {
		s.owners = append(s.owners, owner{Actor: add(fmt.Sprint("负责人", i))})
	}
	script.Do(system, team.UpdateSettings, team.UpdateSettingsInput{QuietFrom: new(0), QuietUntil: new(0)})
	for i, o := range s.owners {
		own := system.As(o.Actor)
		s.owners[i].concepts = []string{own.Upload("picture.png", swatch(-2*i-1)), own.Upload("picture.png", swatch(-2*i-2))}
	}
	return system.Err()
}

// finishJobs runs the jobs that the actions left, so that no server has to while it is measured.
func (s *studio) finishJobs(ctx context.Context, store *storage.Store) (err error) {
	queue := store.NewQueue(slog.Default())
	s.Serve(queue, nil)
	defer func() { err = errors.Join(err, queue.Stop(ctx)) }()
	if err := queue.Start(ctx); err != nil {
		return err
	}
	for ; ; time.Sleep(200 * time.Millisecond) {
		counts, err := store.CountJobs(ctx)
		if err != nil || !slices.ContainsFunc(counts, func(c storage.JobCount) bool { return c.State == "available" || c.State == "running" }) {
			return err
		}
	}
}
