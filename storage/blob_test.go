package storage_test

import (
	"io"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func TestOnlyKeptFilesStayAndEqualOnesOnce(t *testing.T) {
	folder := t.TempDir()
	blobs := storagetest.Open(t, storage.Config{Dir: t.TempDir(), BlobURL: "file://" + folder}).Blobs
	const hashOfABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
	for range 2 {
		if hash, err := blobs.Put(t.Context(), strings.NewReader("abc")); hash != hashOfABC || err != nil {
			t.Fatalf("got %s, %v", hash, err)
		}
	}
	refused, err := blobs.Receive(strings.NewReader("refused"))
	must(t, err)
	refused.Close()
	if _, err := blobs.Put(t.Context(), iotest.TimeoutReader(strings.NewReader("cut short"))); err == nil {
		t.Error("a file that was cut short was taken")
	}

	if files, _ := filepath.Glob(folder + "/*/*"); len(files) != 1 {
		t.Errorf("the folder holds %v, want one file", files)
	}
	file, err := blobs.Open(t.Context(), hashOfABC)
	must(t, err)
	defer file.Close()
	if content, _ := io.ReadAll(file); string(content) != "abc" {
		t.Errorf("read %q", content)
	}
	if _, err := blobs.Open(t.Context(), "ba/../ba/"+hashOfABC); err == nil {
		t.Error("a path was taken for a hash")
	}
}
