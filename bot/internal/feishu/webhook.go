package feishu

import (
	"crypto/subtle"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	larkevent "github.com/larksuite/oapi-sdk-go/v3/event"
)

const (
	maxEventBytes = 1 << 20
	// Feishu retries an event for 7.1 hours, perhaps under its first timestamp. It never retries a press.
	maxEventAge = 8 * time.Hour
	maxPressAge = 10 * time.Minute
)

// Webhook returns the endpoint for both events and card callbacks. It needs a verification token, an encrypt key or
// both, and checks each that it has; a request that fails is answered with a 4xx and never reaches h.
func (c *Client) Webhook(h Handler) (http.Handler, error) {
	if c.config.VerificationToken == "" && c.config.EncryptKey == "" {
		return nil, errors.New("feishu: a webhook needs the app's Verification Token or Encrypt Key, " +
			"or anyone could send events; both are under Events & Callbacks in the developer console")
	}
	return webhook{c, h}, nil
}

type webhook struct {
	*Client

	handler Handler
}

// An envelope is an event, a card callback or the console's check of the address.
type envelope struct {
	Type      string                `json:"type"`
	Challenge string                `json:"challenge"`
	Token     string                `json:"token"`
	Header    larkevent.EventHeader `json:"header"`
	plain     []byte
}

func (e envelope) isChallenge() bool { return e.Type == string(larkevent.ReqTypeChallenge) }

func (wh webhook) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		http.Error(w, "events are sent by POST", http.StatusMethodNotAllowed)
		return
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxEventBytes))
	if err != nil {
		http.Error(w, "the event is over 1 MB or was cut short", http.StatusRequestEntityTooLarge)
		return
	}
	event, err := wh.authenticate(r.Header, body)
	if err != nil {
		// Only the log says which check failed, so that the answer teaches a forger nothing.
		wh.config.Logger.WarnContext(r.Context(), "feishu event refused", "reason", err)
		http.Error(w, "the event could not be verified", http.StatusUnauthorized)
		return
	}
	if event.isChallenge() {
		writeJSON(w, map[string]string{"challenge": event.Challenge})
		return
	}
	answer, err := wh.dispatch(r.Context(), wh.handler, event.Header.EventType, event.plain)
	if err != nil {
		wh.config.Logger.ErrorContext(r.Context(), "feishu event failed", "event", event.Header.EventID, "error", err)
		http.Error(w, "the event was not stored; send it again", http.StatusInternalServerError)
		return
	}
	writeJSON(w, value(answer))
}

func (wh webhook) authenticate(header http.Header, body []byte) (envelope, error) {
	event, err := wh.open(body)
	if err != nil {
		return envelope{}, err
	}
	token := event.Header.Token
	if event.isChallenge() {
		token = event.Token
	}
	timestamp, nonce := header.Get(larkevent.EventRequestTimestamp), header.Get(larkevent.EventRequestNonce)
	signature := larkevent.Signature(timestamp, nonce, wh.config.EncryptKey, string(body))
	switch {
	case wh.config.VerificationToken != "" && !same(token, wh.config.VerificationToken):
		return envelope{}, errors.New("the verification token differs from the one that is set")
	case event.isChallenge(): // which Feishu does not sign
		return event, nil
	case wh.config.EncryptKey != "" && !same(header.Get(larkevent.EventSignature), signature):
		return envelope{}, errors.New("the signature does not match")
	case event.Header.AppID != wh.config.AppID:
		return envelope{}, errors.New("it is for another app")
	case stale(event, timestamp), stale(event, event.Header.CreateTime):
		return envelope{}, errors.New("it is too old, or this server's clock is wrong")
	}
	return event, nil
}

func (wh webhook) open(body []byte) (envelope, error) {
	var sealed larkevent.EventEncryptMsg
	if err := json.Unmarshal(body, &sealed); err != nil {
		return envelope{}, errors.New("it is not a JSON object")
	}
	if (sealed.Encrypt != "") != (wh.config.EncryptKey != "") {
		return envelope{}, errors.New("the encrypt key is set on one side only")
	}
	event := envelope{plain: body}
	if sealed.Encrypt != "" {
		event.plain = decrypt(sealed.Encrypt, wh.config.EncryptKey)
	}
	if err := json.Unmarshal(event.plain, &event); err != nil {
		return envelope{}, errors.New("it is not an event, or was encrypted with another key")
	}
	return event, nil
}

// decrypt returns nil on failure. The SDK cuts the result from its first "{" to its last "}", and panics when a wrong
// key has put them in the other order.
func decrypt(sealed, key string) (plain []byte) {
	defer func() { _ = recover() }()
	plain, _ = larkevent.EventDecrypt(sealed, key)
	return plain
}

// stale passes a timestamp that it cannot read, since Feishu does not promise their format.
func stale(event envelope, timestamp string) bool {
	limit := maxEventAge
	if event.Header.EventType == pressEvent {
		limit = maxPressAge
	}
	sent := unixTime(timestamp)
	return !sent.IsZero() && time.Since(sent).Abs() > limit
}

func same(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

func writeJSON(w http.ResponseWriter, answer any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(answer) // a lost answer only makes Feishu send the event again
}
