// Package model talks to a language model through the OpenAI-compatible chat API, which DeepSeek, Qwen, Doubao and
// Ollama all offer.
package model

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"
)

const (
	defaultTimeout = 3 * time.Minute
	maxReplySize   = 4 << 20
)

// Config holds the LINGXI_MODEL_ settings.
type Config struct {
	// URL is the API's base, such as https://api.deepseek.com. A local model needs no Key.
	URL, Key, Name string
	// ExtraBody is a JSON object whose fields join every request, such as {"enable_thinking":false}.
	ExtraBody string
	// Timeout limits one request whose caller would wait longer. The default is three minutes.
	Timeout time.Duration
}

// Client calls one model. It is safe for concurrent use and never repeats a request that may have been paid for.
type Client struct {
	endpoint, key, name string
	extra               map[string]json.RawMessage
	timeout             time.Duration
}

// New returns the configured client, or nil when none of URL, Key and Name is set.
func New(c Config) (*Client, error) {
	if c.URL == "" && c.Key == "" && c.Name == "" {
		return nil, nil
	}
	base, err := url.Parse(c.URL)
	if err != nil || base.Host == "" || (base.Scheme != "http" && base.Scheme != "https") {
		return nil, errors.New("LINGXI_MODEL_URL must be an http or https address, such as https://api.deepseek.com")
	}
	if c.Name == "" {
		return nil, errors.New("LINGXI_MODEL_NAME must name the model to use")
	}
	client := &Client{
		endpoint: base.JoinPath("chat", "completions").String(), key: strings.TrimSpace(c.Key), name: c.Name,
		timeout: cmp.Or(c.Timeout, defaultTimeout),
	}
	if c.ExtraBody != "" && json.Unmarshal([]byte(c.ExtraBody), &client.extra) != nil {
		return nil, errors.New(`LINGXI_MODEL_EXTRA_BODY must be a JSON object, such as {"enable_thinking":false}`)
	}
	for _, field := range []string{"model", "messages", "tools", "tool_choice", "stream"} {
		if _, ok := client.extra[field]; ok {
			return nil, fmt.Errorf("LINGXI_MODEL_EXTRA_BODY may not set %q: remove that field", field)
		}
	}
	return client, nil
}

// Name is the model's name.
func (c *Client) Name() string { return c.name }

// Chat returns the model's next message, which has content, tool calls or both. To go on, append it unchanged: some
// vendors refuse a conversation that lacks its reasoning. The model is never forced to call a tool, since several
// vendors refuse that too. Every error is an *Error.
func (c *Client) Chat(ctx context.Context, messages []Message, tools []Tool) (Message, error) {
	fields := map[string]any{"model": c.name, "messages": messages}
	if len(tools) > 0 {
		fields["tools"] = declare(tools)
	}
	first, err := c.complete(ctx, fields)
	if err != nil {
		return Message{}, err
	}
	return first.checked()
}

// Ping checks the address, the key, the balance and the model's name, at the cost of a few tokens.
func (c *Client) Ping(ctx context.Context) error {
	_, err := c.complete(ctx, map[string]any{"model": c.name, "messages": []Message{{Role: User, Content: "Say OK."}}})
	return err
}

func (c *Client) complete(ctx context.Context, fields map[string]any) (choice, error) {
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	request, err := c.newRequest(ctx, fields)
	if err != nil {
		return choice{}, &Error{Message: "无法生成模型请求。请管理员查看日志。", Err: err}
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return choice{}, unreachable(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxReplySize+1))
	switch {
	case response.StatusCode != http.StatusOK:
		return choice{}, refusal(response.StatusCode, c.quote(body))
	case err != nil:
		return choice{}, unreachable(err)
	case len(body) > maxReplySize:
		return choice{}, &Error{Message: "模型的回复过大。请缩小问题的范围后再试。"}
	}
	var reply struct {
		Choices []choice `json:"choices"`
	}
	if json.Unmarshal(body, &reply) != nil || len(reply.Choices) == 0 {
		return choice{}, &Error{Message: "无法识别模型服务的回复。请管理员检查 LINGXI_MODEL_URL。", Err: errors.New(c.quote(body))}
	}
	return reply.Choices[0], nil
}

func (c *Client) newRequest(ctx context.Context, fields map[string]any) (*http.Request, error) {
	for name, value := range c.extra {
		fields[name] = value
	}
	body, err := json.Marshal(fields)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.endpoint, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if c.key != "" {
		request.Header.Set("Authorization", "Bearer "+c.key)
	}
	return request, nil
}

// quote makes the start of a reply fit for the log. Some vendors repeat the key in theirs.
func (c *Client) quote(body []byte) string {
	if c.key != "" {
		body = bytes.ReplaceAll(body, []byte(c.key), []byte("[key]"))
	}
	return fmt.Sprintf("%.500s", body)
}
