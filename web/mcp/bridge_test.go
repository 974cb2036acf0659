package mcp_test

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/web/mcp"
)

func TestTheBridgeCarriesASessionAndOutlastsARefusal(t *testing.T) {
	s := newSite(t)
	bridgeIn, hostOut := io.Pipe()
	hostIn, bridgeOut := io.Pipe()
	ended := make(chan error, 1)
	go func() {
		ended <- mcp.Bridge{URL: s.url + "/mcp?tools=capture", Token: s.Token(agentOf(s.Owner))}.Run(t.Context(), bridgeIn, bridgeOut)
	}()
	agent := connect(t, &sdk.IOTransport{Reader: hostIn, Writer: hostOut})
	_, err := agent.GetPrompt(t.Context(), &sdk.GetPromptParams{Name: "nothing"})
	if err == nil || !strings.Contains(err.Error(), "unknown prompt") {
		t.Errorf("an unknown prompt gave %v", err)
	}
	agent.call("refused", "create_inspiration", `{"note": %q}`, strings.Repeat("狮", 400_000))
	if _, err := agent.CallTool(t.Context(), &sdk.CallToolParams{
		Name: "create_inspiration", Arguments: map[string]string{"note": strings.Repeat("狮", 3_000_000)},
	}); err == nil || !strings.Contains(err.Error(), "5 MB") {
		t.Errorf("a huge call gave %v", err)
	}
	agent.call("done", "get_inspiration", `{"inspiration": %q}`, agent.call("done", "create_inspiration", `{"title": "醒狮"}`).Result["id"])
	if err := agent.Close(); err != nil {
		t.Error(err)
	}
	if err := <-ended; err != nil {
		t.Error(err)
	}
}

func TestTheBridgeSaysWhyACallFailed(t *testing.T) {
	s := newSite(t)
	token := s.Token(agentOf(s.Owner))
	moved := httptest.NewServer(http.RedirectHandler(s.url+"/mcp", http.StatusTemporaryRedirect))
	defer moved.Close()
	for words, bridge := range map[string]mcp.Bridge{
		`"serverInfo"`: {URL: s.url + "/mcp", Token: token},
		"令牌无效":         {URL: s.url + "/mcp", Token: "lx_NONE"},
		"--agent":      {URL: s.url + "/mcp", Token: s.Token(team.TokenInput{User: s.Owner.Name})},
		"连不上":          {URL: moved.URL, Token: token},
	} {
		var out bytes.Buffer
		in := `{"jsonrpc": "2.0", "id": 7, "method": "initialize", "params": {"protocolVersion": "2025-06-18", "capabilities": {}, ` +
			`"clientInfo": {"name": "test", "version": "1"}}}` + "\n" + `{"jsonrpc": "2.0", "method": "notifications/initialized"}` + "\n"
		err := bridge.Run(t.Context(), strings.NewReader(in), &out)
		if got := out.String(); err != nil || !strings.Contains(got, words) || !strings.Contains(got, `"id":7`) || strings.Count(got, "\n") != 1 {
			t.Errorf("want %s, got %s, %v", words, got, err)
		}
	}
}
