package backend_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// manualStep matches a step's file, the words on the line that it follows unless the file is new, and its code.
var manualStep = regexp.MustCompile("in `(\\S+)`(?: after `(.+?)`)?[.:].*\n\n```\\w+\n((?s).*?)```")

// The steps are laid over the source, so the checkout does not change. Those of the form are placed but not built,
// since a template needs its generator.
func TestTheManualsStepsAddAVerb(t *testing.T) {
	t.Parallel()
	read := func(path string) string {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(content)
	}
	write := func(content string) string {
		path := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	manual := read("../docs/developers/adding-a-verb.md")
	steps := manualStep.FindAllStringSubmatch(manual, -1)
	if blocks := strings.Count(manual, "\n```\n"); len(steps) != blocks {
		t.Fatalf("only %d of %d code blocks name their file", len(steps), blocks)
	}
	files := map[string]string{}
	for _, step := range steps {
		path := filepath.Join("..", step[1])
		code := step[3]
		if step[2] != "" {
			source := read(path)
			line := regexp.MustCompile(regexp.QuoteMeta(step[2]) + ".*\n").FindStringIndex(source)
			if line == nil {
				t.Fatalf("%s has no line with %s", step[1], step[2])
			}
			code = source[:line[1]] + code + source[line[1]:]
		}
		files[path] = write(code)
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": files})

	const test = "TestAProjectTakesANewTitleButNotItsOwn"
	args := []string{
		"test", "-tags", "nodynamic", // The Makefile's tags, so that what make test has built is not built again.
		"-overlay", write(string(overlay)), "-vet=off", "-v", "-run", test + "/sqlite", "./product/project",
	}
	out, err := exec.CommandContext(t.Context(), "go", args...).CombinedOutput()
	if err != nil || !strings.Contains(string(out), "--- PASS: "+test+"/sqlite") {
		t.Errorf("%v:\n%s", err, out)
	}
}
