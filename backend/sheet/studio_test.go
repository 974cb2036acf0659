package sheet_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
)

func upload[T string | []byte](t testing.TB, s *backendtest.Studio, actor action.Actor, name string, content T) sheet.Input {
	t.Helper()
	reply, err := s.Files.Upload(t.Context(), action.Request{Actor: actor}, name, bytes.NewReader([]byte(content)))
	if err != nil {
		t.Fatal(err)
	}
	return sheet.Input{File: reply.Result.ID}
}

// importFile imports a file, and holds the dry run to the same report.
func importFile[T string | []byte](t *testing.T, s *backendtest.Studio, actor action.Actor, name string, content T) sheet.Report {
	t.Helper()
	in := upload(t, s, actor, name, content)
	promised := backendtest.Do(s, actor, sheet.Preview, in)
	report := backendtest.Do(s, actor, sheet.Import, in)
	promised.DryRun = !promised.DryRun
	promised.Import = report.Import
	same(t, promised, report)
	return report
}

// workbook returns an xlsx file of rows. A cell of bytes is a picture.
func workbook(t testing.TB, sheets map[string][][]any) []byte {
	t.Helper()
	book := excelize.NewFile()
	for name, rows := range sheets {
		_, err := book.NewSheet(name)
		must(t, err)
		for i, row := range rows {
			for j, value := range row {
				cell := fmt.Sprintf("%c%d", 'A'+j, i+1)
				if png, ok := value.([]byte); ok {
					must(t, book.AddPictureFromBytes(name, cell, &excelize.Picture{Extension: ".png", File: png}))
				} else {
					must(t, book.SetCellValue(name, cell, value))
				}
			}
		}
	}
	content, err := book.WriteToBuffer()
	must(t, err)
	return content.Bytes()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func says(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func refused(t *testing.T, err error, code action.ErrorCode, parts ...string) {
	t.Helper()
	if !action.HasCode(err, code) {
		t.Fatalf("got %v, want %s", err, code)
	}
	says(t, err.Error(), parts...)
}
