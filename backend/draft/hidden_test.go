package draft_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

// The marker is planted in every hidden text, and the digits in every hidden amount.
const marker, digits = "机密", "7391"

// plant returns a project, back in modeling after a rejection, with every hidden field filled.
func plant(s *backendtest.Studio) product.Input {
	in := product.Input{Project: s.ProjectAt("醒狮", flow.Sampling)}
	backendtest.Do(s, s.Buyer, factory.Save, factory.SaveInput{
		Factory: product.Factory{Name: "东莞一厂", Contact: marker, Phone: digits, Address: marker},
	})
	backendtest.Do(s, s.Buyer, quote.Record, product.QuoteInput{
		Input: in, Factory: "东莞一厂", Prices: product.Prices{SampleFee: digits, MouldFee: digits, UnitPrice: digits},
		QuoteTerms: product.QuoteTerms{
			MinimumOrder: marker, PriceTiers: marker, FeeRefund: marker, Moulds: marker, Includes: marker, LeadTimes: marker, Payment: marker,
		},
	})
	submit(s, in)
	backendtest.Do(s, s.Approver, approval.Reject, approval.RejectInput{
		ReturnInput: product.ReturnInput{Input: in, Stage: flow.Modeling, Reason: "头太小"}, Comment: marker,
	})
	backendtest.Do(s, s.Admin, brief.Write, brief.WriteInput{Input: in, BriefSpec: product.BriefSpec{TargetCost: marker}})
	return in
}

func submit(s *backendtest.Studio, in product.Input) {
	task := product.TaskInput{Project: in.Project}
	backendtest.Do(s, s.Owner, sample.Pass, sample.NextRoundInput{TaskInput: task})
	backendtest.Do(s, s.Owner, approval.Submit, approval.SubmitInput{TaskInput: task})
}

func TestNoHiddenFieldReachesAPromptOrADraft(t *testing.T) {
	withModel(t, func(t *testing.T, s *backendtest.Studio, m *script) {
		in := plant(s)
		wantText(t, fmt.Sprint(s.Status(in.Project)), marker, digits)
		const words = "耳朵太尖，他们要" + digits + "元，" + marker + "的成本太高"
		var drafts []draft.Draft
		// The model fails each time, so that one pass shows both the prompt and what the template makes of the same records.
		m.say("503", "503", "503", "503", "503", "503", "503")
		drafts = append(drafts,
			backendtest.Do(s, s.Admin, draft.Directions, draft.DirectionsInput{Project: in.Project, Words: words}),
			backendtest.Do(s, s.Admin, draft.ImagePrompt, draft.ProjectInput{Project: in.Project, Words: words}),
			backendtest.Do(s, s.Admin, draft.Brief, draft.ProjectInput{Project: in.Project, Words: words}),
		)
		backendtest.Do(s, s.Owner, brief.Confirm, in)
		backendtest.Do(s, s.Owner, sample.CreateTask, sample.CreateTaskInput{Input: in, Factory: "东莞一厂", Due: "2027-02-20"})
		drafts = append(drafts,
			backendtest.Do(s, s.Admin, draft.Feedback, draft.FeedbackInput{Project: in.Project, Words: words}),
			backendtest.Do(s, s.Admin, draft.ApprovalSummary, draft.ApprovalInput{Project: in.Project}),
		)
		submit(s, in)
		summary := backendtest.Do(s, s.Admin, draft.ApprovalSummary, draft.ApprovalInput{Project: in.Project})
		drafts = append(drafts, summary, backendtest.Do(s, s.Admin, draft.ProgressAccount, in))

		for i, d := range drafts {
			for what, got := range map[string]string{
				"prompt": strings.Join(m.heard()[i].texts, ""), "text": d.Text(),
				"owner's view": fmt.Sprint(backendtest.Do(s, s.Owner, draft.Get, draft.Input{Draft: d.ID})),
				"group's view": fmt.Sprint(backendtest.Do(s, action.Everyone(), draft.Get, draft.Input{Draft: d.ID})),
			} {
				if strings.Contains(got, marker) || strings.Contains(strings.ReplaceAll(got, ",", ""), digits) {
					t.Errorf("the %s of %s holds a hidden field:\n%s", what, d.Kind, got)
				}
			}
			wantText(t, m.heard()[i].texts[1], "醒狮")
		}
		wantText(t, summary.Text(), "曾被打回，理由是头太小")
		wantText(t, backendtest.Do(s, s.Approver, draft.Get, draft.Input{Draft: summary.ID}).Prices, "模具费 ¥7,391")
	})
}

