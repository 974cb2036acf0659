package draft_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"image/jpeg"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// script is a model service that is as strict as the strictest vendor, and says only what it was told to.
type script struct {
	mu       sync.Mutex
	replies  []string
	requests []request
}

// request is what the model was sent: the text of each message, and how many pictures.
type request struct {
	texts    []string
	pictures int
}

// silence is a reply that never comes. A reply that is a number is an HTTP status.
const silence = "silence"

func (m *script) say(replies ...string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.replies = append(m.replies, replies...)
}

func (m *script) heard() []request {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.requests
}

func (m *script) next(r *http.Request) (string, error) {
	heard, err := readRequest(r)
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.requests = append(m.requests, heard); err != nil || len(m.replies) == 0 {
		return "", errors.Join(err, errors.New("the script has no reply for this request"))
	}
	reply := m.replies[0]
	m.replies = m.replies[1:]
	return reply, nil
}

func readRequest(r *http.Request) (heard request, err error) {
	var body struct {
		Model    string
		Messages []struct {
			Role    string
			Content json.RawMessage
		}
		Format struct{ Type string } `json:"response_format"`
	}
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&body); err != nil {
		return heard, err
	}
	if r.URL.Path != "/v1/chat/completions" || r.Header.Get("Authorization") != "Bearer key" || body.Model != "writer" ||
		body.Format.Type != "json_object" || len(body.Messages)%2 != 0 {
		return heard, fmt.Errorf("a bad request to %s: %+v", r.URL.Path, body)
	}
	for i, message := range body.Messages {
		if message.Role != []string{"system", "user", "assistant", "user"}[i] {
			return heard, fmt.Errorf("message %d is the %s's", i, message.Role)
		}
		if err := heard.add(message.Content); err != nil {
			return heard, err
		}
	}
	if !strings.Contains(heard.texts[0], "json") || !json.Valid([]byte(heard.texts[1])) {
		return heard, errors.New("the instructions must ask for json, and the material must be JSON")
	}
	return heard, nil
}

func (r *request) add(content json.RawMessage) error {
	var text string
	if json.Unmarshal(content, &text) == nil {
		r.texts = append(r.texts, text)
		return nil
	}
	var parts []struct {
		Type, Text string
		Image      struct{ URL string } `json:"image_url"`
	}
	err := json.Unmarshal(content, &parts)
	for _, part := range parts {
		if part.Type == "text" {
			r.texts = append(r.texts, part.Text)
			continue
		}
		data, badData := base64.StdEncoding.DecodeString(strings.TrimPrefix(part.Image.URL, "data:image/jpeg;base64,"))
		_, badPicture := jpeg.Decode(bytes.NewReader(data))
		err = errors.Join(err, badData, badPicture)
		r.pictures++
	}
	return err
}

func serve(t *testing.T, timeout time.Duration) (*script, backend.Config) {
	m := &script{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reply, err := m.next(r)
		if err != nil {
			t.Error(err)
			reply = "400"
		}
		if status, err := strconv.Atoi(reply); err == nil {
			w.WriteHeader(status)
		} else if reply == silence {
			<-r.Context().Done()
		} else {
			content, _ := json.Marshal(reply)
			fmt.Fprintf(w, `{"choices":[{"finish_reason":"stop","message":{"role":"assistant","content":%s}}]}`, content)
		}
	}))
	t.Cleanup(server.Close)
	client, err := model.New(model.Config{URL: server.URL + "/v1", Key: "key", Name: "writer", Timeout: timeout})
	if err != nil {
		t.Fatal(err)
	}
	return m, backend.Config{Model: client}
}

// withModel runs test on both databases, in a studio whose model follows a script.
func withModel(t *testing.T, test func(*testing.T, *backendtest.Studio, *script)) {
	storagetest.Each(t, func(t *testing.T, where storage.Config) {
		m, cfg := serve(t, 0)
		test(t, backendtest.Open(t, where, cfg), m)
	})
}

func take(d draft.Draft, items ...int) draft.AcceptInput {
	return draft.AcceptInput{Input: draft.Input{Draft: d.ID}, Items: items}
}

func wantText(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%q is missing from:\n%s", part, got)
		}
	}
}
