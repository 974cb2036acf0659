package mcp_test

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// npmPackages returns the folder where `make tool-mcp` has put the official client and the conformance suite.
func npmPackages(t *testing.T) string {
	t.Helper()
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("Node.js is not installed; install it and run make tool-mcp")
	}
	folder, err := filepath.Abs(filepath.Join(cmp.Or(os.Getenv("LINGXI_TEST_TOOLS"), "../../.tools"), "mcp", "node_modules"))
	if err == nil {
		_, err = os.Stat(filepath.Join(folder, "@modelcontextprotocol", "conformance"))
	}
	if err != nil {
		t.Skip("the official MCP client and conformance suite are not installed; run make tool-mcp")
	}
	return folder
}

func TestTheTypeScriptClientTakesAProductFromInspirationToApproved(t *testing.T) {
	packages, s := npmPackages(t), newSite(t)
	png := s.PNG()
	website := backendtest.Website(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(png) }))
	journey := exec.Command("node", "testdata/journey.cjs")
	journey.Env = append(os.Environ(), "NODE_PATH="+packages, "LINGXI_URL="+s.url, "PICTURE_URL="+website+"/lion.png",
		"OWNER_AGENT="+s.Token(agentOf(s.Owner)), "OWNER="+s.Token(team.TokenInput{User: s.Owner.Name}),
		"APPROVER_AGENT="+s.Token(agentOf(s.Approver)), "APPROVER="+s.Token(team.TokenInput{User: s.Approver.Name}))
	if output, err := journey.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if stage := s.Status("醒狮").Stage; stage != flow.Approved {
		t.Errorf("the product is at %s", stage)
	}
}

func TestTheConformanceSuitePassesForAnOrdinaryServer(t *testing.T) {
	packages, s := npmPackages(t), newSite(t)
	target, err := url.Parse(s.url)
	if err != nil {
		t.Fatal(err)
	}
	// The suite cannot send a token, so a proxy adds one. It keeps the Host header.
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.Transport = backendtest.Bearer(s.Token(agentOf(s.Owner)))
	front := httptest.NewServer(proxy)
	defer front.Close()
	shim, err := filepath.Abs("testdata/node20.cjs")
	if err != nil {
		t.Fatal(err)
	}
	// One run takes every scenario. It exits with an error, because the others need the suite's own example tools.
	suite := exec.Command("node", "--require", shim, filepath.Join(packages, "@modelcontextprotocol/conformance/dist/index.js"),
		"server", "--url", front.URL+"/mcp")
	suite.Dir = t.TempDir()
	output, err := suite.CombinedOutput()
	for _, scenario := range []string{
		"server-initialize", "ping", "logging-set-level", "tools-list", "resources-list", "prompts-list", "dns-rebinding-protection",
	} {
		if !regexp.MustCompile(`(?m) ` + scenario + `: [1-9]\d* passed, 0 failed$`).Match(output) {
			t.Errorf("%s did not pass", scenario)
		}
	}
	if t.Failed() {
		t.Logf("%v\n%s", err, output[max(0, len(output)-4000):])
	}
}
