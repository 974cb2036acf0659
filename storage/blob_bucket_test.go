package storage_test

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func TestABucket(t *testing.T) {
	t.Parallel()
	address := storagetest.S3(t)
	open := func(t *testing.T, from, to string) *storage.Blobs {
		return storagetest.Open(t, storage.Config{Dir: t.TempDir(), BlobURL: strings.Replace(address, from, to, 1)}).Blobs
	}
	content := make([]byte, 3<<20)
	_, _ = rand.Read(content)
	hash, err := open(t, "", "").Put(t.Context(), bytes.NewReader(content))
	must(t, err)

	t.Run("gives another node any part of a file", func(t *testing.T) {
		file, err := open(t, "", "").Open(t.Context(), hash)
		must(t, err)
		defer file.Close()
		for _, from := range []int64{2 << 20, 0} {
			_, err = file.Seek(from, io.SeekStart)
			must(t, err)
			if read, err := io.ReadAll(file); err != nil || !bytes.Equal(read, content[from:]) {
				t.Errorf("from %d: read %d bytes, %v", from, len(read), err)
			}
		}
	})
	t.Run("keeps prefixes apart", func(t *testing.T) {
		if _, err := open(t, "/lingxi", "/lingxi/other").Open(t.Context(), hash); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("got %v, want a missing file", err)
		}
	})
	t.Run("refuses a wrong secret without repeating it", func(t *testing.T) {
		_, err := open(t, ":testsecret", ":hunter2").Put(t.Context(), strings.NewReader("abc"))
		if err == nil || !strings.Contains(err.Error(), "LINGXI_BLOB_URL") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v", err)
		}
	})
}

func TestABadBucketURLSaysWhatIsWrongAndKeepsItsSecret(t *testing.T) {
	for address, want := range map[string]string{
		"s3://127.0.0.1/lingxi":                     "lacks its keys",
		"s3://key@127.0.0.1/lingxi":                 "lacks its keys",
		"s3://key:hunter2/x@127.0.0.1/lingxi":       "percent-encoded",
		"s3://key:12/hunter2@127.0.0.1/lingxi":      "percent-encoded",
		"s3://key:hunter2@127.0.0.1":                "host or bucket",
		"s3://key:hunter2@/lingxi":                  "host or bucket",
		"s3://key:a@127.0.0.1/lingxi?hunter2=on":    "unknown option",
		"s3://key:hunter2@127.0.0.1/lingxi?tls=no!": "unknown option",
	} {
		_, err := storage.Open(t.Context(), storage.Config{Dir: t.TempDir(), BlobURL: address})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want %q", address, err, want)
		}
	}
}
