//go:build !race

package picture_test

import (
	"bytes"
	"compress/zlib"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/picture"
)

// The test runs itself again, since a process's peak never falls.
func TestTheCostliestPicturesAtOnceStayWithinTheMemoryCap(t *testing.T) {
	const inChild = "LINGXI_TEST_MEMORY_CHILD"
	if os.Getenv(inChild) == "" {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), inChild+"=1")
		if output, err := child.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	phonePhoto := append(jpegHeader(baseline, 12_000, 9000, 0x11, 0x11, 0x11), make([]byte, 12_000*9000/64*3*2/8)...)
	var renders sync.WaitGroup
	for name, file := range map[string][]byte{"108 megapixels of 4:4:4": phonePhoto, "40 of 16 bits": blackPNG(t, 7300, 5500)} {
		renders.Go(func() {
			if _, err := picture.Render(t.Context(), bytes.NewReader(file)); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		})
	}
	renders.Wait()
	const limit, restOfTheServer = 500_000_000, 80_000_000
	peak := peakMemory(t)
	if peak > limit-restOfTheServer {
		t.Errorf("the process took %d MB", peak/1_000_000)
	}
}

// blackPNG has 16 bits for each of red, green and blue.
func blackPNG(t *testing.T, width, height uint32) []byte {
	var pixels bytes.Buffer
	w, err := zlib.NewWriterLevel(&pixels, zlib.BestSpeed)
	if err != nil {
		t.Fatal(err)
	}
	row := make([]byte, 1+6*width)
	for range height {
		_, _ = w.Write(row) // A buffer takes every write.
	}
	_ = w.Close()
	return slices.Concat(pngHeader(width, height, 16, 0), pngChunk("IDAT", pixels.Bytes()), pngChunk("IEND", nil))
}

// peakMemory returns the kernel's high-water mark of resident memory, in bytes.
func peakMemory(t *testing.T) int {
	status, err := os.ReadFile("/proc/self/status")
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	kilobytes, err := strconv.Atoi(strings.Fields(rest)[0])
	if err != nil {
		t.Fatal(err)
	}
	return kilobytes << 10
}
