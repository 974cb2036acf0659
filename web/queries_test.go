package web_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/figure"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/note"
	"github.com/lingxi-zaowu/lingxi/backend/product/payment"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

// growing is a studio in which every list gets longer.
type growing struct {
	*webtest.Site

	concept, modeling, sampling, approval product.Input
	task                                  product.TaskInput
	inspiration                           string
	idea                                  idea.ID
	plan                                  string
	rows                                  int
}

func newGrowing(t *testing.T) *growing {
	site := webtest.NewSite(t, backend.Config{})
	s := site.Studio
	at := func(stage flow.Stage) product.Input { return product.Input{Project: s.ProjectAt("醒狮", stage)} }
	g := &growing{Site: site}
	g.concept, g.modeling, g.sampling, g.approval = at(flow.Concept), at(flow.Modeling), at(flow.Sampling), at(flow.Approval)
	g.task.Task = s.Status(g.sampling.Project).Tasks[0].ID
	g.inspiration = backendtest.Do(s, s.Admin, inspiration.Create, inspiration.CreateInput{Title: "醒狮"}).ID
	g.idea = backendtest.Do(s, s.Admin, idea.Create, idea.CreateInput{Content: "调研"}).ID
	g.plan = backendtest.Do(s, s.Admin, plan.Create, plan.CreateInput{Title: "上新"}).ID
	return g
}

func (g *growing) picture() []string { return []string{g.Picture(g.Admin).ID} }

// addRows adds a row to every list of every page.
func (g *growing) addRows(t *testing.T) {
	g.rows++
	s, name := g.Studio, fmt.Sprint("第", g.rows)
	person := s.Hire(name+"人", fmt.Sprint("ou_", g.rows))
	if _, err := s.People.CreateToken(t.Context(), team.TokenInput{User: person.Name}); err != nil {
		t.Fatal(err)
	}
	for _, stage := range flow.Stages() {
		s.ProjectAt(name, stage)
	}
	backendtest.Do(s, s.Admin, inspiration.Create, inspiration.CreateInput{Title: "醒狮", Assets: g.picture(), Tags: []string{name}})
	project := backendtest.Do(s, s.Admin, project.Create, project.CreateInput{Inspirations: []string{g.inspiration}}).ID
	g.Link(link.ProgressBoard, project)

	backendtest.Do(s, s.Admin, idea.Create, idea.CreateInput{Content: name, Project: project})
	backendtest.Do(s, s.Admin, plan.CreateWorkspace, plan.CreateWorkspaceInput{Name: name})
	split := plan.CreateInput{Title: name, Description: "1. 调研\n2. 写文案", Project: project, Split: true}
	agent := s.Admin
	agent.Agent = "助手"
	backendtest.Do(s, agent, plan.Claim, plan.StepInput{Plan: backendtest.Do(s, s.Admin, plan.Create, split).ID})
	backendtest.Do(s, s.Admin, plan.AddStep, plan.AddStepInput{Input: plan.Input{Plan: g.plan}, Title: name})
	g.addToProjects(name, person.Name)
}

