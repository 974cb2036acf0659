package feishu

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	larkcore "github.com/larksuite/oapi-sdk-go/v3/core"
)

const (
	maxRefusalBytes = 64 << 10
	tokenMargin     = 3 * time.Minute
)

// checkedClient turns every failure into an *Error. The SDK alone reports a refusal as success, and answers a failed
// dial by sending an upload again from its drained reader; it passes an error of this type straight through.
type checkedClient struct{ http *http.Client }

func (c checkedClient) Do(req *http.Request) (*http.Response, error) {
	resp, err := c.http.Do(req)
	if err != nil {
		return nil, classified(err)
	}
	if resp.StatusCode == http.StatusOK && resp.Header.Get("Content-Disposition") != "" {
		return resp, nil // a user's file, even if it reads like a refusal
	}
	if err := checkEnvelope(resp); err != nil {
		_ = resp.Body.Close()
		return nil, err
	}
	return resp, nil
}

// checkEnvelope looks for a refusal at the start of the body, and leaves the body whole.
func checkEnvelope(resp *http.Response) error {
	head, err := io.ReadAll(io.LimitReader(resp.Body, maxRefusalBytes))
	if err != nil {
		return classified(err)
	}
	var envelope struct {
		Code        int    `json:"code"`
		Message     string `json:"msg"`
		Description string `json:"error_description"`
	}
	_ = json.Unmarshal(head, &envelope) // what is not an envelope is judged by its status
	if envelope.Code != 0 || resp.StatusCode != http.StatusOK {
		return refusal(resp, envelope.Code, cmp.Or(envelope.Message, envelope.Description, resp.Status))
	}
	resp.Body = struct {
		io.Reader
		io.Closer
	}{io.MultiReader(bytes.NewReader(head), resp.Body), resp.Body}
	return nil
}

// tenantClient adds the tenant token to a request. When Feishu rejects the token, it gets another and sends the same
// bytes once more.
type tenantClient struct {
	next    checkedClient
	token   *tenantToken
	counted func(context.Context)
}

func (c tenantClient) Do(req *http.Request) (*http.Response, error) {
	resp, token, err := c.attempt(req, "")
	if failure, ok := errors.AsType[*Error](err); ok && tokenRejected(failure.Code) {
		resp, _, err = c.attempt(req, token)
	}
	// Refused calls and the contact API are exempt from the quota.
	if err == nil && c.counted != nil && !strings.Contains(req.URL.Path, "/open-apis/contact/") {
		c.counted(req.Context())
	}
	return resp, err
}

func (c tenantClient) attempt(req *http.Request, rejected string) (resp *http.Response, token string, err error) {
	if token, err = c.token.get(req.Context(), rejected); err != nil {
		return nil, "", err
	}
	req = req.Clone(req.Context())
	req.Header.Set("Authorization", "Bearer "+token)
	if req.GetBody != nil {
		if req.Body, err = req.GetBody(); err != nil {
			return nil, "", classified(err)
		}
	}
	resp, err = c.next.Do(req)
	return resp, token, err
}

type tenantToken struct {
	sdk     *larkcore.Config
	current cached
}

func (t *tenantToken) get(ctx context.Context, rejected string) (string, error) {
	return t.current.get(ctx, rejected, func() (cacheEntry, error) {
		var answer struct {
			Token   string `json:"tenant_access_token"`
			Seconds int    `json:"expire"`
		}
		err := request(ctx, t.sdk, &larkcore.ApiReq{
			HttpMethod: http.MethodPost,
			ApiPath:    larkcore.TenantAccessTokenInternalUrlPath,
			Body:       map[string]string{"app_id": t.sdk.AppId, "app_secret": t.sdk.AppSecret},
		}, &answer)
		return cacheEntry{answer.Token, time.Now().Add(time.Duration(answer.Seconds)*time.Second - tokenMargin)}, err
	})
}

// request makes a call for which the SDK's im package has no method.
func request(
	ctx context.Context, sdk *larkcore.Config, req *larkcore.ApiReq, answer any, options ...larkcore.RequestOptionFunc,
) error {
	resp, err := larkcore.Request(ctx, req, sdk, options...)
	if err == nil {
		err = json.Unmarshal(resp.RawBody, answer)
	}
	if err != nil {
		return classified(err)
	}
	return nil
}
