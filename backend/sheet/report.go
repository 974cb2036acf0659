package sheet

import (
	"fmt"
	"strings"
)

const (
	maxNotes    = 50
	maxExamples = 5
)

// Report says what an import did, or what it would do. The reply's summary says the same in a sentence.
type Report struct {
	// File is the file's name.
	File   string `json:"file"`
	DryRun bool   `json:"dry_run"`
	// Import is the number that [UndoImport] takes. It is 0 for a dry run, and when nothing was added.
	Import int64 `json:"import,omitempty"`
	// Counts sums up the tables. When Added is 0, there is nothing to import.
	Counts

	Tables []Table `json:"tables"`
	// Notes says in Chinese what was left out or changed, by row. After fifty, a last one counts the rest.
	Notes []string `json:"notes"`
}

// Counts counts rows.
type Counts struct {
	// Added counts the new rows, and Pictures the pictures in them.
	Added    int `json:"added"`
	Pictures int `json:"pictures"`
	// Known counts the rows that the studio already has.
	Known int `json:"known"`
}

// Table is what became of one worksheet.
type Table struct {
	// Worksheet is empty for a CSV file.
	Worksheet string `json:"sheet,omitempty"`
	// Kind is inspirations, factories or projects, and KindLabel is that in Chinese.
	Kind      string `json:"kind"`
	KindLabel string `json:"kind_label"`
	Counts

	// Columns lists the headings that were read, and Ignored those of the other columns that hold anything.
	Columns []string `json:"columns"`
	Ignored []string `json:"ignored,omitempty"`
	// Examples names the first five new rows.
	Examples []string `json:"examples,omitempty"`
}

// Lines tells the report in Chinese, for a surface that shows plain text below the summary.
func (r Report) Lines() (lines []string) {
	for _, t := range r.Tables {
		if len(t.Examples) > 0 {
			lines = append(lines, t.KindLabel+"："+t.Sample())
		}
		if len(t.Ignored) > 0 {
			lines = append(lines, t.KindLabel+"表里不导入的列："+strings.Join(t.Ignored, "、"))
		}
	}
	return append(lines, r.Notes...)
}

// Sample names the first new rows.
func (t Table) Sample() string {
	if t.Added > len(t.Examples) {
		return strings.Join(t.Examples, "、") + " 等"
	}
	return strings.Join(t.Examples, "、")
}

// Summary says in a sentence, without its full stop, what the report comes to.
func (r Report) Summary() string {
	words := "「" + r.File + "」"
	switch {
	case r.Added == 0:
		words += "没有新的内容"
	case r.DryRun:
		words += "可以导入 " + r.contents()
	default:
		words += "已导入 " + r.contents()
	}
	if r.Pictures > 0 {
		words += fmt.Sprintf("，含 %d 张图片", r.Pictures)
	}
	if r.Known > 0 {
		words += fmt.Sprintf("，%d 行已经有了，不再添加", r.Known)
	}
	return words
}

var measureWords = map[string]string{"inspirations": "条", "factories": "家", "projects": "个"}

// contents counts in Chinese what is new.
func (r Report) contents() string {
	var counts []string
	for _, t := range r.Tables {
		if t.Added > 0 {
			counts = append(counts, fmt.Sprintf("%d %s%s", t.Added, measureWords[t.Kind], t.KindLabel))
		}
	}
	return strings.Join(counts, "、")
}

func (r *Report) add(t Table) {
	r.Tables = append(r.Tables, t)
	r.Added += t.Added
	r.Pictures += t.Pictures
	r.Known += t.Known
}

func (t *Table) addRow(r row) {
	t.Added++
	t.Pictures += len(r.pictures)
	if len(t.Examples) < maxExamples {
		t.Examples = append(t.Examples, r.name())
	}
}

func shorten(notes []string) []string {
	if len(notes) <= maxNotes {
		return append([]string{}, notes...)
	}
	return append(notes[:maxNotes:maxNotes], fmt.Sprintf("还有 %d 条说明没有列出。", len(notes)-maxNotes))
}
