package imagegen

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/internal/fetch"
)

const pngData = "\x89PNG\r\n\x1a\npixels"

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func answering(t *testing.T, status int, body string) string {
	return serve(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	})
}

// drawAt asks an OpenAI-compatible service that gives the reply.
func drawAt(t *testing.T, status int, body string) ([]Image, *Error) {
	p, err := New(Config{URL: answering(t, status, body)})
	if err != nil {
		t.Fatal(err)
	}
	progress, err := p.Start(t.Context(), Request{Prompt: "猫", Count: 3})
	if progress.Ticket != "" {
		progress.Images, err = p.Poll(t.Context(), progress.Ticket)
	}
	failure, _ := errors.AsType[*Error](err)
	return progress.Images, failure
}

func results(items ...string) string { return `{"data":[` + strings.Join(items, ",") + `]}` }
func linked(address string) string   { return fmt.Sprintf(`{"url":%q}`, address) }
func inline(data string) string {
	return fmt.Sprintf(`{"b64_json":%q}`, base64.StdEncoding.EncodeToString([]byte(data)))
}

func TestOddRepliesAreClassified(t *testing.T) {
	for name, c := range map[string]struct {
		status  int
		body    string
		outcome Outcome
		reason  reason
	}{
		"moderated result": {200, results(`{"error":{"code":"OutputImageSensitiveContentDetected"}}`), Refused, moderated},
		"someone's IP":     {400, `{"code":"IPInfringementSuspect"}`, Refused, infringing},
		"spending limit":   {429, `{"error":{"code":"SetLimitExceeded"}}`, Refused, noBalance},
		"Alibaba's limit":  {429, `{"code":"Throttling.AllocationQuota"}`, Transient, throttled},
		"its free quota":   {429, `{"message":"Free allocated quota exceeded."}`, Refused, noBalance},
		"broken data URL":  {200, results(linked("data:image/png;base64,!")), Lost, unfetchable},
		"numeric code":     {400, `{"error":{"code":20015,"message":"bad size"}}`, Refused, rejected},
		"redirect":         {307, ``, Refused, noRoute},
		"not json":         {200, `<html>`, Unknown, garbled},
		"no results":       {200, results(), Unknown, garbled},
		"not a picture":    {200, results(inline("<svg/>")), Lost, unfetchable},
		"expired link":     {200, results(linked(answering(t, 403, ""))), Lost, unfetchable},
		"link to a page":   {200, results(linked(answering(t, 200, "<html>"))), Lost, unfetchable},
		"oversized file":   {200, results(linked(answering(t, 200, pngData+strings.Repeat(" ", maxImageSize)))), Lost, unfetchable},
	} {
		if _, failure := drawAt(t, c.status, c.body); failure == nil || failure.Outcome != c.outcome || failure.reason != c.reason {
			t.Errorf("%s gave %#v", name, failure)
		}
	}
}

func TestGoodResultsSurviveBadOnes(t *testing.T) {
	good := linked(answering(t, 200, pngData))
	for _, body := range []string{
		results(`{"error":{"code":"OutputImageSensitiveContentDetected"}}`, inline(pngData), `{"b64_json":"!"}`),
		results(linked(answering(t, 404, "")), good),
	} {
		if images, failure := drawAt(t, 200, body); len(images) != 1 || failure != nil {
			t.Errorf("%s gave %d pictures, %v", body, len(images), failure)
		}
	}
	images, failure := drawAt(t, 200, results(linked(answering(t, 503, "")), good))
	if len(images) != 1 || failure == nil || failure.Outcome != Transient {
		t.Errorf("one busy link of two gave %d pictures, %v", len(images), failure)
	}
}

func TestADataURLIsAPictureInEitherField(t *testing.T) {
	address := dataURLs([]Image{{MediaType: "image/png", Data: []byte(pngData)}})[0]
	images, failure := drawAt(t, 200, results(linked(address), fmt.Sprintf(`{"b64_json":%q}`, address)))
	if failure != nil || len(images) != 2 || string(images[0].Data) != pngData || string(images[1].Data) != pngData {
		t.Errorf("got %q, %v", images, failure)
	}
}

func TestAResultOnAnotherPrivateHostIsNotFetched(t *testing.T) {
	private := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the private host was reached") })
	otherName := strings.Replace(private, "127.0.0.1", "localhost", 1) + "/?signature=secret"
	for _, address := range []string{otherName, serve(t, http.RedirectHandler(otherName, http.StatusFound).ServeHTTP)} {
		_, failure := drawAt(t, 200, results(linked(address)))
		if failure == nil || !errors.Is(failure, fetch.ErrNotPublic) || failure.Outcome != Lost || strings.Contains(failure.Error(), "secret") {
			t.Errorf("%s gave %v", address, failure)
		}
	}
}

func TestReferencesGoWhereAReplicateModelTakesThem(t *testing.T) {
	one, two := Request{References: make([]Image, 1)}, Request{References: make([]Image, 2)}
	single, input := modelInputs{"input_image": {Type: "string"}}, object{}
	var p replicate
	if err := p.addReferences(t.Context(), input, single, one); err != nil || input["input_image"] != dataURLs(one.References)[0] {
		t.Errorf("one reference gave %v, %v", input, err)
	}
	if p.addReferences(t.Context(), input, single, two) == nil || p.addReferences(t.Context(), input, nil, one) == nil {
		t.Error("a reference was dropped silently")
	}
}

func TestAWebhookSignatureCoversItsIdTimeAndBody(t *testing.T) {
	const signature = "v1,Gj24dJOSSycvlHzkNZIfsmAu4MTrMkFn/4yLCD+ybYs="
	for message, want := range map[[3]string]bool{
		{"msg_1", "1700000000", `{"id":"p1"}`}: true,
		{"msg_2", "1700000000", `{"id":"p1"}`}: false,
		{"msg_1", "1700000001", `{"id":"p1"}`}: false,
		{"msg_1", "1700000000", `{"id":"p2"}`}: false,
	} {
		header := http.Header{"Webhook-Id": {message[0]}, "Webhook-Timestamp": {message[1]}, "Webhook-Signature": {signature}}
		if got := signed([]byte("lingxi-test-key"), header, []byte(message[2])); got != want {
			t.Errorf("signed(%q) = %t", message, got)
		}
	}
}
