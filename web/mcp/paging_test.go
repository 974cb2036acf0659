package mcp_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func TestEveryListOfTheStudiosWorkIsPaged(t *testing.T) {
	s := newSite(t)
	agent := s.connect(agentOf(s.Owner), "?tools="+team.WidestToolSet)
	for name := range strings.FieldsSeq("search_inspirations list_projects list_my_work list_ai_generation_results list_factories") {
		if input := inputOf(t, agent.tool(name)); input.Properties["limit"] == nil || input.Properties["offset"] == nil {
			t.Errorf("%s takes no limit and offset", name)
		}
	}

	project := product.Input{Project: s.ProjectAt("醒狮", flow.Collecting)}
	for _, count := range []int{50, 1} {
		backendtest.Do(s.Studio, s.Owner, concept.Generate, concept.GenerateInput{Input: project, Prompt: "醒狮", Count: 1})
		upload := concept.AddInput{Input: project}
		for range count {
			upload.Assets = append(upload.Assets, s.Picture(s.Owner).ID)
		}
		backendtest.Do(s.Studio, s.Owner, concept.Add, upload)
	}
	sizes := func(got answer) []int {
		return []int{len(got.Result["items"].([]any)), len(got.Result["generations"].([]any)), int(got.Result["total"].(float64))}
	}
	first := agent.call("done", "list_ai_generation_results", onProject, project.Project)
	second := agent.call("done", "list_ai_generation_results", `{"project": %q, "offset": 50}`, project.Project)
	if !slices.Equal(sizes(first), []int{50, 1, 51}) || !slices.Equal(sizes(second), []int{1, 1, 51}) ||
		!strings.Contains(first.Summary, "offset 50") || strings.Contains(second.Summary, "offset") {
		t.Errorf("the pages hold %v and %v: %s %s", sizes(first), sizes(second), first.Summary, second.Summary)
	}
	if all := backendtest.Do(s.Studio, s.Owner, concept.List, concept.ListInput{Input: project}); len(all.Items) != 51 {
		t.Errorf("the review page would show %d concepts", len(all.Items))
	}

	s.ProjectAt("貔貅", flow.Sampling)
	s.ProjectAt("麒麟", flow.Concept)
	for name, total := range map[string]float64{"list_my_work": 2, "list_factories": 1} {
		if got := agent.call("done", name, `{"offset": 1}`).Result; got["total"] != total || len(got["items"].([]any)) != int(total)-1 {
			t.Errorf("%s gave %v", name, got)
		}
		agent.call("refused", name, `{"limit": 101}`)
	}
}
