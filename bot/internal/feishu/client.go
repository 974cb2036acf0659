// Package feishu is Lingxi's client for one self-built Feishu or Lark app.
//
// It sends messages and signs people in, and it feeds a [Handler] from either a webhook or a long connection. An idle
// client makes no call that counts against the monthly quota. A failed call returns an [*Error], which says whether
// trying again can help; the only retry made here is the one that follows a rejected token.
package feishu

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"time"

	larkcore "github.com/larksuite/oapi-sdk-go/v3/core"
	larkim "github.com/larksuite/oapi-sdk-go/v3/service/im/v1"
)

// The two public services. An app lives on one of them.
const (
	feishuURL = "https://open.feishu.cn"
	LarkURL   = "https://open.larksuite.com"
)

const (
	callTimeout  = time.Minute
	stallTimeout = 20 * time.Second
)

// Config names the app and where it lives.
type Config struct {
	AppID     string
	AppSecret string
	// BaseURL is Feishu's own (the default), LarkURL or an emulator's address.
	BaseURL string
	// VerificationToken and EncryptKey authenticate webhook events. A long connection needs neither.
	VerificationToken string
	EncryptKey        string
	// Logger defaults to slog.Default().
	Logger *slog.Logger
	// OnCountedCall, if set, runs once after each answered call that Feishu counts against the monthly quota.
	OnCountedCall func(ctx context.Context)
}

// Client talks to Feishu as the app's bot. It is safe for concurrent use.
type Client struct {
	config    Config
	asNobody  *larkcore.Config // for the calls that get a token
	asTenant  *larkcore.Config
	im        *larkim.V1
	downloads larkcore.HttpClient
	botID     cached
	tenantKey cached
	// stall is how long a download may bring nothing.
	stall time.Duration
}

// New checks the configuration and makes no call.
func New(config Config) (*Client, error) {
	if config.AppID == "" || config.AppSecret == "" {
		return nil, errors.New("feishu: an App ID and an App Secret are needed; both are in the developer console")
	}
	config.BaseURL = strings.TrimRight(cmp.Or(config.BaseURL, feishuURL), "/")
	base, err := url.Parse(config.BaseURL)
	if err != nil || base.Host == "" || (base.Scheme != "http" && base.Scheme != "https") {
		return nil, fmt.Errorf("feishu: base URL %q is not a web address; use %s or %s", config.BaseURL, feishuURL, LarkURL)
	}
	config.Logger = cmp.Or(config.Logger, slog.Default())

	c := &Client{config: config, botID: newCached(), tenantKey: newCached(), stall: stallTimeout}
	calls := checkedClient{&http.Client{Timeout: callTimeout}}
	c.asNobody = c.sdkConfig(calls)
	token := &tenantToken{sdk: c.asNobody, current: newCached()}
	c.asTenant = c.sdkConfig(tenantClient{calls, token, config.OnCountedCall})
	c.im = larkim.New(c.asTenant)
	c.downloads = tenantClient{checkedClient{&http.Client{}}, token, config.OnCountedCall}
	return c, nil
}

// sdkConfig leaves the SDK's token cache off: it is shared by the whole process and never drops a rejected token.
func (c *Client) sdkConfig(httpClient larkcore.HttpClient) *larkcore.Config {
	return &larkcore.Config{
		BaseUrl:      c.config.BaseURL,
		OAuthBaseUrl: accountsURL(c.config.BaseURL),
		AppId:        c.config.AppID,
		AppSecret:    c.config.AppSecret,
		AppType:      larkcore.AppTypeSelfBuilt,
		HttpClient:   httpClient,
		Logger:       sdkLogger{c.config.Logger},
		Serializable: &larkcore.DefaultSerialization{},
	}
}

// sdkLogger passes the SDK's log on, except for its debug level, which holds whole messages.
type sdkLogger struct{ log *slog.Logger }

func (sdkLogger) Debug(context.Context, ...any)            {}
func (l sdkLogger) Info(ctx context.Context, args ...any)  { l.write(ctx, slog.LevelInfo, args) }
func (l sdkLogger) Warn(ctx context.Context, args ...any)  { l.write(ctx, slog.LevelWarn, args) }
func (l sdkLogger) Error(ctx context.Context, args ...any) { l.write(ctx, slog.LevelError, args) }

func (l sdkLogger) write(ctx context.Context, level slog.Level, args []any) {
	l.log.Log(ctx, level, "feishu sdk", "detail", fmt.Sprint(args...))
}
