package mcp_test

import (
	"encoding/json"
	"errors"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"

	"github.com/google/go-cmp/cmp"
	"github.com/google/jsonschema-go/jsonschema"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/skills"
)

var update = flag.Bool("update", false, "rewrite the snapshots of the tools")

const snapshots = "testdata/tools"

func everyTool(t *testing.T) agent {
	s := newSite(t)
	return s.connect(agentOf(s.Owner), "?tools=all")
}

func inputOf(t *testing.T, tool *sdk.Tool) *jsonschema.Schema {
	t.Helper()
	return convert[*jsonschema.Schema](t, tool.InputSchema)
}

// resultOf describes a tool's result, which the tool leaves to the OpenAPI document.
func resultOf(tool string) *jsonschema.Schema {
	for _, def := range backend.Catalogue() {
		if def.Name == tool {
			return wire.OutputSchema(def.Result)
		}
	}
	return wire.OutputSchema(reflect.TypeFor[asset.Asset]())
}

// snapshot is a tool as agents see it, with the names and types of the result's own fields as its output.
func snapshot(t *testing.T, tool sdk.Tool) string {
	fields := map[string]string{}
	for name, field := range resultOf(tool.Name).Properties {
		fields[name] = field.Type
	}
	tool.OutputSchema = fields
	text, err := json.MarshalIndent(tool, "", "  ")
	if err != nil {
		t.Fatal(err)
	}
	return string(text) + "\n"
}

func TestToolsMatchTheirSnapshots(t *testing.T) {
	got, want := map[string]string{}, map[string]string{}
	for _, tool := range everyTool(t).tools {
		got[filepath.Join(snapshots, tool.Name+".json")] = snapshot(t, *tool)
	}
	if *update {
		if err := errors.Join(os.RemoveAll(snapshots), os.MkdirAll(snapshots, 0o755)); err != nil {
			t.Fatal(err)
		}
		for path, text := range got {
			if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
	paths, _ := filepath.Glob(snapshots + "/*")
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		want[path] = string(text)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("What agents see has changed. If that is meant, run: go test ./web/mcp -run Snapshots -update\n%s", diff)
	}
}

func TestInputsAreFlatAndDescribedAndNoSchemaHasAChoiceOfTypes(t *testing.T) {
	for _, tool := range everyTool(t).tools {
		for name, argument := range inputOf(t, tool).Properties {
			if argument.Description == "" || argument.Type == "object" || argument.Items != nil && argument.Items.Type != "string" {
				t.Errorf("%s: %s is nested or not described", tool.Name, name)
			}
		}
		if whole, _ := json.Marshal(tool); strings.Contains(string(whole), `"type":[`) {
			t.Errorf("%s has a choice of types", tool.Name)
		}
		if len("mcp__lingxi__"+tool.Name) > 64 {
			t.Errorf("%s is too long for hermes-agent, which would cut it", tool.Name)
		}
	}
}

func TestTheDefaultListOfToolsIsLight(t *testing.T) {
	s := newSite(t)
	listed, err := json.Marshal(s.connect(agentOf(s.Owner), "").tools)
	if t.Logf("it weighs %d bytes", len(listed)); err != nil || len(listed) > 40_000 {
		t.Errorf("it weighs more than 40 KB: %v", err)
	}
}

var (
	codeSpan = regexp.MustCompile("`([^`]+)`")
	toolCall = regexp.MustCompile(`^(\w+)\((.*)\)$`)
)

// unknownNames returns each name in a skill's code spans that is no tool, and no argument or result field of a tool that it calls.
func unknownNames(t *testing.T, a agent, skill string) (unknown []string) {
	known := strings.Fields("status summary next done needs_confirmation refused pending confirmed declined expired stale")
	known = slices.Concat(known, convert[[]string](t, flow.Stages()), convert[[]string](t, link.Pages()))
	var words []string
	for _, span := range codeSpan.FindAllStringSubmatch(skill, -1) {
		call := toolCall.FindStringSubmatch(span[1])
		if call == nil || a.tool(call[1]) == nil {
			words = append(words, span[1])
			continue
		}
		tool, named := a.tool(call[1]), strings.Fields(strings.ReplaceAll(call[2], ",", " "))
		input := inputOf(t, tool)
		for _, name := range slices.Concat(named, input.Required) {
			if input.Properties[name] == nil || !slices.Contains(named, name) {
				unknown = append(unknown, tool.Name+"."+name)
			}
		}
		known = slices.Concat(known, []string{tool.Name}, fieldNames(input), fieldNames(resultOf(tool.Name)))
	}
	return append(unknown, slices.DeleteFunc(words, func(word string) bool { return slices.Contains(known, word) })...)
}

func fieldNames(s *jsonschema.Schema) []string {
	if s.Items != nil {
		s = s.Items
	}
	names := slices.Collect(maps.Keys(s.Properties))
	for _, property := range s.Properties {
		names = append(names, fieldNames(property)...)
	}
	return names
}

func TestSkillsNameOnlyToolsArgumentsAndPagesThatExist(t *testing.T) {
	agent := everyTool(t)
	wrong := unknownNames(t, agent, "`ship_it(project)` `hold_project(why)` `final-review`")
	if want := []string{"hold_project.why", "hold_project.project", "ship_it(project)", "final-review"}; !slices.Equal(wrong, want) {
		t.Fatalf("in a wrong skill the check finds %q, want %q", wrong, want)
	}
	installed, err := skills.Install(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	var all string
	for _, skill := range installed {
		text, err := os.ReadFile(skill.Path)
		if err != nil {
			t.Fatal(err)
		}
		all += string(text)
		if unknown := unknownNames(t, agent, string(text)); len(unknown) > 0 {
			t.Errorf("%s names %q", skill.Path, unknown)
		}
	}
	s := newSite(t)
	for _, tool := range s.connect(agentOf(s.Owner), "").tools {
		if !strings.Contains(all, "`"+tool.Name+"(") {
			t.Errorf("no skill teaches %s", tool.Name)
		}
	}
}
