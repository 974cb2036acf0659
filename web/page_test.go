package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/team"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestCrowdedPagesArePagedAndStayLight(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	photo := s.addPhoto(800, 600)
	for i := range 50 {
		text := fmt.Sprintf("第 %d 处的合模线太明显，打磨之后还要补色", i+1)
		s.raise(revision.RecordInput{Text: text, PinInput: product.PinInput{Photo: photo, X: float64(i%10+1) / 11, Y: float64(i/10+1) / 6}})
	}
	backendtest.Do(s.Studio, s.Owner, sample.Reject, sample.RejectInput{NextRoundInput: sample.NextRoundInput{TaskInput: s.task}})
	s.addPhoto(600, 800)
	concepts := concept.AddInput{Input: product.Input{Project: s.ProjectAt("锦鲤", flow.Collecting)}}
	for range 60 {
		concepts.Assets = append(concepts.Assets, s.Picture(s.Owner).ID)
	}
	backendtest.Do(s.Studio, s.Owner, concept.Add, concepts)

	tab := s.Tab(s.Owner, webtest.Phone)
	for _, page := range []struct{ name, address, last string }{
		{"a round with 50 revisions", s.page, "第 50 处"},
		{"a factory with 50 revisions", linkForFactory(s.Site, s.task).URL, "第 50 处"},
		{"a sheet of 60 concepts", s.Link(link.ImageReview, concepts.Project), "60 保留"},
	} {
		tab.Open(page.address)
		tab.Weigh(page.name)
		tab.Click("下一页")
		tab.Sees("第 2 / 3 页")
		tab.Click("下一页")
		tab.Sees(page.last)
	}
}

func TestTheHomePageOffersAgentsWorkOnceThereIsAnAgent(t *testing.T) {
	t.Parallel()
	s := webtest.NewSite(t, backend.Config{})
	member := s.Client(s.Member)
	s.Token(team.TokenInput{User: s.Owner.Name})
	if strings.Contains(member.Open(s.URL).Body, "Agent") {
		t.Error("a studio with no agent is offered their work")
	}
	s.Token(team.TokenInput{User: s.Owner.Name, Agent: "hermes"})
	expectPage(t, member.Open(s.URL), http.StatusOK, "交给 Agent 的事", "计划")
}

func TestAnUploadedAIPictureKeepsItsLabelOnEveryLaterPage(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	s := site.Studio
	project := product.Input{Project: s.ProjectAt("醒狮", flow.Collecting)}
	task := product.TaskInput{Project: project.Project}
	drawn := concept.AddInput{Input: project, Assets: []string{s.Picture(s.Owner).ID}, AIMade: new(true)}
	backendtest.Do(s, s.Owner, concept.Add, drawn)
	backendtest.Do(s, s.Owner, concept.Select, concept.SelectInput{Input: concept.Input{Concept: "C-1"}})
	spec := product.BriefSpec{Size: "9 cm", Material: "PVC"}
	backendtest.Do(s, s.Owner, brief.Write, brief.WriteInput{Input: project, BriefSpec: spec})
	backendtest.Do(s, s.Owner, brief.Confirm, project)
	backendtest.Do(s, s.Owner, sample.CreateTask, sample.CreateTaskInput{Input: project, Factory: "东莞一厂", Due: "2027-01-20"})
	guestLink := linkForFactory(site, task).URL
	measureAndPass(site, task, "9 cm")
	backendtest.Do(s, s.Owner, approval.Submit, approval.SubmitInput{TaskInput: task})

	owner, brief := site.Client(s.Owner), site.Link(link.ModelBrief, project.Project)
	for _, address := range []string{
		brief, brief + "?view=print", site.Link(link.SampleFeedback, project.Project), site.Link(link.ApprovalReview, project.Project), guestLink,
	} {
		expectPage(t, owner.Open(address), http.StatusOK, "AI 生成")
	}
}

func TestTheSmallPagesKeepTheRulesToo(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	cancel := product.ReasonInput{Input: product.Input{Project: site.ProjectAt("醒狮", flow.Collecting)}}
	asked, err := project.Cancel.Run(t.Context(), site.Runner, action.Request{Actor: site.Owner}, cancel)
	if err != nil {
		t.Fatal(err)
	}
	tab := site.Tab(site.Owner, webtest.Phone)
	for _, page := range []struct{ name, address, says string }{
		{"home", site.URL, "从这里开始"}, {"confirm", asked.Confirmation.URL, "确认之前"}, {"refusal", site.URL + "/nowhere", "没有这个页面"},
	} {
		tab.Open(page.address)
		tab.Sees(page.says)
		tab.Check(page.name)
	}
}
