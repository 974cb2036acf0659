package mcp_test

import (
	"net/url"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/skills/prompts"
)

// read returns a resource's text, or the refusal.
func (a agent) read(path string) string {
	result, err := a.ReadResource(a.t.Context(), &sdk.ReadResourceParams{URI: "lingxi://projects" + path})
	if err != nil {
		return err.Error()
	}
	if result.CacheScope != "private" {
		a.t.Errorf("%s may be cached for others", path)
	}
	return result.Contents[0].Text
}

func TestResourcesAreReadWithTheCallersRights(t *testing.T) {
	s := newSite(t)
	code := s.ProjectAt("醒狮", flow.Sampling)
	buyer, member := s.connect(agentOf(s.Buyer), "?tools=sampling"), s.connect(agentOf(s.Member), "")
	buyer.call("done", "record_quote", `{"project": %q, "factory": "东莞一厂", "unit_price": "77.77"}`, code)
	member.call("done", "record_sample_feedback", `{"project": %q, "text": "耳朵太尖"}`, code)
	maker := product.Factory{Name: "东莞一厂", Phone: "0769-1234"}
	backendtest.Do(s.Studio, s.Buyer, factory.Save, factory.SaveInput{Factory: maker})
	secret := backendtest.Do(s.Studio, s.Owner, project.Create, project.CreateInput{Title: "貔貅", Private: true}).ID

	round := "/" + code + "/samples/S-1/rounds/"
	for _, c := range []struct{ path, everyone, buyers string }{
		{"", "醒狮", ""},
		{"/" + code, `"stage":"sampling"`, "77.77"},
		{"/" + url.PathEscape("醒狮") + "/concepts", `"id":"C-2"`, ""},
		{round + "1", "耳朵太尖", "0769-1234"},
		{round + "2", "没有这一轮", ""},
		{"/" + secret, "找不到项目", ""},
		{"/" + secret + "/concepts", "找不到项目", ""},
	} {
		plain, full := member.read(c.path), buyer.read(c.path)
		if !strings.Contains(plain, c.everyone) || strings.Contains(plain, "貔貅") || c.buyers != "" && strings.Contains(plain, c.buyers) {
			t.Errorf("a member reads %s as %s", c.path, plain)
		}
		if !strings.Contains(full, c.buyers) {
			t.Errorf("a buyer reads %s as %s", c.path, full)
		}
	}
}

func TestEveryDraftingJobIsAPrompt(t *testing.T) {
	s := newSite(t)
	agent := s.connect(agentOf(s.Member), "")
	list, err := agent.ListPrompts(t.Context(), nil)
	if err != nil || len(list.Prompts) != len(prompts.All()) {
		t.Fatalf("listed %v, %v", list, err)
	}
	for _, prompt := range list.Prompts {
		arguments := map[string]string{}
		for _, argument := range prompt.Arguments {
			arguments[argument.Name] = "耳朵太尖"
		}
		got, err := agent.GetPrompt(t.Context(), &sdk.GetPromptParams{Name: prompt.Name, Arguments: arguments})
		if err != nil || !strings.Contains(got.Messages[0].Content.(*sdk.TextContent).Text, "耳朵太尖") {
			t.Errorf("%s gave %v, %v", prompt.Name, got, err)
		}
	}
	blank := &sdk.GetPromptParams{Name: "draft_inspiration", Arguments: map[string]string{"words": " "}}
	if _, err := agent.GetPrompt(t.Context(), blank); err == nil || !strings.Contains(err.Error(), "缺少参数 words") {
		t.Errorf("a prompt without its argument gave %v", err)
	}
}
