package imagegen

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	maxCallbackAge = 5 * time.Minute
	// maxCallbackSize leaves room for the references, which a callback repeats.
	maxCallbackSize = 32 << 20
)

func (p *replicate) Verify(r *http.Request) (string, error) {
	sent, err := strconv.ParseInt(r.Header.Get("Webhook-Timestamp"), 10, 64)
	if err != nil || time.Since(time.Unix(sent, 0)).Abs() > maxCallbackAge {
		return "", errors.New("the callback's timestamp is missing, or more than five minutes off")
	}
	key, err := p.signingKey(r.Context())
	if err != nil {
		return "", fmt.Errorf("get the webhook secret: %w", err)
	}
	body, err := readAtMost(r.Body, maxCallbackSize)
	if err != nil {
		return "", err
	}
	if !signed(key, r.Header, body) {
		p.webhookKey.Store(nil) // The secret may have been replaced.
		return "", errors.New("the callback's signature is wrong")
	}
	var run prediction
	if err := json.Unmarshal(body, &run); err != nil || run.ID == "" {
		return "", errors.New("the callback names no prediction")
	}
	return run.ID, nil
}

func signed(key []byte, header http.Header, body []byte) bool {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(header.Get("Webhook-Id") + "." + header.Get("Webhook-Timestamp") + "."))
	mac.Write(body)
	want := []byte("v1," + base64.StdEncoding.EncodeToString(mac.Sum(nil)))
	return slices.ContainsFunc(strings.Fields(header.Get("Webhook-Signature")), func(got string) bool { return hmac.Equal([]byte(got), want) })
}

func (p *replicate) signingKey(ctx context.Context) ([]byte, error) {
	cached := p.webhookKey.Load()
	if cached != nil {
		return *cached, nil
	}
	var secret struct{ Key string }
	if err := p.do(ctx, call{method: http.MethodGet, path: "webhooks/default/secret"}, &secret); err != nil {
		return nil, err
	}
	key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret.Key, "whsec_"))
	if err != nil || len(key) == 0 {
		return nil, errors.New("it is not whsec_ and base64")
	}
	p.webhookKey.Store(&key)
	return key, nil
}
