// Package backendtest gives tests a real backend on a real store, with one person in each role.
package backendtest

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/png"
	"log/slog"
	"sync/atomic"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// Studio is a backend with people in it. Each is named by role, and has the Feishu open_id "ou_" and that role.
// Owner is a plain member who owns the projects that [Studio.ProjectAt] makes.
type Studio struct {
	*backend.Backend

	Store *storage.Store

	Owner, Member, Designer, Modeler, Buyer, Approver, Manager, Admin action.Actor

	t        testing.TB
	skipped  atomic.Int64
	pictures atomic.Uint32
}

// Each runs test on a new studio on SQLite, and on another on PostgreSQL.
func Each(t *testing.T, test func(*testing.T, *Studio)) {
	t.Helper()
	EachWith(t, backend.Config{}, test)
}

// EachWith is [Each] for studios with settings of their own.
func EachWith(t *testing.T, cfg backend.Config, test func(*testing.T, *Studio)) {
	t.Helper()
	storagetest.Each(t, func(t *testing.T, where storage.Config) { test(t, Open(t, where, cfg)) })
}

// New returns a studio on SQLite.
func New(t testing.TB, cfg backend.Config) *Studio {
	t.Helper()
	return Open(t, storage.Config{Dir: t.TempDir()}, cfg)
}

// Open returns a studio on an empty store. Unless cfg sets them, its zone is UTC+8, and its clock
// runs from 10:00 on Monday 4 January 2027, outside the quiet hours.
func Open(t testing.TB, where storage.Config, cfg backend.Config) *Studio {
	t.Helper()
	s := &Studio{Store: storagetest.OpenMigrated(t, where), t: t}
	cfg.Internet = internet{}
	if cfg.PublicURL == "" {
		cfg.PublicURL = "http://lingxi.test"
	}
	if cfg.Zone == nil {
		cfg.Zone = time.FixedZone("UTC+8", 8*60*60)
	}
	if cfg.Now == nil {
		s.Skip(time.Until(time.Date(2027, 1, 4, 10, 0, 0, 0, cfg.Zone)))
		cfg.Now = func() time.Time { return time.Now().Add(time.Duration(s.skipped.Load())) }
	}
	var err error
	if s.Backend, err = backend.New(t.Context(), s.Store, cfg); err != nil {
		t.Fatal(err)
	}
	s.Owner = s.Hire("负责人", "ou_owner")
	hire := func(role action.Role) action.Actor { return s.Hire(role.Label(), "ou_"+string(role), role) }
	s.Member = hire(action.Member)
	s.Designer = hire(action.Designer)
	s.Modeler = hire(action.Modeler)
	s.Buyer = hire(action.Buyer)
	s.Approver = hire(action.Approver)
	s.Manager = hire(action.Manager)
	s.Admin = hire(action.Admin)
	return s
}

// Skip moves the studio's clock on.
func (s *Studio) Skip(d time.Duration) { s.skipped.Add(int64(d)) }

// Exec stores what no action would, such as what an earlier release let in.
func (s *Studio) Exec(query string, args ...any) {
	s.t.Helper()
	err := s.Store.Write(s.t.Context(), func(tx *storage.Tx) error {
		_, err := tx.ExecContext(s.t.Context(), query, args...)
		return err
	})
	if err != nil {
		s.t.Fatal(err)
	}
}

// Hire adds a person.
func (s *Studio) Hire(name, openID string, roles ...action.Role) action.Actor {
	s.t.Helper()
	return Do(s, action.System(), team.AddUser, team.AddUserInput{Name: name, FeishuOpenID: openID, Roles: roles}).Actor()
}

// Work runs the store's jobs until the test ends, with the handlers that serve adds.
func (s *Studio) Work(serve func(*storage.Queue)) {
	s.t.Helper()
	queue := s.Store.NewQueue(slog.New(slog.NewTextHandler(s.t.Output(), nil)))
	serve(queue)
	if err := queue.Start(s.t.Context()); err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() {
		ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
		defer cancel()
		if err := queue.Stop(ctx); err != nil {
			s.t.Error(err)
		}
	})
}

// PNG returns a small picture, a different one on each call.
func (s *Studio) PNG() []byte {
	s.t.Helper()
	n := s.pictures.Add(1)
	canvas := image.NewPaletted(image.Rect(0, 0, 48, 32), color.Palette{color.RGBA{R: byte(n), G: byte(n >> 8), B: 160, A: 255}})
	var file bytes.Buffer
	if err := png.Encode(&file, canvas); err != nil {
		s.t.Fatal(err)
	}
	return file.Bytes()
}

// Picture uploads a new picture as the actor.
func (s *Studio) Picture(actor action.Actor) asset.Asset {
	s.t.Helper()
	reply, err := s.Files.Upload(s.t.Context(), action.Request{Actor: actor}, "picture.png", bytes.NewReader(s.PNG()))
	if err != nil {
		s.t.Fatal(err)
	}
	return reply.Result
}
