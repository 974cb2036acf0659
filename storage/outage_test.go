package storage_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/backup"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func TestAFullDatabaseSaysSoAndRecovers(t *testing.T) {
	store := storagetest.Open(t, storage.Config{Dir: t.TempDir()})
	write := func() error {
		return store.Write(t.Context(), func(tx *storage.Tx) error {
			if _, err := tx.ExecContext(t.Context(), addUser, "small"); err != nil {
				return err
			}
			return tx.Attempt(t.Context(), func() error { // SQLite undoes the whole transaction here, savepoint and all.
				_, err := tx.ExecContext(t.Context(), addUser, strings.Repeat("large", 1<<16))
				return err
			})
		})
	}
	must(t, exec(t, store, fmt.Sprint("PRAGMA max_page_count = ", number(t, store, "PRAGMA page_count"))))
	if err := write(); !errors.Is(err, storage.ErrFull) {
		t.Errorf("got %v, want a full disk", err)
	}
	must(t, exec(t, store, "PRAGMA max_page_count = 1000000"))
	must(t, write())
	if n := number(t, store, "SELECT COUNT(*) FROM users"); n != 2 {
		t.Errorf("there are %d rows, want the second write's 2", n)
	}
}

func TestANodeOutlastsARestartOfPostgreSQL(t *testing.T) {
	t.Parallel()
	direct := storage.Config{Dir: t.TempDir(), DatabaseURL: storagetest.Postgres(t)}
	first := storagetest.Open(t, direct)
	must(t, errors.Join(exec(t, first, addUser, "first"), first.Close()))
	archive, _ := backUp(t, direct)
	line, address := startRelay(t, direct.DatabaseURL)
	store := storagetest.Open(t, storage.Config{Dir: t.TempDir(), DatabaseURL: address})
	finish := make(chan struct{})
	release := sync.OnceFunc(func() { close(finish) })
	defer release()
	runs := work(t, store, func(storage.Attempt) error { <-finish; return nil })
	enqueue(t, store, "during")
	expect(t, runs, run{"during", 1})

	err := store.Write(t.Context(), func(tx *storage.Tx) error {
		line.set(false)
		_, err := tx.ExecContext(t.Context(), addUser, "lost")
		return err
	})
	for _, err := range []error{err, exec(t, store, addUser, "lost")} {
		if !errors.Is(err, storage.ErrUnreachable) {
			t.Errorf("got %v, want PostgreSQL unreachable", err)
		}
	}
	release()

	line.set(true)
	storagetest.Await(t, "the listener and the lock", func() bool { return line.carried("LISTEN") && line.carried("pg_advisory_lock_shared") })
	storagetest.Await(t, "a write", func() bool { return exec(t, store, addUser, "kept") == nil })
	storagetest.Await(t, "the node to be seen", func() bool {
		_, err := backup.Restore(t.Context(), direct, archive, false)
		return err != nil && strings.Contains(err.Error(), "stop it first")
	})
	observer := storagetest.Open(t, direct)
	enqueue(t, observer, "after")
	expect(t, runs, run{"after", 1})
	storagetest.Await(t, "both jobs to be done", func() bool {
		return number(t, observer, "SELECT COUNT(*) FROM river_job WHERE state = 'completed'") == 2
	})
}

// relay stands between a store and PostgreSQL, and can go down and come up as that would.
type relay struct {
	mu    sync.Mutex
	down  bool
	conns []net.Conn
	sent  bytes.Buffer
}

// startRelay returns a relay to a database, and the URL that leads through it.
func startRelay(t *testing.T, database string) (*relay, string) {
	address, err := url.Parse(database)
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	r, server := &relay{}, address.Host
	t.Cleanup(func() { _ = listener.Close(); r.set(false) })
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			r.carry(client, server)
		}
	}()
	query := address.Query()
	query.Set("sslmode", "disable") // The relay reads what it carries.
	address.Host, address.RawQuery = listener.Addr().String(), query.Encode()
	return r, address.String()
}

func (r *relay) carry(client net.Conn, address string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.down {
		_ = client.Close()
		return
	}
	server, err := net.Dial("tcp", address)
	if err != nil {
		_ = client.Close()
		return
	}
	r.conns = append(r.conns, client, server)
	go func() { _, _ = io.Copy(io.MultiWriter(server, r), client); _ = server.Close() }()
	go func() { _, _ = io.Copy(client, server); _ = client.Close() }()
}

// set breaks every connection, and forgets what they carried.
func (r *relay) set(up bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, conn := range r.conns {
		_ = conn.Close()
	}
	r.down, r.conns = !up, nil
	r.sent.Reset()
}

func (r *relay) Write(text []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.sent.Write(text)
}

func (r *relay) carried(text string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return bytes.Contains(r.sent.Bytes(), []byte(text))
}
