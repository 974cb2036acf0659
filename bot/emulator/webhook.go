package emulator

import (
	"bytes"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"
)

// Feishu follows no redirect.
var webhookClient = &http.Client{
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// UseWebhook sends events to address instead of a long connection. As in the developer console, the address is saved
// only if it answers a challenge.
func (e *Emulator) UseWebhook(ctx context.Context, address string) error {
	challenge := newID("")
	payload := encode(object{"type": "url_verification", "challenge": challenge, "token": e.config.VerificationToken})
	ctx, cancel := context.WithTimeout(ctx, ackTimeout)
	defer cancel()
	data, err := e.postWebhook(ctx, address, []byte(payload), false)
	if err != nil {
		return fmt.Errorf("verify the webhook %s: %w", address, err)
	}
	var answer struct {
		Challenge string `json:"challenge"`
	}
	if json.Unmarshal(data, &answer) != nil || answer.Challenge != challenge {
		return fmt.Errorf("verify the webhook %s: it did not repeat the challenge", address)
	}
	e.change(func() { e.webhookURL = address })
	return nil
}

func (e *Emulator) postWebhook(ctx context.Context, address string, body []byte, signed bool) ([]byte, error) {
	key := e.config.EncryptKey
	if key != "" {
		body = []byte(encode(object{"encrypt": encrypt(body, key)}))
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return nil, fmt.Errorf("%w：%w", errNotConnected, err)
	}
	req.Header.Set("Content-Type", jsonType)
	if key != "" && signed {
		timestamp, nonce := strconv.FormatInt(time.Now().Unix(), 10), newID("")
		req.Header.Set("X-Lark-Request-Timestamp", timestamp)
		req.Header.Set("X-Lark-Request-Nonce", nonce)
		req.Header.Set("X-Lark-Signature", fmt.Sprintf("%x", sha256.Sum256([]byte(timestamp+nonce+key+string(body)))))
	}
	resp, err := webhookClient.Do(req)
	if err != nil {
		return nil, fmt.Errorf("%w：%w", errNotConnected, err)
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%w：HTTP %d", errNotAccepted, resp.StatusCode)
	}
	return io.ReadAll(io.LimitReader(resp.Body, maxJSONBytes))
}

// encrypt is AES-256-CBC with PKCS#7 padding, under the SHA-256 of key, with the IV in front.
func encrypt(plain []byte, key string) string {
	sum := sha256.Sum256([]byte(key))
	block, _ := aes.NewCipher(sum[:]) // it fails only for a key of the wrong length
	padding := aes.BlockSize - len(plain)%aes.BlockSize
	sealed := make([]byte, aes.BlockSize, aes.BlockSize+len(plain)+padding)
	_, _ = rand.Read(sealed)
	sealed = append(append(sealed, plain...), bytes.Repeat([]byte{byte(padding)}, padding)...)
	cipher.NewCBCEncrypter(block, sealed[:aes.BlockSize]).CryptBlocks(sealed[aes.BlockSize:], sealed[aes.BlockSize:])
	return base64.StdEncoding.EncodeToString(sealed)
}
