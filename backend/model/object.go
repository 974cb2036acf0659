package model

import (
	"context"
	"regexp"
	"strings"
)

var formatRefused = regexp.MustCompile(`(?s)HTTP 400: .*(response_format|json_object)`)

// Object is [Client.Chat] for an answer that is one JSON object. The messages must describe it, and must hold the
// word "json", or Qwen refuses them. The reply's content comes without any wrapping, and is not yet checked.
func (c *Client) Object(ctx context.Context, messages []Message) (Message, error) {
	// Of the ways to ask for structure, json_object is the one that every vendor has, though not for every model.
	format := map[string]string{"type": "json_object"}
	first, err := c.complete(ctx, map[string]any{"model": c.name, "messages": messages, "response_format": format})
	if err != nil && formatRefused.MatchString(err.Error()) {
		first, err = c.complete(ctx, map[string]any{"model": c.name, "messages": messages})
	}
	if err != nil {
		return Message{}, err
	}
	reply, err := first.checked()
	reply.Content = unwrap(reply.Content)
	return reply, err
}

// unwrap removes the thinking, the code fence and the pleasantries that some models put around an object.
func unwrap(content string) string {
	if strings.HasPrefix(strings.TrimSpace(content), "<think>") {
		if _, answer, found := strings.Cut(content, "</think>"); found {
			content = answer
		}
	}
	if start, end := strings.Index(content, "{"), strings.LastIndex(content, "}"); 0 <= start && start < end {
		return content[start : end+1]
	}
	return content
}
