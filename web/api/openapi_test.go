package api_test

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

type content struct {
	Content map[string]struct{ Schema *jsonschema.Schema }
}

func (c content) schema() *jsonschema.Schema { return c.Content["application/json"].Schema }

type operation struct {
	RequestBody content
	Responses   map[string]content
}

type document struct {
	Paths      map[string]struct{ Get, Post operation }
	Components struct{ Schemas map[string]*jsonschema.Schema }
}

func fetchDocument(t *testing.T, site string) *document {
	t.Helper()
	response, err := http.Get(site + "/api/openapi.json")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var d document
	if raw, _ := io.ReadAll(response.Body); json.Unmarshal(raw, &d) != nil || len(d.Paths) == 0 {
		t.Fatalf("the OpenAPI document is %.200s", raw)
	}
	return &d
}

// validate is stricter than the document: a field that it does not describe fails too.
func (d *document) validate(schema *jsonschema.Schema, value any) error {
	resolved, err := d.closed(schema.CloneSchemas()).Resolve(nil)
	if err != nil {
		return err
	}
	return resolved.Validate(value)
}

func (d *document) closed(s *jsonschema.Schema) *jsonschema.Schema {
	if s == nil {
		return nil
	}
	if shared := d.Components.Schemas[strings.TrimPrefix(s.Ref, "#/components/schemas/")]; shared != nil {
		s = shared.CloneSchemas()
	}
	for name, property := range s.Properties {
		s.Properties[name] = d.closed(property)
		s.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
	}
	s.Items = d.closed(s.Items)
	return s
}

func (d *document) check(t *testing.T, method, path string, status int, body any) {
	t.Helper()
	path, _, _ = strings.Cut(path, "?")
	if strings.HasPrefix(path, "/api/v1/tasks/") && !strings.HasSuffix(path, "/stats") {
		path = "/api/v1/tasks/{id}"
	}
	route, listed := d.Paths[path]
	if !listed {
		return
	}
	responses := route.Post.Responses
	if route.Get.Responses != nil && (method == http.MethodGet || responses == nil) {
		responses = route.Get.Responses
	}
	code := strconv.Itoa(status)
	schema := cmp.Or(responses[code].schema(), responses[code[:1]+"XX"].schema(), responses["default"].schema())
	if schema == nil {
		t.Errorf("%s answered %d, which the document does not list", path, status)
	} else if err := d.validate(schema, body); err != nil {
		t.Errorf("%s answered %d against the document: %v", path, status, err)
	}
}

func TestTheDocumentDescribesEveryActionAndArgument(t *testing.T) {
	d := newSite(t, 0).document
	for _, def := range backend.Catalogue() {
		input := d.Paths["/api/actions/"+def.Name].Post.RequestBody.schema()
		if input == nil || len(input.Properties) != len(def.Fields()) || def.Title == "" || def.Description == "" {
			t.Errorf("%s is not described in full", def.Name)
			continue
		}
		for name, property := range input.Properties {
			if property.Type == "" || property.Description == "" {
				t.Errorf("%s: %s needs one type and a description", def.Name, name)
			}
		}
	}
	failure := d.Paths["/api/assets"].Post.Responses["4XX"].schema()
	if d.validate(failure, map[string]any{"error": map[string]any{"code": "invalid", "message": "", "cause": ""}}) == nil {
		t.Error("a field that the document does not describe passes the check of replies")
	}
}

func TestEveryReadAnswersAsTheDocumentSaysAtEveryStage(t *testing.T) {
	s := newSite(t, 0)
	admin := s.as(s.Admin)
	reads := func(input string, takes func(required []string) bool) (answered int) {
		for _, def := range backend.Catalogue() {
			if def.Reads && takes(s.document.Paths["/api/actions/"+def.Name].Post.RequestBody.schema().Required) {
				if r := admin.call(def.Name, "%s", input); r.status == http.StatusOK {
					answered++
				} else if r.status >= http.StatusInternalServerError {
					t.Errorf("%s of %s failed", def.Name, input)
				}
			}
		}
		return answered
	}
	nothing := func(required []string) bool { return len(required) == 0 }
	reads(`{}`, nothing)
	for _, stage := range flow.Stages() {
		input := `{"project": "` + s.ProjectAt("醒狮", stage) + `"}`
		if n := reads(input, func(required []string) bool { return len(required) == 1 && required[0] == "project" }); n < 2 {
			t.Errorf("only %d reads answered at %s", n, stage)
		}
	}
	if n := reads(`{}`, nothing); n < 8 {
		t.Errorf("only %d lists answered", n)
	}
}
