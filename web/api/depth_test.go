package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

func nested(depth int) string {
	return strings.Repeat(`{"a":`, depth) + "1" + strings.Repeat("}", depth)
}

func TestJSONNestsUpToTheLimitOnEveryRoute(t *testing.T) {
	s := newSite(t, 0)
	member := s.as(s.Member)
	member.postChainTask(`"goal": "查一下", "metadata": ` + nested(action.MaxDepth-1)).is(http.StatusAccepted)
	member.postChainTask(`"goal": "` + strings.Repeat("[{", action.MaxDepth) + `"`).is(http.StatusAccepted)

	for _, depth := range []int{action.MaxDepth, 9997, 20_000} {
		body := `{"goal": "查一下", "title": "计划", "content": "想法", "metadata": ` + nested(depth) + "}"
		for _, path := range []string{chainTasks, "/api/actions/create_chain_task", "/api/tasks", "/api/ideas"} {
			member.send(http.MethodPost, path, strings.NewReader(body)).is(http.StatusRequestEntityTooLarge)
		}
		member.call("create_chain_task", "\uFEFF%s", body).fails(http.StatusRequestEntityTooLarge, "too_large")
	}
}

func TestADeepValueThatIsAlreadyStoredBreaksNoListAndIsKept(t *testing.T) {
	s := newSite(t, 0)
	s.as(s.Member).postChainTask(`"id": "deep", "goal": "查一下"`).is(http.StatusAccepted)
	deep := nested(9997)
	s.Exec("UPDATE chain_tasks SET metadata = $1", deep)
	manager := s.as(s.Manager)
	manager.getChain("").is(http.StatusOK)
	manager.do("list_chain_tasks", "{}")
	manager.getChain("/deep").is(http.StatusOK).want("metadata.too_deep", deep)
}
