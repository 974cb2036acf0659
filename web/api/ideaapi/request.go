package ideaapi

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/web/api/internal/rest"
	"github.com/lingxi-zaowu/lingxi/web/internal/bearer"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

func run[In, Out any](s server, w http.ResponseWriter, r *http.Request, a action.Action[In, Out]) (result Out, err error) {
	input, err := readInput(w, r, a.Definition)
	if err != nil {
		return result, err
	}
	reply, err := a.Do(r.Context(), s.runner, rest.Request(r, bearer.Actor(r.Context()), a.Creates), input)
	if err != nil {
		return result, err
	}
	if reply.Confirmation != nil { // These routes have no 202, and their clients would take one for success.
		return result, action.Forbidden("团队令牌不能自己「%s」，什么都没有改动。请让提出要求的人打开这个链接确认：%s", a.Title, reply.Confirmation.URL)
	}
	return reply.Result, nil
}

// readInput gathers an action's fields from the path, and from the body or the query. It ignores any others.
func readInput(w http.ResponseWriter, r *http.Request, def *action.Definition) (json.RawMessage, error) {
	sent, err := sentFields(w, r)
	if err != nil {
		return nil, err
	}
	input := map[string]json.RawMessage{}
	for _, field := range def.Fields() {
		var agent string
		value := sent[field.Name]
		switch {
		case field.Name == "idea_id":
			id, err := strconv.ParseInt(r.PathValue("id"), 10, 64)
			if err != nil || id <= 0 {
				return nil, action.NotFound("地址里的想法编号应是正整数，例如 /api/ideas/12。")
			}
			input[field.Name] = strconv.AppendInt(nil, id, 10)
		case field.Name == "agent_id" && (json.Unmarshal(value, &agent) != nil || strings.TrimSpace(agent) == ""):
			return nil, action.Invalid(`缺少 Agent 名称，请在请求里加上 "agent_id": "名称"。`)
		case value != nil:
			input[field.Name] = value
		}
	}
	return json.Marshal(input)
}

func sentFields(w http.ResponseWriter, r *http.Request) (map[string]json.RawMessage, error) {
	sent := map[string]json.RawMessage{}
	if r.Method == http.MethodGet || r.Method == http.MethodHead {
		for _, name := range []string{"status_filter", "project"} {
			sent[name], _ = json.Marshal(r.URL.Query().Get(name)) // A string always has a JSON form.
		}
		return sent, nil
	}
	body, err := wire.ReadBody(w, r)
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\uFEFF")))
	if len(body) == 0 || err != nil {
		return sent, err
	}
	if !utf8.Valid(body) || json.Unmarshal(body, &sent) != nil {
		return nil, action.Invalid(`请求不是 UTF-8 编码的 JSON 对象，请检查编码、括号和引号，例如 {"content": "调研冰箱贴材质"}。`)
	}
	return sent, nil
}
