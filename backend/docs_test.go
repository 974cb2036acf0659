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

// The example is laid over the source, so the build sees its three files and the checkout does not change.
func TestTheDocsExampleAddsAnActionInThreeFiles(t *testing.T) {
	read := func(path string) string {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(content)
	}
	write := func(content []byte) string {
		path := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	steps := regexp.MustCompile("in `backend/(\\S+\\.go)`.*\n\n```go\n((?s).*?)```").FindAllStringSubmatch(read("../docs/developers/developing.md"), -1)
	if len(steps) != 3 {
		t.Fatalf("the example has %d steps", len(steps))
	}
	files := map[string]string{}
	for _, step := range steps {
		name, code := step[1], step[2]
		if name == "inspiration/actions.go" {
			const list = "[]*action.Definition{\n"
			code = strings.Replace(read(name), list, list+code, 1)
		}
		files[name] = write([]byte(code))
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": files})

	const test = "TestOnlyItsAuthorOrADesignerTagsAnInspiration"
	args := []string{
		"test", "-tags", "nodynamic", // The Makefile's tags, so that what make test has built is not built again.
		"-overlay", write(overlay), "-vet=off", "-v", "-run", test + "/sqlite", "./inspiration",
	}
	out, err := exec.CommandContext(t.Context(), "go", args...).CombinedOutput()
	if err != nil || !strings.Contains(string(out), "--- PASS: "+test+"/sqlite") {
		t.Errorf("%v:\n%s", err, out)
	}
}
