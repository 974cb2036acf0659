package imagegentest

import (
	"bytes"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"time"
)

const webhookSecret = "a webhook secret"

func (s *Service) asReplicate(api *http.ServeMux) string {
	s.Model = "bytedance/seedream-4"
	s.errors = map[Fault]errorReply{
		Throttled: {429, `{"detail":"Request was throttled. Expected available in 1 second."}`},
		BadKey:    {401, `{"title":"Unauthenticated","detail":"You did not pass a valid authentication token","status":401}`},
		NoBalance: {402, `{"title":"Insufficient credit","detail":"You have insufficient credit to run this model.","status":402}`},
		NoModel:   {404, `{"detail":"Not found."}`},
	}
	api.HandleFunc("GET /models/"+s.Model, func(w http.ResponseWriter, _ *http.Request) {
		input := object{"properties": object{
			"prompt": object{"type": "string"}, "seed": object{"type": "integer"}, "image_input": object{"type": "array"},
		}}
		schema := object{"components": object{"schemas": object{"Input": input}}}
		reply(w, http.StatusOK, object{"latest_version": object{"openapi_schema": schema}})
	})
	api.HandleFunc("POST /models/{owner}/{name}/predictions", s.predict)
	api.HandleFunc("POST /files", s.upload)
	api.HandleFunc("GET /predictions/{id}", s.showPrediction)
	api.HandleFunc("POST /predictions/{id}/cancel", s.cancel)
	api.HandleFunc("GET /webhooks/default/secret", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, http.StatusOK, object{"key": "whsec_" + base64.StdEncoding.EncodeToString([]byte(webhookSecret))})
	})
	return "/v1"
}

func (s *Service) upload(w http.ResponseWriter, r *http.Request) {
	file, _, err := r.FormFile("content")
	if err != nil {
		s.require(false, "a file goes in the field content")
		return
	}
	defer file.Close()
	data, _ := io.ReadAll(file)
	address := s.address + "/v1/files/" + rand.Text()
	s.uploads.Store(address, data)
	reply(w, http.StatusCreated, object{"urls": object{"get": address}})
}

func (s *Service) predict(w http.ResponseWriter, r *http.Request) {
	var in struct {
		Input struct {
			Prompt string
			Seed   int64
			Images []string `json:"image_input"`
		}
		Webhook string
		Events  []string `json:"webhook_events_filter"`
	}
	s.decode(r, &in)
	s.require(in.Webhook == "" || strings.HasPrefix(in.Webhook, "https://"), "a webhook must be https")
	s.require(in.Webhook == "" || slices.Equal(in.Events, []string{"completed"}), "unfiltered, a webhook reports every log line")
	o := Order{Prompt: in.Input.Prompt, Count: 1, Seed: in.Input.Seed, Callback: in.Webhook}
	for _, address := range in.Input.Images {
		if data, ok := s.uploads.Load(address); ok {
			o.References = append(o.References, data.([]byte))
			continue
		}
		s.require(len(address) < 1_000_000, "a data URL must be under 1 MB")
		o.References = append(o.References, s.references(address)...)
	}
	if o, taken := s.take(w, r.PathValue("owner")+"/"+r.PathValue("name"), o); taken {
		reply(w, http.StatusCreated, object{"id": o.Ticket, "status": "starting", "output": nil, "error": nil})
	}
}

func (s *Service) showPrediction(w http.ResponseWriter, r *http.Request) {
	o, state := s.poll(r.PathValue("id"))
	if state == missing {
		reply(w, http.StatusNotFound, object{"detail": "Not found."})
		return
	}
	prediction := map[orderState]object{
		drawing:   {"status": "processing", "output": nil},
		cancelled: {"status": "canceled"},
		failed:    {"status": "failed", "error": "The input or output was flagged as sensitive. (E005)"},
		drawn:     {"status": "succeeded", "output": []string{s.link(o)}},
	}[state]
	prediction["id"] = o.Ticket
	reply(w, http.StatusOK, prediction)
}

// Callback returns the request with which Replicate, at the given time, reports that the order is drawn.
func (s *Service) Callback(o Order, at time.Time) *http.Request {
	body, _ := json.Marshal(object{"id": o.Ticket, "status": "succeeded", "output": []string{s.link(o)}})
	id := "msg_" + o.Ticket
	timestamp := fmt.Sprint(at.Unix())
	mac := hmac.New(sha256.New, []byte(webhookSecret))
	_, _ = fmt.Fprintf(mac, "%s.%s.%s", id, timestamp, body)
	r := httptest.NewRequestWithContext(s.t.Context(), http.MethodPost, o.Callback, bytes.NewReader(body))
	r.Header.Set("Webhook-Id", id)
	r.Header.Set("Webhook-Timestamp", timestamp)
	r.Header.Set("Webhook-Signature", "v1,b2xkZXI= v1,"+base64.StdEncoding.EncodeToString(mac.Sum(nil)))
	return r
}
