package web_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/web/api"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

// search looks through a studio full of markers.
type search struct {
	*webtest.Site
	backendtest.Secrets

	t        *testing.T
	pages    []string
	programs string
}

func newSearch(t *testing.T) search {
	site := webtest.NewSite(t, backend.Config{})
	programs := httptest.NewServer(api.New(api.Config{Backend: site.Backend}))
	t.Cleanup(programs.Close)
	s := search{Site: site, Secrets: site.PlantSecrets(), t: t, programs: programs.URL}
	for _, page := range []link.Page{link.InspirationCapture, link.InspirationReview, link.ProgressBoard, link.Admin} {
		s.pages = append(s.pages, s.Link(page, ""))
	}
	for _, page := range link.Pages() {
		for _, subject := range []string{s.Open, s.Private} {
			if made, err := backendtest.Try(s.Studio, s.Admin, link.Create, link.CreateInput{Page: page, Project: subject}); err == nil {
				s.pages = append(s.pages, made.URL)
			}
		}
	}
	return s
}

func TestAHiddenFieldReachesThoseWithTheRightAndNobodyElse(t *testing.T) {
	t.Parallel()
	s := newSearch(t)
	for _, reader := range []action.Actor{s.Member, s.Modeler, s.Owner, s.Buyer, s.Approver, s.Admin} {
		client, agent := s.Client(reader), team.TokenInput{User: reader.Name, Agent: "hermes"}
		s.expect(reader.Name, "pages", s.browse(client, s.pages...), "content")
		s.expect(reader.Name, "files", s.download(client, s.URL), s.allBut("file")...)
		s.expect(reader.Name, "the API", s.callAPI(team.TokenInput{User: reader.Name}), "content")
		s.expect(reader.Name, "MCP", s.callMCP(agent), "content", "guest link", "extra fee", "rival answer", "enquiry link", "declining")
	}
	s.expect(s.Member.Name, "an admin's team token", s.callMCP(team.TokenInput{User: s.Admin.Name, Agent: "hermes", Team: true}),
		"content", "rival answer")

	stranger := s.Client(action.Actor{})
	s.expect("a stranger", "pages and files", s.browse(stranger, s.pages...)+s.download(stranger, s.URL))
	for factory, address := range s.GuestLinks {
		s.expect(factory, "its page and files", s.browse(stranger, address)+s.download(stranger, address))
	}
}

// expect wants a surface to show the reader exactly what they may know, but for fields that it never carries, named by a part.
func (s search) expect(reader, surface, text string, never ...string) {
	s.t.Helper()
	rightly, leaked := s.Found(reader, text)
	if len(leaked) > 0 {
		s.t.Errorf("through %s, %s learns: %q", surface, reader, leaked)
	}
	for field, secret := range s.Fields {
		carried := !slices.ContainsFunc(never, func(part string) bool { return strings.Contains(field, part) })
		if carried && slices.Contains(secret.Knowers, reader) && !slices.Contains(rightly, field) {
			s.t.Errorf("through %s, %s does not find the %s", surface, reader, field)
		}
	}
}

func (s search) allBut(part string) []string {
	return slices.DeleteFunc(slices.Collect(maps.Keys(s.Fields)), func(field string) bool { return strings.Contains(field, part) })
}

var pageLink = regexp.MustCompile(`href="(/p/[^"#]+)`)

// browse returns the pages, and those that they link to.
func (s search) browse(client *webtest.Client, addresses ...string) string {
	var all strings.Builder
	further := map[string]bool{}
	for _, address := range addresses {
		body := client.Open(address).Body
		all.WriteString(body)
		for _, match := range pageLink.FindAllStringSubmatch(body, -1) {
			further[s.URL+html.UnescapeString(match[1])] = true
		}
	}
	for address := range further {
		all.WriteString(client.Open(address).Body)
	}
	return all.String()
}

func (s search) assets() (codes []string) {
	for n := range s.Contents()["assets"] {
		codes = append(codes, action.KindAsset.Code(int64(n+1)))
	}
	return codes
}

func (s search) download(client *webtest.Client, prefix string) (all string) {
	for _, code := range s.assets() {
		file := client.Open(prefix + "/files/" + code + "/original")
		all += fmt.Sprint(file.Header, file.Body)
	}
	return all
}

// inputs returns a read's input about each project, and about neither.
func (s search) inputs(def *action.Definition) (inputs []map[string]any) {
	for _, project := range []string{s.Open, s.Private} {
		known := map[string]any{"project": project, "of": project, "inspiration": "I-1", "draft": "D-1", "assets": s.pictureOfInspiration()}
		input := map[string]any{}
		for _, field := range def.Fields() {
			if value, ok := known[field.Name]; ok {
				input[field.Name] = value
			}
		}
		inputs = append(inputs, input)
	}
	return append(inputs, map[string]any{})
}

func (s search) pictureOfInspiration() []string {
	return []string{storedInspiration(s.Site, "I-1").Assets[0].ID}
}

// callAPI returns the answers to every read in the catalogue.
func (s search) callAPI(token team.TokenInput) string {
	var all strings.Builder
	client, header := webtest.NewClient(s.t), http.Header{"Authorization": {"Bearer " + s.Token(token)}}
	for _, def := range backend.Catalogue() {
		if !def.Reads {
			continue
		}
		for _, input := range s.inputs(def) {
			all.WriteString(client.Send(http.MethodPost, s.programs+"/api/actions/"+def.Name, header, bytes.NewReader(s.encode(input))).Body)
		}
	}
	return all.String()
}

// callMCP returns the answers of every tool that reads, and the resources.
func (s search) callMCP(token team.TokenInput) string {
	ctx := s.t.Context()
	client := &http.Client{Transport: backendtest.Bearer(s.Token(token))}
	transport := &sdk.StreamableClientTransport{Endpoint: s.programs + "/mcp?tools=all", HTTPClient: client}
	session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(ctx, transport, nil)
	if err != nil {
		s.t.Fatal(err)
	}
	defer session.Close()
	var answers []any
	for tool, err := range session.Tools(ctx, nil) {
		if err != nil {
			s.t.Fatal(err)
		}
		if def, err := s.Runner.Lookup(tool.Name); err == nil && def.Reads {
			for _, input := range s.inputs(def) {
				result, err := session.CallTool(ctx, &sdk.CallToolParams{Name: tool.Name, Arguments: input})
				answers = append(answers, result, fmt.Sprint(err))
			}
		}
	}
	for _, path := range []string{"", "/" + s.Open, "/" + s.Open + "/samples/S-1/rounds/1", "/" + s.Private, "/" + s.Private + "/concepts"} {
		result, err := session.ReadResource(ctx, &sdk.ReadResourceParams{URI: "lingxi://projects" + path})
		answers = append(answers, result, fmt.Sprint(err))
	}
	return string(s.encode(answers))
}

func (s search) encode(value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		s.t.Fatal(err)
	}
	return encoded
}
