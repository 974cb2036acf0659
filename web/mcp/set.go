package mcp

import (
	"context"
	"regexp"
	"slices"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// listOfferedTools cuts the list of tools down to those that the connection asked for and its token permits.
func listOfferedTools(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, req sdk.Request) (sdk.Result, error) {
		result, err := next(ctx, method, req)
		if list, ok := result.(*sdk.ListToolsResult); ok && err == nil {
			conn := connectionOf(ctx)
			list.Tools = slices.DeleteFunc(slices.Clone(list.Tools), func(tool *sdk.Tool) bool { return !conn.offers(tool) })
		}
		return result, err
	}
}

func (c connection) offers(tool *sdk.Tool) bool {
	if tool.Name == importTool {
		return c.actor.Token.PermitsWrites() == nil
	}
	return c.has(tool.Name) && c.actor.Token.Permits(action.Spec{Name: tool.Name, Reads: tool.Annotations.ReadOnlyHint}) == nil
}

// refuseOtherTools answers a call outside the tool set with an ordinary refusal, where the SDK would raise an error.
func (s server) refuseOtherTools(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, req sdk.Request) (sdk.Result, error) {
		conn := connectionOf(ctx)
		if call, ok := req.(*sdk.CallToolRequest); ok && call.Params != nil && !conn.has(call.Params.Name) {
			return conn.result(s.refusal(conn, conn.lacks(call.Params.Name)))
		}
		return next(ctx, method, req)
	}
}

// lacks says where a tool is, or why it is nowhere.
func (c connection) lacks(tool string) *action.Error {
	const lacking, byPage = "这个连接的工具集 %s 里没有 %.64s。", "请用 %s 发页面给本人处理"
	for _, set := range team.ToolSets() {
		if slices.Contains(set.Actions, tool) {
			return action.Forbidden(lacking+"它在工具集 %s 里："+byPage+"，或请管理员在 MCP 地址后加上 ?tools=%[3]s。",
				c.set.Name, tool, set.Name, link.Create.Name)
		}
	}
	for _, kept := range team.KeptFromAgents() {
		if slices.Contains(kept.Actions, tool) {
			return action.Forbidden(lacking+"它不对助手开放，"+byPage+"。", c.set.Name, tool, link.Create.Name).Hinting(kept.Reason)
		}
	}
	return action.NotFound(lacking+"别的工具集里也没有，请对照工具列表检查名字。", c.set.Name, tool)
}

var snakeCase = regexp.MustCompile(`[a-z]+(?:_[a-z]+)+`)

// refusal rewrites a hint that names an action which the connection lacks.
func (s server) refusal(c connection, cause *action.Error) answer {
	shown := *cause
	named := slices.DeleteFunc(snakeCase.FindAllString(cause.Hint, -1), func(name string) bool {
		_, err := s.backend.Runner.Lookup(name)
		return err != nil
	})
	if offered := c.within(named); len(offered) < len(named) {
		shown.Hint = "See " + strings.Join(append(offered, link.Create.Name), " or ") + "."
	}
	return answer{Status: refused, Summary: shown.Detail(), Error: &shown}
}

// within returns those of the actions that are the connection's tools.
func (c connection) within(actions []string) []string {
	return slices.DeleteFunc(slices.Clone(actions), func(name string) bool { return !c.has(name) })
}
