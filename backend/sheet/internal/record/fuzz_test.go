package record_test

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/grid"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/record"
)

func FuzzRead(f *testing.F) {
	for _, content := range spellings {
		f.Add([]byte(content))
	}
	for content := range unclear {
		f.Add([]byte(content))
	}
	for _, book := range workbooks {
		f.Add([]byte(book.content))
	}
	f.Fuzz(checkPromises)
}

// FuzzReadSheet changes a sheet inside its zip. Changes to the zip itself rarely get past its checksums.
func FuzzReadSheet(f *testing.F) {
	f.Add(titles, "")
	f.Add(row(1, "项目", "交期")+row(2, "醒狮", `><v>46407</v>`)+row(3, "貔貅"), `<mergeCells><mergeCell ref="B2:B3"/></mergeCells>`)
	f.Add(row(1, "链接")+row(2, ` t="str"><f>HYPERLINK("https://example.com")</f><v>看</v>`), `<hyperlinks><hyperlink ref="A2:A9"/></hyperlinks>`)
	f.Fuzz(func(t *testing.T, rows, afterRows string) { checkPromises(t, []byte(workbook(rows, afterRows, nil))) })
}

// checkPromises holds any content to a refusal that is fit to show, or to records that are what [record.Record] says.
func checkPromises(t *testing.T, content []byte) {
	book, err := parse(string(content))
	again, errAgain := parse(string(content))
	if diff := cmp.Diff(book, again, cmp.Comparer(samePicture)) + cmp.Diff(err, errAgain); diff != "" {
		t.Fatalf("a second reading differs:\n%s", diff)
	}
	if err != nil && (action.Explain(err).Code == action.CodeInternal || !utf8.ValidString(err.Error())) {
		t.Fatalf("the refusal is not fit to show: %q", err)
	}
	for _, table := range book.Tables {
		for _, r := range table.Records {
			if r.Values[record.Title] == "" && table.Kind != record.Inspirations {
				t.Errorf("%s has no name", r.Place)
			}
			for field, value := range r.Values {
				if value == "" || !utf8.ValidString(value) || strings.ContainsAny(value, "\x00\x1b") || !fits(field, value) {
					t.Errorf("%s has the %s %q", r.Place, field, value)
				}
			}
		}
	}
}

func samePicture(a, b grid.Picture) bool { return a.Hash == b.Hash }

func fits(field record.Field, value string) bool {
	switch field {
	case record.Due, record.Launch:
		_, err := time.Parse(time.DateOnly, value)
		return err == nil
	case record.Stage:
		return flow.Stage(value).Label() != ""
	case record.Link:
		return asset.CheckLink("", value) == nil
	}
	return true
}
