package main

import (
	"context"
	"database/sql"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func machineOn(t *testing.T, cfg storage.Config, env ...string) *machine {
	return newMachine(t, append(env, "LINGXI_DATA="+cfg.Dir, "LINGXI_DATABASE_URL="+cfg.DatabaseURL, "LINGXI_BLOB_URL="+cfg.BlobURL)...)
}

// machineInUse returns a machine whose studio has P-1 waiting for approval, and its admin's token.
func machineInUse(t *testing.T, cfg storage.Config, env ...string) (m *machine, token string) {
	studio := backendtest.Open(t, cfg, backend.Config{})
	studio.ProjectAt("醒狮", flow.Approval)
	must(t, studio.Store.Close())
	m = machineOn(t, cfg, env...)
	return m, m.run("token", "create", studio.Admin.Name)
}

// fails returns all that a command printed, which must end with status 1.
func (m *machine) fails(args ...string) string {
	m.t.Helper()
	out, complaints, status := m.try("", args...)
	if status != 1 {
		m.t.Errorf("lingxi %s: status %d: %s%s", args, status, out, complaints)
	}
	return out + complaints
}

// carriesOn checks that a server has the studio of machineInUse, with its pictures, and numbers what is new after it.
func carriesOn(t *testing.T, m *machine, token string) {
	t.Helper()
	server := m.start("serve")
	defer server.stop()
	expect(t, callAPI(t, server, token, "get_product_project_status", `{"project": "P-1"}`).Body, "醒狮", `"stage":"approval"`)
	expect(t, callAPI(t, server, token, "create_product_project", `{"title": "年兽"}`).Body, `"id":"P-2"`)
	header := http.Header{"Authorization": {"Bearer " + token}}
	picture := webtest.NewClient(t).Send(http.MethodGet, server.url+"/files/A-1/original", header, nil)
	if !strings.HasPrefix(picture.Body, "\x89PNG") {
		t.Errorf("the picture is %d %.80q", picture.Status, picture.Body)
	}
	expect(t, m.run("doctor", "--deep"), "ok    every row", "ok    every file", "ok    every project")
}

func TestABackupOfARunningServerBringsTheStudioBack(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		m, token := machineInUse(t, cfg, "LINGXI_BACKUP_DIR=daily")
		server := m.start("serve")
		daily := filepath.Join(m.dir, server.await(`backed up.* path=(\S+)`))
		expect(t, m.run("backup", "studio.zip"), "Wrote studio.zip")
		expect(t, m.fails("backup", "studio.zip"), "exists already")
		expect(t, callAPI(t, server, token, "create_product_project", `{"title": "后来的"}`).Body, `"id":"P-2"`)
		expect(t, m.fails("restore", "studio.zip", "--replace"), "stop it first")
		server.stop()

		expect(t, m.fails("restore", "studio.zip"), "add --replace")
		expect(t, m.run("restore", "studio.zip", "--replace"), "Restored", "is kept in")
		carriesOn(t, m, token)

		elsewhere := newMachine(t)
		elsewhere.start("serve").stop() // A studio that was only started holds nothing to protect.
		elsewhere.run("restore", daily)
		carriesOn(t, elsewhere, token)
	})
}

func TestAStudioMovesToPostgreSQLAndS3(t *testing.T) {
	t.Parallel()
	to := storage.Config{Dir: t.TempDir(), DatabaseURL: storagetest.Postgres(t), BlobURL: storagetest.S3(t)}
	m, token := machineInUse(t, storage.Config{Dir: t.TempDir()})
	args := []string{"move", "--database", to.DatabaseURL, "--files", to.BlobURL}

	server := m.start("serve")
	expect(t, m.fails(args...), "stop it first")
	server.stop()
	expect(t, m.fails("move", "--database", to.DatabaseURL, "--files", strings.Replace(to.BlobURL, "secret", "wrong", 1)), "--files")
	out := m.run(args...)
	if expect(t, out, "1  projects", "the counts match", "set LINGXI_DATABASE_URL", "set LINGXI_BLOB_URL"); strings.Contains(out, "secret") {
		t.Errorf("it printed a secret:\n%s", out)
	}
	expect(t, m.fails(args...), "holds data")

	moved := machineOn(t, to)
	moved.run("backup", "studio.zip")
	carriesOn(t, moved, token)
	carriesOn(t, m, token)

	back := newMachine(t)
	back.run("restore", filepath.Join(moved.dir, "studio.zip"))
	carriesOn(t, back, token)
}

func TestAServerWhoseFilesHaveGoneIsNotReady(t *testing.T) {
	t.Parallel()
	cfg := storage.Config{Dir: t.TempDir()}
	m, _ := machineInUse(t, cfg)
	must(t, os.RemoveAll(filepath.Join(cfg.Dir, "blobs")))
	got := webtest.NewClient(t).Open(m.start("serve").url + "/readyz")
	if got.Status != http.StatusServiceUnavailable || !strings.Contains(got.Body, "files are missing") {
		t.Errorf("got %d %q", got.Status, got.Body)
	}
}

func TestTheAdminIsToldThatNoCopyLeavesTheDisk(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), storagetest.Patience)
	defer cancel()
	tenant, m := newTenant(t)
	admin := tenant.AddAccount(emulator.Account{OpenID: "ou_admin", Name: "主理人"})
	m.run("user", "add", admin.Name, "--role", "admin", "--feishu", admin.OpenID)
	server := m.start("serve")
	told, err := admin.Direct().Next(ctx)
	must(t, err)
	expect(t, told.Text, "同一块磁盘", "LINGXI_BACKUP_DIR")
	expect(t, server.await(`backed up.* path=(\S+)`), filepath.Join("storage", "data", "snapshots"))
	out, _, _ := m.try("", "doctor")
	expect(t, out, "note  backups: no copy leaves this disk")
}

func TestTheDeepDoctorFindsWhatWasDamaged(t *testing.T) {
	t.Parallel()
	cfg := storage.Config{Dir: t.TempDir()}
	m, _ := machineInUse(t, cfg)
	files, _ := filepath.Glob(filepath.Join(cfg.Dir, "blobs", "??", "*"))
	must(t, os.Remove(files[0]))
	must(t, os.WriteFile(files[1], []byte("rot"), 0o600))
	database, err := sql.Open("sqlite3", filepath.Join(cfg.Dir, "lingxi.db"))
	must(t, err)
	_, err = database.Exec("UPDATE projects SET stage = 'approved'; UPDATE concepts SET asset_id = 99")
	must(t, errors.Join(err, database.Close()))

	expect(t, m.fails("doctor"), "FAIL  files: 1 found", filepath.Base(files[0]))
	expect(t, m.fails("doctor", "--deep"), "4 of the checks failed", "of concepts refers to a missing row of assets",
		filepath.Base(files[0]), filepath.Base(files[1]), "picture.png", `P-1 醒狮: it is at "approved"`)
	expect(t, m.fails("backup", "studio.zip"), "Wrote studio.zip", "2 of the studio's files")
}
