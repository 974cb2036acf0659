package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/backup"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

const writeFormat = "go test ./cmd/lingxi -run TestTheCurrentFormatHasADataSet -write-format"

// A data set is a backup, NNNN.zip, and NNNN.txt, which lists the sample texts that the actions read from it then.
func dataSetOf(format int64) string { return fmt.Sprintf("testdata/formats/%04d", format) }

// sample matches the texts that a data set was given.
var sample = regexp.MustCompile(`样例\p{Han}+`)

func TestTheCurrentFormatHasADataSet(t *testing.T) {
	t.Parallel()
	if *writingFormat {
		writeDataSet(t, dataSetOf(storage.Format()))
	}
	if _, err := os.Stat(dataSetOf(storage.Format()) + ".zip"); err != nil {
		t.Errorf("format %d has no data set; write one with\n\n\t%s", storage.Format(), writeFormat)
	}
}

func TestTheDataOfEveryFormatIsReadWhole(t *testing.T) {
	t.Parallel()
	archives, _ := filepath.Glob("testdata/formats/*.zip")
	for _, archive := range archives {
		t.Run(filepath.Base(archive), func(t *testing.T) {
			texts, err := os.ReadFile(strings.TrimSuffix(archive, ".zip") + ".txt")
			must(t, err)
			storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
				if _, err := backup.Restore(t.Context(), cfg, archive, false); err != nil {
					t.Fatalf("%v\nIf that format was never released, delete its data set, and run\n\n\t%s", err, writeFormat)
				}
				found := readWhole(t, cfg)
				for text := range strings.FieldsSeq(string(texts)) {
					if !slices.Contains(found, text) {
						t.Errorf("no action shows %s any more", text)
					}
				}
			})
		})
	}
}

// readWhole checks a studio as the deep doctor does. Then its admin runs every read action
// on every code that turns up. It returns the sample texts in the answers.
func readWhole(t *testing.T, cfg storage.Config) []string {
	store := storagetest.Open(t, cfg)
	b, err := backend.New(t.Context(), store, backend.Config{})
	must(t, err)
	rows, rowsErr := store.CheckDatabase(t.Context())
	files, filesErr := store.CheckFiles(t.Context())
	projects, projectsErr := project.Breaches(t.Context(), b.Runner)
	must(t, errors.Join(rowsErr, filesErr, projectsErr))
	if faults := slices.Concat(rows, files, projects); len(faults) > 0 {
		t.Fatal(faults)
	}
	people, err := team.ListUsers.Read(t.Context(), b.Runner, action.System(), struct{}{})
	must(t, err)
	admin := people.Items[slices.IndexFunc(people.Items, func(u team.User) bool { return slices.Contains(u.Roles, action.Admin) })]

	var answers strings.Builder
	codes, pattern := []string{""}, regexp.MustCompile(`\b[A-Z]-\d+\b`)
	for i := 0; i < len(codes); i++ {
		for _, def := range backend.Catalogue() {
			answer := readCode(t, b, admin.Actor(), def, codes[i])
			for _, code := range pattern.FindAllString(answer, -1) {
				if !slices.Contains(codes, code) {
					codes = append(codes, code)
				}
			}
			if def != team.ListAuditLog.Definition { // It repeats every input, so it would hide the loss of any.
				answers.WriteString(answer)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(sample.FindAllString(answers.String(), -1))))
}

// readCode gives a read action the code as its one required input, or no input for an empty code. It returns "" unless that fits.
func readCode(t *testing.T, b *backend.Backend, actor action.Actor, def *action.Definition, code string) string {
	required := slices.DeleteFunc(def.Fields(), func(field action.Field) bool { return !field.Required })
	input := "{}"
	switch {
	case def.Reads && len(required) == 1 && code != "":
		input = fmt.Sprintf("{%q: %q}", required[0].Name, code)
	case !def.Reads || len(required) > 0 || code != "":
		return ""
	}
	reply, err := b.Runner.Do(t.Context(), def.Name, action.Request{Actor: actor}, []byte(input))
	if action.HasCode(err, action.CodeInternal) {
		t.Errorf("%s %s: %v", def.Name, input, err)
	}
	answer, err := json.Marshal(reply.Result)
	must(t, err)
	return string(answer)
}
