package action_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
)

func TestAStaleViewChangesNothingAndSaysWhoChangedWhat(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		project := s.ProjectAt("醒狮", "sampling")
		owner, manager := person(t, s, s.Owner), person(t, s, s.Manager)
		owner = owner.having(owner.do("get_product_project_status", onProject, project).Version)

		manager.do("record_sample_feedback", `{"project": %q, "text": "耳朵太尖", "blocking": false}`, project)
		owner.do("record_sample_feedback", `{"project": %q, "text": "尾巴掉漆", "blocking": false}`, project)
		manager.do("update_project", `{"project": %q, "title": "南狮"}`, project)
		owner.refused(action.CodeConflict, s.Manager.Name, "update_project", `{"project": %q, "title": "北狮"}`, project)
		owner.refused(action.CodeConflict, "有变化", "cancel_project", onProject, project)
		if title := s.Status(project).Title; title != "南狮" {
			t.Errorf("the title is %q", title)
		}

		owner = owner.having(owner.do("get_product_project_status", onProject, project).Version)
		manager.do("hold_project", onProject, project)
		owner.refused(action.CodeConflict, s.Manager.Name, "pass_sample_round", onProject, project)
	})
}

func TestBadInputIsRefusedWithItsCause(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		member := person(t, s, s.Member)
		note := func(n int) string { return `{"note": "` + strings.Repeat("狮", n) + `"}` }
		for _, bad := range []struct {
			code         action.ErrorCode
			words, input string
		}{
			{action.CodeInvalid, "有效的 JSON", `{"title": `},
			{action.CodeInvalid, "有效的 JSON", `["醒狮"]`},
			{action.CodeInvalid, "多余", lion + lion},
			{action.CodeInvalid, "可用的参数：title", `{"user": "管理员"}`},
			{action.CodeInvalid, "assets 的类型", `{"assets": "A-1"}`},
			{action.CodeInvalid, "UTF-8", "{\"title\": \"\xd0\xd1\xca\xa8\"}"},
			{action.CodeInvalid, "空字符", `{"title": "醒\u0000狮"}`},
			{action.CodeTooLarge, "20000", note(action.MaxTextLength + 1)},
			{action.CodeTooLarge, "写短", `{"title": "` + strings.Repeat("狮", 201) + `"}`},
			{action.CodeTooLarge, "100 项", `{"assets": [` + strings.Repeat(`"A-1",`, action.MaxListLength) + `"A-1"]}`},
			{action.CodeTooLarge, "1 MB", lion + strings.Repeat(" ", action.MaxInputBytes)},
		} {
			member.refused(bad.code, bad.words, "create_inspiration", "%s", bad.input)
		}
		member.refused(action.CodeInvalid, "缺少项目", "hold_project", `{"project": "　"}`)
		member.refused(action.CodeNotFound, "没有名为", "create_token", `{}`)
		member.do("create_inspiration", "\uFEFF%s", note(action.MaxTextLength))
		if n := len(items(t, s, "search_inspirations", ``)); n != 1 {
			t.Errorf("%d inspirations were kept, want the one good one", n)
		}
	})
}

func TestTheAuditLogNamesEveryWriteItsAgentAndWhoAnswersForIt(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		agent := agentOf(t, s, s.Owner)
		start := len(items(t, s, "list_audit_log", `{}`))
		teamAgent(t, s).do("create_inspiration", lion)
		project := agent.do("create_product_project", lion).Subject
		agent.do("create_product_project", lion)
		agent.do("get_product_project_status", onProject, project)
		agent.refused(action.CodeRefused, "", "resume_project", onProject, project)
		person(t, s, s.Owner).via(action.ViaChat).do("confirm_action", "%s", agent.ask("cancel_project", onProject, project))

		log := items(t, s, "list_audit_log", `{}`)
		var got []string
		for _, entry := range slices.Backward(log[:len(log)-start]) {
			got = append(got, entry["actor"].(string)+" "+entry["via"].(string)+" "+entry["action"].(string))
		}
		want := []string{
			"hermes（团队令牌，由 管理员 负责） mcp create_inspiration",
			"负责人（通过 hermes） mcp create_product_project",
			"负责人（答复 hermes 的请求） chat cancel_project",
		}
		if !slices.Equal(got, want) {
			t.Errorf("the log holds %q, want %q", got, want)
		}
	})
}

func TestAVerbThatFailsOrForgetsToAskLeavesNothing(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		for name, verb := range map[string]struct {
			highRisk bool
			failure  error
		}{"fails": {failure: errors.New("disk full")}, "forgets": {highRisk: true}} {
			careless := action.Define(action.Spec{Name: name, Who: action.Only(action.Member), HighRisk: verb.highRisk},
				func(c *action.Call, _ struct{}) (any, error) {
					return nil, errors.Join(c.DB.SaveSettings(c, `{"allow_self_approval": true}`), verb.failure)
				})
			_, err := careless.Run(t.Context(), s.Runner, action.Request{Actor: s.Member}, struct{}{})
			if !action.HasCode(err, action.CodeInternal) || strings.Contains(action.Explain(err).Message, "disk") {
				t.Errorf("a verb that %s gave %v", name, err)
			}
			if settings := mustJSON(t, person(t, s, s.Member).do("get_settings", ``)); !strings.Contains(settings, `"allow_self_approval":false`) {
				t.Errorf("a verb that %s left %s", name, settings)
			}
		}
	})
}

func TestTheRunnerHoldsAnActorToTheirToken(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		project := s.ProjectAt("醒狮", "concept")
		person(t, s, action.Actor{}).refused(action.CodeUnauthenticated, "", "list_projects", ``)
		person(t, s, action.Everyone()).refused(action.CodeUnauthenticated, "", "create_inspiration", lion)

		reader := person(t, s, s.Owner)
		reader.Actor.Token.ReadOnly = true
		reader.refused(action.CodeForbidden, "只读", "hold_project", onProject, project)
		if next := reader.do("get_product_project_status", onProject, project).Next; len(next) > 0 {
			t.Errorf("a read-only token is offered %v", next)
		}
		if _, err := s.Files.Upload(t.Context(), reader.Request, "a.txt", strings.NewReader("a")); err == nil {
			t.Error("a read-only token uploaded a file")
		}

		narrow := agentOf(t, s, s.Owner)
		narrow.Actor.Token.Actions = []string{"advance_workflow_state"}
		narrow.refused(action.CodeForbidden, "list_projects", "list_projects", ``)
		narrow.refused(action.CodeForbidden, "hold_project", "advance_workflow_state", `{"project": %q, "to": "on_hold"}`, project)
		s.Picture(narrow.Actor)
		wantStage(t, s, project, "concept")
	})
}

func TestNoListIsSentAsNull(t *testing.T) {
	type inner struct{ Tags []string }
	type result struct {
		inner
		Rows    []inner
		Pointer *inner
		Any     any
		Counts  map[string]int
	}
	got, err := action.MarshalResult(action.Reply[result]{Result: result{Rows: []inner{{}}, Pointer: &inner{}, Any: inner{}}})
	want := `{"result":{"Tags":[],"Rows":[{"Tags":[]}],"Pointer":{"Tags":[]},"Any":{"Tags":[]},"Counts":{}},"summary":"","next":[]}`
	if string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}