func (g *growing) addToProjects(name, person string) {
	s := g.Studio
	backendtest.Do(s, s.Admin, concept.Add, concept.AddInput{Input: g.concept, Assets: g.picture()})

	current := product.BriefSpec{Size: fmt.Sprint(g.rows, " cm"), Material: "PVC"}
	backendtest.Do(s, s.Admin, brief.Write, brief.WriteInput{Input: g.modeling, BriefSpec: current})
	backendtest.Do(s, s.Admin, brief.Confirm, g.modeling)
	backendtest.Do(s, s.Admin, modeling.Deliver, modeling.DeliverInput{Input: g.modeling, Assets: g.picture()})
	backendtest.Do(s, s.Admin, modeling.Remark, modeling.RemarkInput{Input: g.modeling, Text: name})

	backendtest.Do(s, s.Admin, project.UpdateMembers, project.MembersInput{Input: g.sampling, Add: []string{person}})
	task := backendtest.Do(s, s.Admin, sample.CreateTask, sample.CreateTaskInput{Input: g.sampling, Factory: name + "厂", Due: "2027-02-01"})
	backendtest.Do(s, s.Admin, quote.Record,
		product.QuoteInput{Input: g.sampling, Factory: name + "厂", Prices: product.Prices{SampleFee: "800"}})
	backendtest.Do(s, s.Admin, invitation.CreateLink, invitation.LinkInput{TaskInput: product.TaskInput{Task: task.ID}})
	backendtest.Do(s, s.Admin, payment.Record, payment.RecordInput{Input: g.sampling, Factory: name + "厂", Amount: "800", Assets: g.picture()})
	backendtest.Do(s, s.Admin, figure.Add, figure.AddInput{Input: g.sampling, Name: name})
	backendtest.Do(s, s.Admin, note.Add, note.AddInput{Input: g.sampling, Text: name})
	backendtest.Do(s, s.Admin, revision.Record, revision.RecordInput{TaskInput: g.task, Text: name, Assets: g.picture()})
	backendtest.Do(s, s.Admin, sample.Reject,
		sample.RejectInput{NextRoundInput: sample.NextRoundInput{TaskInput: g.task, Due: "2027-03-01"}})

	backendtest.Do(s, s.Owner, approval.Withdraw, product.ReasonInput{Input: g.approval})
	backendtest.Do(s, s.Owner, approval.Submit, approval.SubmitInput{TaskInput: product.TaskInput{Project: g.approval.Project}})
}

// addresses returns every page, by a name that says which.
func (g *growing) addresses(t *testing.T) map[string]string {
	task := invitation.LinkInput{TaskInput: g.task}
	addresses := map[string]string{"factory": backendtest.Do(g.Studio, g.Admin, invitation.CreateLink, task).URL}
	views := map[link.Page][]string{
		link.InspirationReview: {"q=醒狮"}, link.ProgressBoard: {"stage=sampling", "q=第", "view=statistics", "view=calendar"},
		link.Admin: {"tab=rules", "tab=factories", "tab=import", "tab=tokens", "tab=links&all=1", "tab=health", "tab=audit"},
	}
	subjects := []string{
		"", g.inspiration, g.idea.Code(), g.plan, g.concept.Project, g.modeling.Project, g.sampling.Project, g.approval.Project,
	}
	for _, page := range link.Pages() {
		before := len(addresses)
		for _, subject := range subjects {
			made, err := backendtest.Try(g.Studio, g.Admin, link.Create, link.CreateInput{Page: page, Project: subject})
			if err != nil {
				continue // The page cannot be about that.
			}
			addresses[fmt.Sprint(page, " ", subject)] = made.URL
			if subject == "" {
				for _, view := range views[page] {
					addresses[fmt.Sprint(page, " ", view)] = made.URL + "?" + view
				}
			}
		}
		if len(addresses) == before {
			t.Errorf("no subject fits the page %s", page)
		}
	}
	return addresses
}

func TestNoPageTakesMoreQueriesForMoreRows(t *testing.T) {
	t.Parallel()
	g := newGrowing(t)
	g.addRows(t)
	addresses, client := g.addresses(t), g.Client(g.Admin)
	queries := func(address string) int64 {
		before := g.Store.Statements()
		if response := client.Open(address); response.Status != http.StatusOK {
			t.Fatalf("%s answers %d", address, response.Status)
		}
		return g.Store.Statements() - before
	}
	few := map[string]int64{}
	for name, address := range addresses {
		few[name] = queries(address)
	}
	for range 3 {
		g.addRows(t)
	}
	for name, address := range addresses {
		if many := queries(address); many > few[name] || many == 0 {
			t.Errorf("%s takes %d queries with few rows, and %d with many", name, few[name], many)
		}
	}
}
