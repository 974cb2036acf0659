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
	"slices"
	"time"
)

// Blobs stores files under the SHA-256 of their content, so equal files are kept once and none ever changes.
type Blobs struct {
	shelf shelf
	// tempDir is a local folder, also when the shelf is across the network.
	tempDir string
}

// shelf is where kept files lie: a folder or a bucket.
type shelf interface {
	put(ctx context.Context, temp *TempFile) error
	// open fails with [io/fs.ErrNotExist] when there is no such file.
	open(ctx context.Context, hash string) (io.ReadSeekCloser, error)
	// hashes lists the files, in order.
	hashes(ctx context.Context) ([]string, error)
}

func openBlobs(dataDir, address string) (*Blobs, error) {
	dir := filepath.Join(dataDir, blobFolder)
	b := &Blobs{shelf: folder(dir)}
	switch u, err := url.Parse(address); { // Its error would quote the secret.
	case address == "":
	case err == nil && u.Scheme == "file" && u.Host == "" && u.Path != "":
		dir = filepath.FromSlash(u.Path)
		b.shelf = folder(dir)
	case err == nil && u.Scheme == "s3":
		if b.shelf, err = openBucket(u); err != nil {
			return nil, err
		}
	default:
		return nil, errors.New("LINGXI_BLOB_URL must look like file:///srv/lingxi/blobs or " + bucketURL +
			", with any / # ? or % in the keys percent-encoded; leave it empty to use the data folder")
	}
	b.tempDir = filepath.Join(dir, "drafts")
	if err := os.MkdirAll(b.tempDir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot create the folder for files: %w", err)
	}
	b.dropStaleTempFiles()
	return b, nil
}

// dropStaleTempFiles frees the space that killed processes left. A recent temporary file may be a living one's.
func (b *Blobs) dropStaleTempFiles() {
	temps, _ := os.ReadDir(b.tempDir)
	for _, temp := range temps {
		if info, err := temp.Info(); err == nil && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.Remove(filepath.Join(b.tempDir, temp.Name()))
		}
	}
}

// TempFile is a file that has been received but not yet kept, so that it can be inspected and refused.
type TempFile struct {
	// Hash is the hex SHA-256 of the content.
	Hash string
	// Size is the content's length in bytes.
	Size int64

	blobs *Blobs
	file  *os.File
}

// Receive streams r into a temporary file. The caller must Close it.
func (b *Blobs) Receive(r io.Reader) (*TempFile, error) {
	file, err := os.CreateTemp(b.tempDir, "")
	if err != nil {
		return nil, explainFull(err)
	}
	temp, sum := &TempFile{blobs: b, file: file}, sha256.New()
	if temp.Size, err = io.Copy(io.MultiWriter(file, sum), r); err != nil {
		temp.Close()
		return nil, explainFull(err)
	}
	temp.Hash = hex.EncodeToString(sum.Sum(nil))
	return temp, nil
}

// Content returns a reader positioned at the start of the temporary file.
func (t *TempFile) Content() *io.SectionReader { return io.NewSectionReader(t.file, 0, t.Size) }

// Keep stores the temporary file under its hash. Once it returns, the file survives a power cut.
func (t *TempFile) Keep(ctx context.Context) error { return explainFull(t.blobs.shelf.put(ctx, t)) }

// Close discards the temporary file unless it was kept.
func (t *TempFile) Close() {
	_ = t.file.Close()
	_ = os.Remove(t.file.Name())
}

// Put stores the content of r and returns its hash.
func (b *Blobs) Put(ctx context.Context, r io.Reader) (string, error) {
	temp, err := b.Receive(r)
	if err != nil {
		return "", err
	}
	defer temp.Close()
	return temp.Hash, temp.Keep(ctx)
}

// AddAll stores files, over any damaged copy, and then checks that the shelf lists each one.
func (b *Blobs) AddAll(ctx context.Context, hashes []string, open func(hash string) (io.ReadCloser, error)) error {
	for _, hash := range hashes {
		file, err := open(hash)
		if err != nil {
			return err
		}
		_, err = b.Put(ctx, file)
		if err := errors.Join(err, file.Close(), ctx.Err()); err != nil {
			return fmt.Errorf("file %s: %w", hash, err)
		}
	}
	stored, err := b.shelf.hashes(ctx)
	if err != nil {
		return err
	}
	for _, hash := range hashes {
		if _, ok := slices.BinarySearch(stored, hash); !ok {
			return fmt.Errorf("file %s was stored, but is not there; check LINGXI_BLOB_URL, and try again", hash)
		}
	}
	return nil
}

// Open returns the file with the given hash, which can be read until ctx ends.
func (b *Blobs) Open(ctx context.Context, hash string) (io.ReadSeekCloser, error) {
	if !isHash(hash) {
		return nil, fmt.Errorf("%q is not a content hash", hash)
	}
	return b.shelf.open(ctx, hash)
}

func isHash(name string) bool {
	sum, err := hex.DecodeString(name)
	return err == nil && len(sum) == sha256.Size
}
