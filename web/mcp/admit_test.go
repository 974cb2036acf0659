package mcp_test

import (
	"cmp"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func TestTheEndpointAdmitsAgentsThroughAProxyAndNothingElse(t *testing.T) {
	const ping = `{"jsonrpc": "2.0", "id": 1, "method": "ping"}`
	s := newSite(t)
	token := s.Token(agentOf(s.Owner))
	for name, c := range map[string]struct {
		token, host, origin, query, body string
		status                           int
		words                            string
	}{
		"a host that accepts only JSON": {status: 200, words: `"result"`},
		"a proxy on the same machine":   {host: "Lingxi.test:443", status: 200, words: `"result"`},
		"another host name":             {host: "rebound.test", status: 403, words: "LINGXI_PUBLIC_URL"},
		"a page of another site":        {origin: "http://other.test", status: 403, words: "其他网站"},
		"a person's own token":          {token: s.Token(team.TokenInput{User: s.Owner.Name}), status: 403, words: "--agent"},
		"an unknown token":              {token: "lx_NONE", status: 401, words: "令牌无效"},
		"an unknown tool set":           {query: "?tools=everything", status: 400, words: "core"},
		"a batch":                       {body: " [" + ping + "]", status: 400, words: "批量"},
		"too deep":                      {body: `{"params": ` + strings.Repeat("[", action.MaxDepth), status: 413, words: "嵌套"},
		"too much":                      {body: ping + strings.Repeat(" ", 8<<20), status: 413, words: "5 MB"},
		"a slash at the end":            {query: "/", status: 200, words: `"result"`},
	} {
		req, err := http.NewRequest(http.MethodPost, s.url+"/mcp"+c.query, strings.NewReader(cmp.Or(c.body, ping)))
		if err != nil {
			t.Fatal(err)
		}
		req.Host = c.host
		req.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json"}}
		if c.origin != "" {
			req.Header.Set("Origin", c.origin)
		}
		response, err := backendtest.Bearer(cmp.Or(c.token, token)).RoundTrip(req)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if response.StatusCode != c.status || !strings.Contains(string(body), c.words) {
			t.Errorf("%s got %s: %s", name, response.Status, body)
		}
	}
}
