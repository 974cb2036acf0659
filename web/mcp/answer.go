package mcp

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
)

// The statuses of an answer.
const (
	done              = "done"
	needsConfirmation = "needs_confirmation"
	refused           = "refused"
)

// answer is the typed content of every tool result.
type answer struct {
	Status       string               `json:"status"`
	Summary      string               `json:"summary"`
	Result       any                  `json:"result,omitempty"`
	Next         []action.Step        `json:"next"`
	Replayed     bool                 `json:"replayed,omitempty"`
	Confirmation *action.Confirmation `json:"confirmation,omitempty"`
	Error        *action.Error        `json:"error,omitempty"`

	// advice follows the summary in the words that lead the result.
	advice string
}

// answerSchema describes only what all results share. Their own schemas would fill a model's context.
var answerSchema = &jsonschema.Schema{
	Type: "object", Required: []string{"status", "summary"},
	Properties: map[string]*jsonschema.Schema{
		"status":  {Type: "string", Enum: []any{done, needsConfirmation, refused}},
		"summary": {Type: "string"},
		"result":  {Type: "object"},
	},
}

func (c connection) answer(reply action.Reply[any]) answer {
	a := answer{Status: done, Summary: reply.Summary, Result: reply.Result, Replayed: reply.Replayed}
	if status, ok := reply.Result.(product.Status); ok {
		a.advice = digest(status)
	}
	question := reply.Confirmation
	if question != nil {
		a.Status = needsConfirmation
		a.Result = nil
		a.Confirmation = question
		who := "请本人在飞书的确认卡片上操作，或打开这个链接"
		if c.actor.Team {
			who = "请把这个链接发给提出要求的人，谁确认就按谁的身份和权限执行"
		}
		a.advice = fmt.Sprintf("还没有做任何改动，你也不能代替人确认。%s：%s", who, question.URL)
		a.Next = []action.Step{{
			Action: action.CheckConfirmation.Name, Label: action.CheckConfirmation.Title, Input: map[string]any{"confirmation": question.ID},
		}}
	}
	for _, step := range reply.Next {
		if c.has(step.Action) {
			a.Next = append(a.Next, step)
		}
	}
	return a
}

// result gives the answer in words, then as JSON text for hosts that drop typed content.
// Only a failure of the server is a tool error, because a few of those in a row make a host shut the server off.
func (c connection) result(a answer) (*sdk.CallToolResult, error) {
	typed, err := action.MarshalResultWithin(a, c.within)
	if err != nil {
		return nil, err
	}
	return &sdk.CallToolResult{
		Content:           []sdk.Content{&sdk.TextContent{Text: a.words()}, &sdk.TextContent{Text: string(typed)}},
		StructuredContent: json.RawMessage(typed),
		IsError:           a.Error != nil && a.Error.Code == action.CodeInternal,
	}, nil
}

func (a answer) words() string {
	lines := []string{"[" + a.Status + "] " + a.Summary}
	if a.advice != "" {
		lines = append(lines, a.advice)
	}
	var steps []string
	for _, step := range a.Next {
		steps = append(steps, step.Label+"（"+step.Action+"）")
	}
	if len(steps) > 0 {
		lines = append(lines, "接下来可以："+strings.Join(steps, "、"))
	}
	return strings.Join(lines, "\n")
}
