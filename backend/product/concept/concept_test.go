package concept_test

import (
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func TestEachReviewerKeepsTheirOwnMarkOnAConcept(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		project := product.Input{Project: s.ProjectAt("醒狮", flow.Concept)}
		list := backendtest.Do(s, s.Owner, concept.List, concept.ListInput{Input: project})
		picture := concept.Input{Concept: list.Items[0].ID}
		for _, step := range []struct {
			by            action.Actor
			verdict, want inspiration.Verdict
			note          *string
		}{
			{s.Owner, inspiration.Kept, inspiration.Kept, new("耳朵再圆一点")},
			{s.Member, inspiration.Dropped, inspiration.Undecided, nil},
			{s.Designer, inspiration.Dropped, inspiration.Dropped, nil},
			{s.Designer, "", inspiration.Dropped, new("配色太暗")},
			{s.Owner, inspiration.Kept, inspiration.Dropped, nil},
			{s.Member, inspiration.Undecided, inspiration.Undecided, nil},
		} {
			in := concept.ReviewInput{Input: picture, Verdict: step.verdict, Note: step.note}
			if got := backendtest.Do(s, step.by, concept.Review, in); got.Verdict != step.want {
				t.Errorf("after %s said %q, the verdict is %s, want %s", step.by.Name, step.verdict, got.Verdict, step.want)
			}
		}
		got := backendtest.Do(s, s.Designer, concept.List, concept.ListInput{Input: project}).Items[0]
		mine := product.Mark{Reviewer: s.Designer.Name, Mine: true, Verdict: inspiration.Dropped, Note: "配色太暗"}
		if len(got.Marks) != 2 || got.Marks.Mine() != mine || got.Note != "耳朵再圆一点\n配色太暗" {
			t.Errorf("the designer sees %+v", got)
		}
	})
}

func TestWithNoProviderATaskWaitsForItsUploads(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		project := product.Input{Project: s.ProjectAt("醒狮", flow.Collecting)}
		upload := func(in concept.AddInput) product.ConceptList {
			in.Input, in.Assets = project, []string{s.Picture(s.Owner).ID}
			return backendtest.Do(s, s.Owner, concept.Add, in)
		}
		task := backendtest.Do(s, s.Owner, concept.Generate, concept.GenerateInput{Input: project, Prompt: "红色的醒狮"})
		sketch := upload(concept.AddInput{AIMade: new(false)})
		if sketch.Items[0].AIMade || sketch.Generations[0].Status != product.AwaitingUpload {
			t.Errorf("a hand-drawn sketch gave %+v", sketch)
		}
		drawn := upload(concept.AddInput{})
		if got := drawn.Items[0]; !got.AIMade || got.Prompt != task.Prompt || drawn.Generations[0].Status != product.GenerationDone {
			t.Errorf("the awaited upload gave %+v", drawn)
		}
		vary := concept.VaryInput{Input: concept.Input{Concept: drawn.Items[0].ID}, Change: "换成蓝色"}
		varied := backendtest.Do(s, s.Owner, concept.Vary, vary)
		child := upload(concept.AddInput{Generation: varied.ID}).Items[0]
		if child.Parent != vary.Concept || child.Variation != vary.Change || varied.References[0].ID != drawn.Items[0].Image.ID {
			t.Errorf("%+v gave the child %+v", varied, child)
		}
		if repainted := upload(concept.AddInput{Parent: child.ID}).Items[0]; repainted.Parent != child.ID || !repainted.AIMade {
			t.Errorf("painting over the child gave %+v", repainted)
		}
		again := concept.AddInput{Input: project, Assets: []string{child.Image.ID}}
		if got := backendtest.Do(s, s.Owner, concept.Add, again).Items[0]; got.ID != child.ID {
			t.Errorf("the same picture became %s as well as %s", got.ID, child.ID)
		}
	})
}

func TestConceptVerbsRefuseWhatDoesNotFit(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		project, other := s.ProjectAt("醒狮", flow.Modeling), s.ProjectAt("锦鲤", flow.Concept)
		list := backendtest.Do(s, s.Owner, concept.List, concept.ListInput{Input: product.Input{Project: project}})
		if !list.Items[0].Selected || list.Items[0].Verdict != inspiration.Kept || list.Items[1].Selected {
			t.Errorf("after choosing the first: %+v", list.Items)
		}
		names := strings.NewReplacer("PROJECT", project, "OTHER", other, "CONCEPT", list.Items[1].ID, "PICTURE", s.Picture(s.Owner).ID)
		for _, c := range []struct {
			by          action.Actor
			name, input string
			want        action.ErrorCode
		}{
			{s.Member, "create_ai_generation_task", `{"project":"PROJECT","prompt":"猫"}`, action.CodeForbidden},
			{s.Owner, "create_ai_generation_task", `{"project":"PROJECT","prompt":"猫","count":11}`, action.CodeInvalid},
			{s.Designer, "create_ai_generation_task", `{"project":"PROJECT","prompt":"猫","assets":["PICTURE"]}`, action.CodeNotFound},
			{s.Member, "vary_ai_concept", `{"concept":"CONCEPT"}`, action.CodeForbidden},
			{s.Owner, "add_concepts", `{"project":"OTHER","assets":["PICTURE"],"parent":"CONCEPT"}`, action.CodeNotFound},
			{s.Owner, "add_concepts", `{"project":"OTHER","assets":["PICTURE"],"generation":"G-9"}`, action.CodeNotFound},
			{s.Owner, "cancel_ai_generation_task", `{"generation":"G-9"}`, action.CodeNotFound},
			{s.Owner, "review_ai_concept", `{"concept":"CONCEPT"}`, action.CodeInvalid},
			{s.Member, "select_ai_concept", `{"concept":"CONCEPT"}`, action.CodeForbidden},
			{s.Owner, "select_ai_concept", `{"concept":"CONCEPT"}`, action.CodeRefused},
			{s.Owner, "select_ai_concept", `{"concept":"CONCEPT","project":"OTHER"}`, action.CodeNotFound},
		} {
			input := names.Replace(c.input)
			if _, err := s.Runner.Do(t.Context(), c.name, action.Request{Actor: c.by}, []byte(input)); action.Explain(err).Code != c.want {
				t.Errorf("%s %s as %s gave %v, want %s", c.name, input, c.by.Name, err, c.want)
			}
		}
	})
}
