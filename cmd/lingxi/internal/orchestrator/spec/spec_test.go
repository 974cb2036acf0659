package spec

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func file(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestATaskIsReadHoweverItWasSaved(t *testing.T) {
	want := Task{
		ID: "12", Objective: "起名：\n醒狮\n", Inputs: json.RawMessage(`{"due":"2026-12-25","ok":true,"price":1.10,"sku":"007","x":null}`),
		Expected: Output{Schema: json.RawMessage(`{"type":"object"}`)}, Rules: Rules{Timeout: 90 * time.Second, Wait: new(time.Duration(0))},
	}
	texts := map[string]string{
		"task.yaml": "---\ntask_id: 12\nname:\nobjective: |\n  起名：\n  醒狮\ninputs: {sku: 007, due: 2026-12-25, price: 1.10, ok: true, x: ~}\n" +
			"expected_output: '{\"type\": \"object\"}'\ntimeout: 1m30s\nwait: 0\n---\n",
		"task.json": "{\n\t\"task_id\": 12, \"objective\": \"起名：\\n\\u9192狮\\n\", \"timeout\": 90, \"wait\": \"0s\",\n" +
			`"inputs": {"sku": "007", "due": "2026-12-25", "price": 1.10, "ok": true, "x": null}, "expected_output": {"type": "object"}}`,
	}
	for saved, as := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "BOM": unicode.UTF8BOM,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for name, text := range texts {
			for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
				content, err := as.NewEncoder().String(strings.ReplaceAll(text, "\n", lineEnd))
				if err != nil {
					t.Fatal(err)
				}
				if got, err := ReadTask(file(t, name, content)); err != nil || !cmp.Equal(got, want) {
					t.Errorf("%s in %s with %q: %v\n%s", name, saved, lineEnd, err, cmp.Diff(want, got))
				}
			}
		}
	}
}

func TestJSONIsReadAsPythonWritesIt(t *testing.T) {
	task, err := ReadTask(file(t, "task.json", `{"objective": "\ud83e\udd81 a\/b", "name": "null", "max_cycles": 3.0}`))
	if err != nil || task.Rules.MaxCycles != 3 || task.Objective != "🦁 a/b" || task.Name != "null" {
		t.Errorf("%+v, %v", task, err)
	}
}

func TestAMappingThatIsNoSchemaDescribesTheOutput(t *testing.T) {
	task, err := ReadTask(file(t, "task.yaml", "objective: a\nexpected_output: {format: markdown}"))
	if err != nil || task.Expected.Schema != nil || task.Expected.Text != `{"format":"markdown"}` {
		t.Errorf("%+v, %v", task, err)
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	readers := map[string]func(string) error{
		"worker": func(path string) error { _, err := ReadWorker(path); return err },
		"task":   func(path string) error { _, err := ReadTask(path); return err },
	}
	for _, c := range []struct{ name, content, want string }{
		{"worker.yaml", "id: a\ntool_allow: [Read]", `line 2: a worker has no field "tool_allow"; its fields are`},
		{"worker.yaml", "modell: a\nprompt:\n  persona: b", `line 3: prompt has no field "persona"`},
		{"worker.yaml", "id: a\ntools_allow: Read", "line 2: tools_allow must be a list"},
		{"worker.yaml", "tools_block:\n- Read\n- Bash，Edit", "line 3: tools_block has an item"},
		{"worker.yaml", "id: a\nmodel: [a]", "line 2: model must be text"},
		{"worker.yaml", "id: a\nmcp_servers: [lingxi]", "line 2: an MCP server must be"},
		{"worker.yaml", "mcp_servers:\n- {name: a}", "line 2: an MCP server needs either"},
		{"worker.yaml", "mcp_servers:\n- {name: a, url: b}\n- {name: a, url: c}", "line 3: an MCP server needs a name of its own"},
		{"worker.yaml", "id：a", "line 1: a worker must be written"},
		{"worker.yaml", "id: a\nid: b", "line 2"},
		{"worker.yaml", "id: a\nprompt:\n\tsystem: b", "line 3"},
		{"worker.yaml", "id: a\n---\nid: b", "line 2: a second document"},
		{"worker.yaml", "id: a\nname: caf\xe9 noir", "line 2: this is not UTF-8"},
		{"worker.json", "{\n\"name\": \"\xd0\xd1\xca\xa8\"}", "line 2: this is not UTF-8"},
		{"worker.yaml", "id: a\nname: \x1b[1mb", "remove invisible characters"},
		{"worker.yaml", "```yaml\nid: a\n```", "line 1: found character"},
		{"worker.yaml", "# nothing\n", "empty"},
		{"worker.json", "{\n\"id\": \"a\",\n\"id\": \"b\"}", `line 3: "id" is already given on line 2`},
		{"worker.json", "{\n\"id\": \"a\"\n\"name\": \"b\"}", "line 3: this is not JSON"},
		{"worker.json", "{\n\"id\": \"a\",\n\"max_cycles\": 2.5}", "line 3: max_cycles must be a whole number"},
		{"task.yaml", "name: a", "needs an objective"},
		{"task.yaml", "objective: a\nmax_cycles: 0", "line 2: max_cycles must be"},
		{"task.yaml", "objective: a\ntimeout: 十分钟", "line 2: timeout must be a length of time"},
		{"task.yaml", "objective: a\non_max_cycles: retry", "line 2: on_max_cycles must be fail or reset"},
		{"task.yaml", "objective: a\nchecker: {command: []}", "line 2: command names no program"},
		{"task.yaml", "objective: a\ninputs: &a [*a]", "contains itself"},
		{"task.yaml", "objective: a\nexpected_output:\n  type: object\n  requierd: [a]", `line 4: JSON Schema has no keyword "requierd"`},
		{"task.yaml", "objective: a\nexpected_output:\n  properties:\n    a:\n      type: strng", "line 5: expected_output is not a valid"},
		{"task.yaml", "objective: a\nexpected_output: {$ref: 'file:///other.json'}", "line 2: expected_output is not a valid"},
	} {
		kind, _, _ := strings.Cut(c.name, ".")
		if err := readers[kind](file(t, c.name, c.content)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q gave %v, want %s", c.content, err, c.want)
		}
	}
}
