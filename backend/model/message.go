package model

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
)

// Role says who wrote a message.
type Role string

// The roles of a conversation.
const (
	System     Role = "system"
	User       Role = "user"
	Assistant  Role = "assistant"
	ToolResult Role = "tool"
)

// Message is one turn of a conversation. A ToolResult names the call that it answers in ToolCallID.
type Message struct {
	Role             Role       `json:"role"`
	Content          string     `json:"content"`
	ReasoningContent string     `json:"reasoning_content,omitempty"`
	ToolCalls        []ToolCall `json:"tool_calls,omitempty"`
	ToolCallID       string     `json:"tool_call_id,omitempty"`
	// Pictures are JPEG files for a model that can see.
	Pictures [][]byte `json:"-"`
}

// MarshalJSON sends pictures as data URLs, since no vendor can reach our files.
func (m Message) MarshalJSON() ([]byte, error) {
	type plain Message
	if len(m.Pictures) == 0 {
		return json.Marshal(plain(m))
	}
	parts := []map[string]any{{"type": "text", "text": m.Content}}
	for _, picture := range m.Pictures {
		address := "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(picture)
		parts = append(parts, map[string]any{"type": "image_url", "image_url": map[string]string{"url": address}})
	}
	return json.Marshal(map[string]any{"role": m.Role, "content": parts})
}

// Tool is something that the model may ask for. Parameters is the JSON Schema of its arguments.
type Tool struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Parameters  json.RawMessage `json:"parameters,omitempty"`
}

// ToolCall is the model's proposal to use a tool. Its name and arguments are as untrusted as a user's text.
type ToolCall struct {
	ID       string   `json:"id"`
	Type     string   `json:"type"`
	Function Function `json:"function"`
}

// Function names the tool called. Arguments holds a JSON object, not yet checked against the tool's schema.
type Function struct {
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
}

func declare(tools []Tool) []map[string]any {
	declared := make([]map[string]any, len(tools))
	for i, tool := range tools {
		declared[i] = map[string]any{"type": "function", "function": tool}
	}
	return declared
}

type choice struct {
	Message struct {
		Content   string     `json:"content"`
		Reasoning *string    `json:"reasoning_content"`
		ToolCalls []ToolCall `json:"tool_calls"`
	} `json:"message"`
	FinishReason string `json:"finish_reason"`
}

// checked returns the message if it is complete and usable, with what some vendors leave out filled in.
func (c choice) checked() (Message, error) {
	m := Message{Role: Assistant, Content: c.Message.Content, ToolCalls: c.Message.ToolCalls}
	switch {
	case c.FinishReason == "length":
		return Message{}, &Error{Message: "模型的回复太长，被截断了。请缩小问题的范围后再试。"}
	case c.FinishReason == "content_filter":
		return Message{}, &Error{Message: "内容没有通过模型服务的审核。请换个说法。"}
	case strings.TrimSpace(m.Content) == "" && len(m.ToolCalls) == 0:
		return Message{}, &Error{Message: "模型没有给出回复。请再试一次。", Temporary: true}
	}
	if c.Message.Reasoning != nil {
		// DeepSeek may send an empty reasoning, yet refuses to have it back either empty or left out.
		m.ReasoningContent = cmp.Or(*c.Message.Reasoning, " ")
	}
	for i := range m.ToolCalls {
		call := &m.ToolCalls[i]
		call.Type = cmp.Or(call.Type, "function")
		call.Function.Arguments = cmp.Or(call.Function.Arguments, "{}")
		var object map[string]json.RawMessage
		if json.Unmarshal([]byte(call.Function.Arguments), &object) != nil || object == nil {
			cause := fmt.Errorf("the arguments for %.100q are not a JSON object", call.Function.Name)
			return Message{}, &Error{Message: "模型给出的参数无法识别。请再试一次。", Temporary: true, Err: cause}
		}
	}
	return m, nil
}
