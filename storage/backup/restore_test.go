package backup_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/backup"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// fill gives a store all that is awkward to copy, and closes it.
func fill(t *testing.T, cfg storage.Config) {
	t.Helper()
	store := storagetest.OpenMigrated(t, cfg)
	_, err := store.Blobs.Put(t.Context(), strings.NewReader("a picture"))
	must(t, err)
	for _, name := range []string{"醒狮 🦁 \"$1\"\n<b>", "007", "gone"} {
		must(t, exec(t, store, addUser, name))
	}
	must(t, exec(t, store, "INSERT INTO signing_keys (id, secret) VALUES ('a', $1), ('b', $2)", []byte{0, 255, '1'}, []byte{}))
	for _, name := range []string{"waiting", "running", "failed", "done"} {
		enqueue(t, store, name)
	}
	must(t, store.Write(t.Context(), func(tx *storage.Tx) error {
		return tx.EnqueueAt(t.Context(), greeting{"next year"}, time.Now().AddDate(1, 0, 0))
	}))
	for _, statement := range []string{
		"DELETE FROM users WHERE name = 'gone'",
		"UPDATE users SET active = FALSE, created_at = 9223372036854775807 WHERE id = 2",
		`INSERT INTO assets (hash, name, media_type, size, width, height, large_hash, small_hash, uploader, created_at)
			VALUES ('', '', '', 1, 0, 0, '', '', '', 1)`,
		`INSERT INTO projects (title, description, stage, private, carried_in, launch, owner_id, created_at, moved_at)
			VALUES ('醒狮', '', 'concept', TRUE, FALSE, '', 1, 1, 1)`,
		`INSERT INTO concepts (project_id, number, asset_id, ai_made, model, seed, created_at)
			VALUES (1, 1, 1, TRUE, '', 0, 1), (1, 2, 1, TRUE, '', 0, 1)`,
		"UPDATE concepts SET parent_id = 2 WHERE id = 1",
		"UPDATE river_job SET state = 'running', attempt = 1 WHERE id = 2",
		"UPDATE river_job SET state = 'discarded', attempt = 10, finalized_at = created_at WHERE id = 3",
		"UPDATE river_job SET state = 'completed', attempt = 1, finalized_at = created_at WHERE id = 4",
	} {
		must(t, exec(t, store, statement))
	}
	must(t, store.Close())
}

func TestAnArchiveOfEitherEngineRestoresOnBoth(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, from storage.Config) {
		fill(t, from)
		path, saved := backUp(t, from)
		storagetest.Each(t, func(t *testing.T, to storage.Config) {
			_, err := backup.Restore(t.Context(), to, path, false)
			must(t, err)
			_, again := backUp(t, to)
			again.MadeAt, again.Sums["jobs.jsonl"] = saved.MadeAt, saved.Sums["jobs.jsonl"] // The engines differ in how finely they keep time.
			if diff := cmp.Diff(saved, again); diff != "" || saved.Jobs != 4 || len(saved.Files) != 1 {
				t.Errorf("%d jobs and %d files were saved, and came back as: %s", saved.Jobs, len(saved.Files), diff)
			}

			store := storagetest.OpenMigrated(t, to)
			must(t, exec(t, store, addUser, "new"))
			if id := number(t, store, "SELECT MAX(id) FROM users"); id != 4 {
				t.Errorf("the next person has id %d, want 4", id)
			}
			if exec(t, store, "UPDATE concepts SET parent_id = 99") == nil {
				t.Error("foreign keys are no longer checked")
			}
			var attempts sync.Map
			queue := store.NewQueue(slog.New(slog.DiscardHandler))
			storage.Handle(queue, func(_ context.Context, job greeting, attempt storage.Attempt) error {
				attempts.Store(job.Name, attempt.Number)
				return nil
			})
			must(t, queue.Start(t.Context()))
			storagetest.Await(t, "two jobs", func() bool {
				return number(t, store, "SELECT COUNT(*) FROM river_job WHERE state = 'completed'") == 2
			})
			must(t, queue.Stop(t.Context()))
			waiting, _ := attempts.Load("waiting")
			running, _ := attempts.Load("running")
			idle := number(t, store, "SELECT COUNT(*) FROM river_job WHERE state IN ('scheduled', 'discarded')")
			if waiting != 1 || running != 2 || idle != 2 {
				t.Errorf("ran attempts %v and %v, with %d jobs idle", waiting, running, idle)
			}
		})
	})
}