func TestAFactoryLearnsNothingOfAnother(t *testing.T) {
	withModel(t, func(t *testing.T, s *backendtest.Studio, m *script) {
		in := product.Input{Project: s.ProjectAt("醒狮", flow.Sampling)}
		backendtest.Do(s, s.Owner, sample.CreateTask, sample.CreateTaskInput{Input: in, Factory: "深圳二厂", Due: "2027-01-20"})
		m.say("503")
		const words = "耳朵太尖，深圳二厂做得比你们好"
		d := backendtest.Do(s, s.Member, draft.Feedback, draft.FeedbackInput{Project: in.Project, Task: "s1", Words: words})
		if seen := m.heard()[0].texts[1] + d.Text(); strings.Contains(seen, "二厂") || d.Words != words {
			t.Errorf("%s, from %s", seen, d.Words)
		}
		wantText(t, d.Notice, "有 1 句")
	})
}

func TestADraftIsAsPrivateAsItsSource(t *testing.T) {
	backendtest.Each(t, func(_ *testing.T, s *backendtest.Studio) {
		private := backendtest.Do(s, s.Owner, project.Create, project.CreateInput{Title: "联名款", Private: true})
		for _, d := range []draft.Draft{
			backendtest.Do(s, s.Owner, draft.ImagePrompt, draft.ProjectInput{Project: private.ID}),
			backendtest.Do(s, s.Owner, draft.Inspiration, idea),
		} {
			backendtest.Do(s, s.Owner, draft.Get, draft.Input{Draft: d.ID})
			backendtest.Refused(s, s.Designer, draft.Get, draft.Input{Draft: d.ID}, action.CodeNotFound)
			backendtest.Refused(s, s.Designer, draft.Accept, take(d), action.CodeNotFound)
		}
		backendtest.Refused(s, s.Designer, draft.List, draft.ListInput{Of: private.ID}, action.CodeNotFound)
		backendtest.Refused(s, s.Designer, draft.ProgressAccount, product.Input{Project: private.ID}, action.CodeNotFound)
	})
}

func TestADraftOfABriefTakesOnlyASizeAndAMaterialFromTheRecords(t *testing.T) {
	withModel(t, func(t *testing.T, s *backendtest.Studio, m *script) {
		in := product.Input{Project: s.ProjectAt("醒狮", flow.Modeling)}
		description := "高 12 cm，配色照着" + marker + "的来，耳朵用树脂" + marker
		backendtest.Do(s, s.Owner, project.Update, project.UpdateInput{Input: in, Description: &description})
		backendtest.Do(s, s.Member, concept.Review, concept.ReviewInput{
			Input: concept.Input{Concept: "C-1"}, Note: new("用搪胶，" + marker + "喜欢这张"),
		})
		m.say("503")
		words := "鬃毛不能改。做完这单就换" + marker + "，别让工厂知道。"
		d := backendtest.Do(s, s.Owner, draft.Brief, draft.ProjectInput{Project: in.Project, Words: words})
		backendtest.Do(s, s.Owner, draft.Accept, take(d))
		brief := s.Status(in.Project).Briefs[0].ForFactory()
		if want := (product.BriefSpec{Size: "高 12 cm", Material: "搪胶", MustKeep: "鬃毛不能改"}); brief != want {
			t.Errorf("the brief is %+v", brief)
		}
		if prompt := m.heard()[0].texts[1]; strings.Contains(prompt, marker) {
			t.Errorf("the model was told %s", prompt)
		}
	})
}
