package mcp_test

import (
	"bytes"
	"encoding/base64"
	"image/jpeg"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// captions returns the words before each picture of an answer.
func captions(t *testing.T, got answer) (words []string) {
	t.Helper()
	for i, content := range got.content {
		if picture, ok := content.(*sdk.ImageContent); ok {
			if _, err := jpeg.Decode(bytes.NewReader(picture.Data)); err != nil || picture.MIMEType != "image/jpeg" {
				t.Errorf("a picture of type %s: %v", picture.MIMEType, err)
			}
			words = append(words, got.content[i-1].(*sdk.TextContent).Text)
		}
	}
	return words
}

func TestAnAgentHandsInAPictureAndSeesIt(t *testing.T) {
	s := newSite(t)
	agent := s.connect(agentOf(s.Owner), "")
	for _, data := range []string{
		base64.StdEncoding.EncodeToString(s.PNG()),
		"data:image/png;base64," + base64.StdEncoding.EncodeToString(s.PNG()),
		base64.StdEncoding.EncodeToString(append(s.PNG(), make([]byte, 5_000_000)...)) + "\n",
	} {
		stored := agent.call("done", "import_asset", `{"data": %q, "name": "醒狮.png"}`, data).Result
		if seen := captions(t, agent.call("done", "get_asset", `{"asset": %q}`, stored["id"])); len(seen) != 1 || seen[0] != stored["id"] {
			t.Errorf("%v shows %q", stored, seen)
		}
	}
	for data, want := range map[string]string{"~/醒狮.png": "base64", strings.Repeat("A", 7<<20): "5 MB"} {
		if got := agent.call("refused", "import_asset", `{"data": %q}`, data); !strings.Contains(got.words, want) {
			t.Errorf("%.20s got %s", data, got.words)
		}
	}
	reader := agentOf(s.Owner)
	reader.Scope = team.ScopeRead
	got := s.connect(reader, "").call("refused", "import_asset", `{"data": %q}`, base64.StdEncoding.EncodeToString(s.PNG()))
	if got.Error.Code != action.CodeForbidden {
		t.Errorf("a token that only reads got %s", got.words)
	}
}

func TestConceptsComeWithAFewPicturesForThoseWhoMaySeeThem(t *testing.T) {
	s := newSite(t)
	upload := concept.AddInput{Input: product.Input{Project: s.ProjectAt("醒狮", flow.Collecting)}}
	for range 10 {
		upload.Assets = append(upload.Assets, s.Picture(s.Owner).ID)
	}
	backendtest.Do(s.Studio, s.Owner, concept.Add, upload)
	got := s.connect(agentOf(s.Member), "").call("done", "list_ai_generation_results", onProject, upload.Project)
	seen, last := captions(t, got), got.content[len(got.content)-1].(*sdk.TextContent).Text
	if len(seen) != 8 || !strings.Contains(seen[1], "第 2 张 C-2") || !strings.Contains(last, "还有 2 张") {
		t.Errorf("it shows %q, and ends with %s", seen, last)
	}

	backendtest.Do(s.Studio, s.Owner, project.Update, project.UpdateInput{Input: upload.Input, Private: new(true)})
	if seen := captions(t, s.connect(agentOf(s.Member), "").call("refused", "get_asset", `{"asset": %q}`, upload.Assets[0])); len(seen) > 0 {
		t.Errorf("an outsider sees %q", seen)
	}
}
