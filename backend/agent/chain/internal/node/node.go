// Package node reads from an Ethereum node over JSON-RPC.
//
// A node's URL often holds a key, and both net/http and the node itself may quote it. So an [Error] never carries
// their words: only a status, a code and a sentence of ours.
package node

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"time"
)

const (
	timeout       = 15 * time.Second
	maxReplyBytes = 1 << 20
)

var hexadecimal = regexp.MustCompile(`^0x[0-9a-fA-F]*$`)

// Error is a failed call. Its Chinese message is fit to show.
type Error struct {
	Message string
	// Temporary says that the same call may succeed later.
	Temporary bool
}

func (e *Error) Error() string { return e.Message }

// Client calls one node.
type Client struct {
	url  string
	http *http.Client
}

// New returns a client for the node at url.
func New(url string) *Client {
	// A redirect would hand the URL to another host, as the referrer.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{url: url, http: &http.Client{Timeout: timeout, CheckRedirect: stay}}
}

// Call returns the result of a method that answers in hexadecimal, just as the node wrote it.
func (c *Client) Call(ctx context.Context, method string, params ...string) (string, *Error) {
	result, failure := c.call(ctx, method, append([]string{}, params...))
	if failure != nil {
		return "", &Error{method + " 失败：" + failure.Message, failure.Temporary}
	}
	return result, nil
}

func (c *Client) call(ctx context.Context, method string, params []string) (string, *Error) {
	body, _ := json.Marshal(map[string]any{"jsonrpc": "2.0", "id": 1, "method": method, "params": params}) // Strings always encode.
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url, bytes.NewReader(body))
	if err != nil || request.URL.Scheme != "http" && request.URL.Scheme != "https" {
		return "", &Error{"节点地址不是 http 或 https 网址。请管理员检查 LINGXI_CHAIN_RPC_URL。", false}
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := c.http.Do(request)
	if errors.Is(err, context.DeadlineExceeded) {
		return "", &Error{"等待节点超时。请稍后再试。", true}
	} else if err != nil {
		return "", &Error{"连不上节点。请稍后再试，或请管理员检查 LINGXI_CHAIN_RPC_URL 和网络。", true}
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return "", statusError(response.StatusCode)
	}
	var reply struct {
		Result string
		Error  *struct{ Code int }
	}
	err = json.NewDecoder(io.LimitReader(response.Body, maxReplyBytes)).Decode(&reply)
	if err == nil && reply.Error != nil {
		return "", codeError(reply.Error.Code)
	} else if err != nil || !hexadecimal.MatchString(reply.Result) {
		return "", &Error{"节点的回复不是有效的结果。请管理员确认 LINGXI_CHAIN_RPC_URL 是以太坊 JSON-RPC 节点。", true}
	}
	return reply.Result, nil
}

func statusError(status int) *Error {
	switch {
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		return &Error{fmt.Sprintf("节点不接受当前密钥（HTTP %d）。请管理员检查 LINGXI_CHAIN_RPC_URL。", status), false}
	case status == http.StatusTooManyRequests || status == http.StatusRequestTimeout || status >= http.StatusInternalServerError:
		return &Error{fmt.Sprintf("节点繁忙或暂时出错（HTTP %d）。请稍后再试。", status), true}
	}
	return &Error{fmt.Sprintf("节点不接受这次请求（HTTP %d）。请管理员检查 LINGXI_CHAIN_RPC_URL。", status), false}
}

func codeError(code int) *Error {
	const invalidRequest, unknownMethod, invalidParams = -32600, -32601, -32602
	if code == invalidRequest || code == unknownMethod || code == invalidParams {
		return &Error{fmt.Sprintf("节点不支持这个方法或它的参数（JSON-RPC 错误 %d）。请管理员换一个节点。", code), false}
	}
	return &Error{fmt.Sprintf("节点报告出错（JSON-RPC 错误 %d）。请稍后再试。", code), true}
}
