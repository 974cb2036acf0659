// Package storage keeps Lingxi's data: a SQLite or PostgreSQL database with its migrations,
// a job queue in that database, and files stored by the hash of their content.
//
// All SQL is written once, with $N parameters, and runs on both engines.
package storage

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"github.com/jackc/pgx/v5/pgxpool"
	_ "github.com/jackc/pgx/v5/stdlib" // The "pgx" driver.
	"github.com/mattn/go-sqlite3"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/riverdriver/riversqlite"
)

// These folders in the data folder hold copies of the database.
const (
	SafetyFolder   = "safety"
	SnapshotFolder = "snapshots"
)

const (
	sqliteFile = "lingxi.db"
	blobFolder = "blobs"
	lockPoll   = 20 * time.Millisecond
)

// Config says where the data lives.
type Config struct {
	// Dir is the data folder. It holds the database and the files unless the URLs name other places.
	Dir string
	// DatabaseURL is a postgres:// URL, or empty for SQLite.
	DatabaseURL string
	// BlobURL is the s3:// URL of a bucket, the file:// URL of a folder, or empty for a folder in Dir.
	BlobURL string
}

// Store is an open, migrated database and its files. It is safe for concurrent use,
// and several processes may open the same one.
type Store struct {
	// Blobs holds the files.
	Blobs *Blobs

	dir            string
	writer, reader *sql.DB
	listener       *pgxpool.Pool // Nil on SQLite.
	driver         riverdriver.Driver[*sql.Tx]
	inserter       *river.Client[*sql.Tx]
	inUse          *flock.Flock // Held while SQLite's file is open, so that a restore never swaps it.
	statements     atomic.Int64

	// turn is held by the write that is using SQLite, and guards batch. Unlike a mutex, it serves in order of arrival.
	turn  chan struct{}
	batch *batch
}

// Open opens the store, creating and migrating it as needed. It saves no copy first, as package backup's Open does.
func Open(ctx context.Context, cfg Config) (*Store, error) {
	s, err := Connect(ctx, cfg)
	if err != nil {
		return nil, err
	}
	if err := s.Migrate(ctx, nil); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Connect opens the store in whatever format it is.
func Connect(ctx context.Context, cfg Config) (*Store, error) {
	s := &Store{turn: make(chan struct{}, 1)}
	if err := s.open(ctx, cfg); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) open(ctx context.Context, cfg Config) (err error) {
	if s.dir, err = filepath.Abs(cfg.Dir); err != nil {
		return err
	}
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return fmt.Errorf("cannot create the data folder; set LINGXI_DATA to a writable one: %w", err)
	}
	if s.Blobs, err = openBlobs(s.dir, cfg.BlobURL); err != nil {
		return err
	}
	_ = s.Protect() // Some file systems keep no rights. That is for the doctor to report, and no reason to stay down.
	if err := s.openDatabase(ctx, cfg.DatabaseURL); err != nil {
		return err
	}
	s.inserter, err = river.NewClient(s.driver, &river.Config{FetchCooldown: fetchCooldown})
	return err
}

func (s *Store) openDatabase(ctx context.Context, address string) error {
	scheme, _, _ := strings.Cut(address, "://")
	switch scheme {
	case "":
		return s.openSQLite(ctx)
	case "postgres", "postgresql":
		return s.openPostgres(ctx, address)
	}
	return errors.New("LINGXI_DATABASE_URL must start with postgres://; leave it empty to use SQLite")
}

// openSQLite opens one writing connection and a pool of readers. The driver's default of
// synchronous=NORMAL could lose an acknowledged commit to a power cut, so it is FULL.
func (s *Store) openSQLite(ctx context.Context) (err error) {
	s.inUse = flock.New(filepath.Join(s.dir, "open.lock"))
	if _, err := s.inUse.TryRLockContext(ctx, lockPoll); err != nil {
		return err
	}
	if err := createPrivate(filepath.Join(s.dir, sqliteFile)); err != nil {
		return err
	}
	const shared = "_busy_timeout=15000&_foreign_keys=on&_stmt_cache_size=256"
	file := (&url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(s.dir, sqliteFile)), RawQuery: shared}).String()
	s.writer = sql.OpenDB(sqliteWriter(file + "&_journal_mode=WAL&_synchronous=FULL&_txlock=immediate"))
	s.writer.SetMaxOpenConns(1)
	if s.reader, err = sql.Open("sqlite3", file+"&_query_only=on"); err != nil {
		return err
	}
	s.reader.SetMaxOpenConns(8)
	s.reader.SetMaxIdleConns(8)
	s.driver = riversqlite.New(s.writer)
	return nil
}

// sqliteWriter connects with the settings that the driver's address cannot express.
type sqliteWriter string

func (sqliteWriter) Driver() driver.Driver { return &sqlite3.SQLiteDriver{} }

// Connect keeps the journals of savepoints in memory. A batch's would otherwise spill into a temporary file.
func (address sqliteWriter) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := address.Driver().Open(string(address))
	if err != nil {
		return nil, err
	}
	if _, err := conn.(driver.ExecerContext).ExecContext(ctx, "PRAGMA temp_store = MEMORY", nil); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return conn, nil
}

func (s *Store) openPostgres(ctx context.Context, address string) (err error) {
	if s.listener, err = pgxpool.New(ctx, address); err != nil {
		return fmt.Errorf("LINGXI_DATABASE_URL is not a valid PostgreSQL URL: %w", err)
	}
	if s.writer, err = sql.Open("pgx", address); err != nil {
		return err
	}
	s.writer.SetMaxOpenConns(16)
	s.writer.SetMaxIdleConns(16)
	s.reader = s.writer
	s.driver = riverdatabasesql.NewWithPgxListener(s.writer, s.listener)
	if err := s.writer.PingContext(ctx); err != nil {
		return fmt.Errorf("cannot reach PostgreSQL; check LINGXI_DATABASE_URL and that the server is up: %w", err)
	}
	return nil
}

// OnSQLite reports whether the database is a file in the data folder.
func (s *Store) OnSQLite() bool { return s.listener == nil }

// Dir is the data folder's full path.
func (s *Store) Dir() string { return s.dir }

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error { return s.reader.PingContext(ctx) }

// Close releases the connections. Stop the queue first.
func (s *Store) Close() error {
	if s.listener != nil {
		s.listener.Close()
	}
	var errs []error
	for _, pool := range []*sql.DB{s.reader, s.writer} {
		if pool != nil {
			errs = append(errs, pool.Close())
		}
	}
	if s.inUse != nil {
		errs = append(errs, s.inUse.Close())
	}
	return errors.Join(errs...)
}
