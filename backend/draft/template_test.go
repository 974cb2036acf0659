package draft_test

import (
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

func TestTemplatesTakeAProductFromChatToApproval(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		accept := func(d draft.Draft, items ...int) {
			t.Helper()
			wantText(t, d.Notice, "模板", "草稿", "还没有配置语言模型")
			backendtest.Do(s, s.Owner, draft.Accept, take(d, items...))
		}
		const words = "今天看到一个醒狮造型的摆件特别好看，国潮风，红金配色"
		accept(backendtest.Do(s, s.Owner, draft.Inspiration, draft.InspirationInput{Words: words, Assets: []string{s.Picture(s.Owner).ID}}))
		idea := inspiration.Input{Inspiration: "I-1"}
		wantText(t, backendtest.Do(s, s.Member, draft.PictureDescription, idea).Text(), "蓝色")
		found := backendtest.Do(s, s.Member, inspiration.Search, inspiration.SearchInput{Query: "蓝色 国潮"})
		if found.Total != 1 || found.Items[0].Title != "醒狮造型的摆件" || found.Items[0].Note != words {
			t.Fatalf("search found %+v", found)
		}

		directions := backendtest.Do(s, s.Owner, draft.Directions, draft.DirectionsInput{Inspiration: "I-1"})
		if len(directions.Items) != 3 || len(directions.Accept) != 3 {
			t.Fatalf("got %+v, want three directions to choose from", directions)
		}
		backendtest.Refused(s, s.Owner, draft.Accept, take(directions), action.CodeInvalid)
		accept(directions, 2)
		in := product.Input{Project: "P-1"}
		accept(backendtest.Do(s, s.Owner, draft.ImagePrompt, draft.ProjectInput{Project: "P-1", Words: "坐姿，搪胶"}))
		wantText(t, s.Status("P-1").Generations[0].Prompt, "醒狮造型的摆件", "Q 版", "坐姿", "红金配色", "搪胶")

		concepts := backendtest.Do(s, s.Owner, concept.Add, concept.AddInput{Input: in, Assets: []string{s.Picture(s.Owner).ID}})
		backendtest.Do(s, s.Owner, concept.Select, concept.SelectInput{Input: concept.Input{Concept: concepts.Items[0].ID}})
		accept(backendtest.Do(s, s.Owner, draft.Brief, draft.ProjectInput{Project: "P-1", Words: "高十厘米，含底座，眼神不能改"}))
		brief := backendtest.Do(s, s.Owner, brief.Confirm, in)
		if brief.Size != "高十厘米（含底座）" || brief.Material != "搪胶" || brief.MustKeep != "眼神不能改" {
			t.Errorf("the brief is %+v", brief.BriefSpec)
		}

		backendtest.Do(s, s.Owner, sample.CreateTask, sample.CreateTaskInput{Input: in, Factory: "东莞一厂", Due: "2027-01-20"})
		s.Skip(18 * 24 * time.Hour)
		account := backendtest.Do(s, s.Member, draft.ProgressAccount, in)
		wantText(t, account.Text(), "打样中", "东莞一厂", "已逾期 2 天", "下一步：")
		backendtest.Refused(s, s.Member, draft.Accept, take(account), action.CodeRefused)
		accept(backendtest.Do(s, s.Owner, draft.Feedback, draft.FeedbackInput{Project: "P-1", Words: "整体不错，尾巴最好再翘一点"}))
		backendtest.Do(s, s.Owner, sample.Pass, sample.NextRoundInput{TaskInput: product.TaskInput{Project: "P-1"}})

		summary := backendtest.Do(s, s.Owner, draft.ApprovalSummary, draft.ApprovalInput{Project: "P-1"})
		wantText(t, summary.Text(), "第 1 轮", "高十厘米", "F-1「尾巴最好再翘一点」还没有解决")
		asked, err := draft.Accept.Run(t.Context(), s.Runner, action.Request{Actor: s.Owner}, take(summary))
		if err != nil || asked.Confirmation == nil || s.Status("P-1").Stage != flow.Sampling {
			t.Fatalf("accepting a summary gave %+v, %v, want only a confirmation", asked, err)
		}
		accept(summary)
		wantText(t, s.Status("P-1").Approvals[0].Note, "自动起草", "东莞一厂")
	})
}

func TestProgressIsToldAtEveryStage(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		for _, stage := range flow.Stages() {
			d := backendtest.Do(s, s.Member, draft.ProgressAccount, product.Input{Project: s.ProjectAt("醒狮", stage)})
			wantText(t, d.Items[0].Value("account"), stage.Label())
			if next := d.Items[0].Value("next"); (next == "") != stage.Closed() {
				t.Errorf("at %s the next step is %q", stage, next)
			}
		}
	})
}
