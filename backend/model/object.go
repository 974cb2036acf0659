package model

import (
	"context"
	"fmt"
	"regexp"
	"slices"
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

// Insist asks for an object until accept takes its content. A reply that accept finds fault with gets one chance of repair.
// If that is no better, the [Error] calls what was asked for by the given Chinese noun.
func (c *Client) Insist(ctx context.Context, messages []Message, noun string, accept func(content string) error) error {
	var fault error
	for range 2 {
		answer, err := c.Object(ctx, messages)
		if err != nil {
			return err
		}
		fault = accept(answer.Content)
		if fault == nil {
			return nil
		}
		repair := fmt.Sprintf("这个回复不合要求：%.500q。请改正，只输出 json 对象。", fault.Error())
		messages = append(slices.Clip(messages), answer, Message{Role: User, Content: repair})
	}
	return &Error{Message: "模型两次给出的" + noun + "都不合要求，可以再试一次。", Temporary: true, Err: fault}
}

// unwrap removes the thinking, the code fence and the pleasantries that some models put around an object.
func unwrap(content string) string {
	if strings.HasPrefix(strings.TrimSpace(content), "<think>") {
		if _, answer, found := strings.Cut(content, "</think>"); found {
			content = answer
		}
	}
	start := strings.Index(content, "{")
	end := strings.LastIndex(content, "}")
	if 0 <= start && start < end {
		return content[start : end+1]
	}
	return content
}
