package storage

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
)

// Blobs stores files under the SHA-256 of their content, so equal files are kept once and none ever changes.
type Blobs struct{ dir string }

func openBlobs(dataDir, address string) (*Blobs, error) {
	dir := filepath.Join(dataDir, "blobs")
	if address != "" {
		u, err := url.Parse(address)
		if err != nil || u.Scheme != "file" || u.Host != "" || u.Path == "" {
			return nil, errors.New("LINGXI_BLOB_URL must look like file:///srv/lingxi/blobs; leave it empty to use the data folder")
		}
		dir = filepath.FromSlash(u.Path)
	}
	if err := os.MkdirAll(filepath.Join(dir, "drafts"), 0o700); err != nil {
		return nil, fmt.Errorf("cannot create the folder for files: %w", err)
	}
	return &Blobs{dir: dir}, nil
}

// Draft is a file that has been received but not yet kept, so that it can be inspected and refused.
type Draft struct {
	// Hash is the hex SHA-256 of the content.
	Hash string
	// Size is the content's length in bytes.
	Size int64

	blobs *Blobs
	file  *os.File
}

// Receive streams r into a draft. The caller must Close it.
func (b *Blobs) Receive(r io.Reader) (*Draft, error) {
	file, err := os.CreateTemp(filepath.Join(b.dir, "drafts"), "")
	if err != nil {
		return nil, err
	}
	draft, sum := &Draft{blobs: b, file: file}, sha256.New()
	if draft.Size, err = io.Copy(io.MultiWriter(file, sum), r); err != nil {
		draft.Close()
		return nil, err
	}
	draft.Hash = hex.EncodeToString(sum.Sum(nil))
	return draft, nil
}

// Content returns a reader positioned at the start of the draft.
func (d *Draft) Content() io.ReadSeeker { return io.NewSectionReader(d.file, 0, d.Size) }

// Keep stores the draft under its hash. Once it returns, the file survives a power cut.
func (d *Draft) Keep(_ context.Context) error {
	path := d.blobs.path(d.Hash)
	if err := errors.Join(d.file.Sync(), os.MkdirAll(filepath.Dir(path), 0o700)); err != nil {
		return err
	}
	if err := os.Rename(d.file.Name(), path); err != nil {
		return err
	}
	return errors.Join(syncDir(filepath.Dir(path)), syncDir(d.blobs.dir))
}

// Close discards the draft unless it was kept.
func (d *Draft) Close() {
	_ = d.file.Close()
	_ = os.Remove(d.file.Name())
}

// Put stores the content of r and returns its hash.
func (b *Blobs) Put(ctx context.Context, r io.Reader) (string, error) {
	draft, err := b.Receive(r)
	if err != nil {
		return "", err
	}
	defer draft.Close()
	return draft.Hash, draft.Keep(ctx)
}

// Open returns the file with the given hash.
func (b *Blobs) Open(_ context.Context, hash string) (io.ReadSeekCloser, error) {
	if sum, err := hex.DecodeString(hash); err != nil || len(sum) != sha256.Size {
		return nil, fmt.Errorf("%q is not a content hash", hash)
	}
	return os.Open(b.path(hash))
}

func (b *Blobs) path(hash string) string { return filepath.Join(b.dir, hash[:2], hash) }

func syncDir(path string) error {
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}
