package mcp

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/web/internal/bearer"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

// connection is who is calling, and the tool set that they asked for.
type connection struct {
	actor action.Actor
	set   team.ToolSet
}

type connectionKey struct{}

func connectionOf(ctx context.Context) connection {
	c, _ := ctx.Value(connectionKey{}).(connection)
	return c
}

func (c connection) request() action.Request {
	return action.Request{Actor: c.actor, Via: action.ViaMCP}
}

func (c connection) has(tool string) bool {
	return tool == importTool || slices.Contains(c.set.Actions, tool)
}

// admit checks a request before the SDK sees it, and notes its connection.
func (s server) admit(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, err := s.connect(r)
		var message []byte
		if err == nil {
			message, err = readMessage(w, r)
		}
		if err != nil {
			wire.Refuse(w, action.Explain(err))
			return
		}
		r = r.Clone(context.WithValue(r.Context(), connectionKey{}, conn))
		r.Body = io.NopCloser(bytes.NewReader(message))
		r.Header.Set("Accept", "application/json, text/event-stream") // Some hosts leave one out. The reply is JSON anyway.
		next.ServeHTTP(w, r)
	})
}

func (s server) connect(r *http.Request) (connection, error) {
	actor := bearer.Actor(r.Context())
	if actor.Agent == "" {
		return connection{}, action.Forbidden("这是本人的令牌，它能确认高风险操作，所以不能交给助手。请用 lingxi token create 名字 --agent 助手名 另建一个。")
	}
	if err := s.checkHost(r); err != nil {
		return connection{}, err
	}

	set, err := team.FindToolSet(cmp.Or(r.URL.Query().Get("tools"), actor.Token.ToolSet, team.DefaultToolSet))
	return connection{actor, set}, err
}

// checkHost stops a web page from reaching the server, whether from another origin or by DNS rebinding.
func (s server) checkHost(r *http.Request) error {
	if http.NewCrossOriginProtection().Check(r) != nil {
		return action.Forbidden("MCP 不接受其他网站发来的请求。请从助手程序直接连接。")
	}
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
	if local == nil || !local.IP.IsLoopback() || host == "localhost" || net.ParseIP(host).IsLoopback() {
		return nil
	}
	if public, err := url.Parse(s.backend.Runner.PublicURL); err == nil && strings.EqualFold(public.Hostname(), host) {
		return nil
	}
	return action.Forbidden("请求的 Host 不是这台服务器的地址。请连接 %s/mcp，或把 LINGXI_PUBLIC_URL 改成实际使用的地址。", s.backend.Runner.PublicURL)
}

// readMessage refuses a batch, which the protocol has dropped, and which would count once against the rate limit.
func readMessage(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	message, err := wire.ReadBodyUpTo(w, r, maxMessageBytes, inlineTooLarge())
	if bytes.HasPrefix(bytes.TrimSpace(message), []byte("[")) {
		return nil, action.Invalid("不支持批量请求，请一次发一条 JSON-RPC 消息。")
	}
	return message, err
}
