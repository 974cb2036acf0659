//go:build !race

package sheet_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
)

// The test runs itself again, since a process's peak never falls.
func TestTheCostliestSpreadsheetsStayWithinTheMemoryCap(t *testing.T) {
	const inChild = "LINGXI_TEST_MEMORY_CHILD"
	if os.Getenv(inChild) == "" {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.v")
		child.Env = append(os.Environ(), inChild+"=1")
		output, err := child.CombinedOutput()
		t.Logf("%s", output)
		must(t, err)
		return
	}
	s := backendtest.New(t, backend.Config{})
	for _, in := range []sheet.Input{
		upload(t, s, s.Member, "灵感.xlsx", fullWorkbook(t)),
		upload(t, s, s.Member, "灵感.csv", fullCSV()),
	} {
		same(t, sheet.Counts{Added: 1, Known: 19_999}, backendtest.Do(s, s.Member, sheet.Import, in).Counts)
	}
	peak := peakMemory(t)
	t.Logf("the process took %d MB", peak/1_000_000)
	if peak > 500_000_000 {
		t.Fail()
	}
}

// fullWorkbook has nearly all the rows, elements and text that are allowed, and a part that unpacks to 250 MB.
// Its cells have no names, which costs excelize the most.
func fullWorkbook(t *testing.T) []byte {
	empty := workbook(t, nil)
	original, err := zip.NewReader(bytes.NewReader(empty), int64(len(empty)))
	must(t, err)
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(w, flate.BestSpeed)
	})
	const worksheet = "xl/worksheets/sheet1.xml"
	for _, part := range original.File {
		if part.Name != worksheet {
			must(t, archive.Copy(part))
		}
	}
	var part io.Writer
	write := func(text string, times int) {
		for range times {
			_, err := io.WriteString(part, text)
			must(t, err)
		}
	}
	row := func(title string) string {
		return `<row><c t="inlineStr"><is><t>` + title + `</t></is></c>` + strings.Repeat("<c/>", 16) + `</row>`
	}
	part, err = archive.Create(worksheet)
	must(t, err)
	write(`<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>`+row("标题"), 1)
	write(row("醒狮"+strings.Repeat(" ", 800)), 20_000)
	write(`</sheetData></worksheet>`, 1)
	part, err = archive.Create("xl/media/1.bmp")
	must(t, err)
	write(strings.Repeat("\x00", 1<<20), 250)
	must(t, archive.Close())
	return content.Bytes()
}

// fullCSV has nearly all the rows, cells and bytes that are allowed.
func fullCSV() string {
	commas := strings.Repeat(",", 98)
	return "\uFEFF标题" + commas + "价格\n" + strings.Repeat("貔貅,"+strings.Repeat("a", 700)+commas[1:]+"\n", 20_000)
}

// peakMemory returns the kernel's high-water mark of resident memory, in bytes.
func peakMemory(t *testing.T) int {
	status, err := os.ReadFile("/proc/self/status")
	must(t, err)
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	kilobytes, err := strconv.Atoi(strings.Fields(rest)[0])
	must(t, err)
	return kilobytes << 10
}