// altered returns a copy of an archive with one change in each entry whose name has the prefix. The zip's own sums fit.
func altered(t *testing.T, path, prefix, from, to string) string {
	t.Helper()
	original, err := zip.OpenReader(path)
	must(t, err)
	defer original.Close()
	var content bytes.Buffer
	out := zip.NewWriter(&content)
	for _, file := range original.File {
		text, err := fs.ReadFile(original, file.Name)
		must(t, err)
		if strings.HasPrefix(file.Name, prefix) {
			text = bytes.Replace(text, []byte(from), []byte(to), 1)
		}
		entry, err := out.Create(file.Name)
		must(t, err)
		_, err = entry.Write(text)
		must(t, err)
	}
	must(t, out.Close())
	return writeFile(t, content.Bytes())
}

func writeFile(t *testing.T, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "other.zip")
	must(t, os.WriteFile(path, content, 0o600))
	return path
}

func TestABadArchiveChangesNothing(t *testing.T) {
	t.Parallel()
	source := storage.Config{Dir: t.TempDir()}
	fill(t, source)
	path, _ := backUp(t, source)
	whole, err := os.ReadFile(path)
	must(t, err)
	archives := map[string]string{
		writeFile(t, whole[:len(whole)/2]):                           "cut short",
		writeFile(t, nil):                                            "no Lingxi backup",
		altered(t, path, "files/", "picture", "pitcher"):             "does not match its hash",
		altered(t, path, "tables/users", "007", "008"):               "does not match its hash",
		altered(t, path, "manifest", `"format":`, `"format":99`):     "upgrade Lingxi",
		altered(t, path, "manifest", `"name":"users"`, `"name":"x"`): "damaged",
		altered(t, path, "manifest", `"roles"`, `"rights"`):          "not as in format",
		altered(t, path, "manifest", `"jobs":4`, `"jobs":5`):         "should have 5",
	}
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		store := storagetest.OpenMigrated(t, cfg)
		must(t, errors.Join(exec(t, store, addUser, "kept"), store.Close()))
		for archive, want := range archives {
			if _, err := backup.Restore(t.Context(), cfg, archive, true); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
		if _, err := backup.Restore(t.Context(), cfg, path, false); !errors.Is(err, backup.ErrHoldsData) {
			t.Errorf("got %v, want a refusal", err)
		}
		if n := number(t, storagetest.OpenMigrated(t, cfg), "SELECT COUNT(*) FROM users WHERE name = 'kept'"); n != 1 {
			t.Error("the data has changed")
		}
	})
}

func TestARestoreReplacesARuinedDatabaseAndKeepsIt(t *testing.T) {
	cfg := storage.Config{Dir: t.TempDir()}
	fill(t, cfg)
	path, _ := backUp(t, cfg)
	ruin := bytes.Repeat([]byte("ruin"), 4096)
	must(t, os.WriteFile(filepath.Join(cfg.Dir, "lingxi.db"), ruin, 0o600))
	if _, err := backup.Restore(t.Context(), cfg, path, false); !errors.Is(err, backup.ErrHoldsData) {
		t.Errorf("got %v, want a refusal", err)
	}
	restored, err := backup.Restore(t.Context(), cfg, path, true)
	must(t, err)
	kept, _ := os.ReadFile(filepath.Join(restored.Replaced, "lingxi.db"))
	if n := number(t, storagetest.OpenMigrated(t, cfg), "SELECT COUNT(*) FROM users"); n != 2 || !bytes.Equal(kept, ruin) {
		t.Errorf("there are %d people, and %d bytes were kept", n, len(kept))
	}
}

func TestTextThatOnlySQLiteTakesDoesNotStopAMove(t *testing.T) {
	t.Parallel()
	from := storage.Config{Dir: t.TempDir()}
	store := storagetest.OpenMigrated(t, from)
	must(t, errors.Join(exec(t, store, addUser, "a\x00b\xffc"), store.Close()))
	path, _ := backUp(t, from)
	storagetest.Each(t, func(t *testing.T, to storage.Config) {
		_, err := backup.Restore(t.Context(), to, path, false)
		must(t, err)
		var name string
		must(t, storagetest.OpenMigrated(t, to).Read(t.Context(), func(tx *storage.Tx) error {
			return tx.QueryRowContext(t.Context(), "SELECT name FROM users").Scan(&name)
		}))
		want := "a\uFFFDb\uFFFDc"
		if to.DatabaseURL == "" {
			want = "a\x00b\xffc"
		}
		if name != want {
			t.Errorf("got %q, want %q", name, want)
		}
	})
}
