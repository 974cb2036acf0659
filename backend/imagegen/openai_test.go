package imagegen

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const testKey = "sk-test-0123456789"

var (
	pngImage  = Image{"image/png", []byte("\x89PNG\r\n\x1a\npixels")}
	jpegImage = Image{"image/jpeg", []byte("\xff\xd8\xffpixels")}
	oneCat    = Request{Prompt: "一只猫"}
)

func inline(data []byte) string {
	return fmt.Sprintf(`{"b64_json":%q}`, base64.StdEncoding.EncodeToString(data))
}

func writeResults(w io.Writer, items ...string) {
	fmt.Fprintf(w, `{"data":[%s]}`, strings.Join(items, ","))
}

func serve(t *testing.T, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

func providerAt(t *testing.T, server *httptest.Server) Provider {
	t.Helper()
	p, err := New(Config{URL: server.URL + "/v1/", Key: testKey, Model: "painter"})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func wantImages(t *testing.T, p Provider, r Request, want ...Image) {
	t.Helper()
	got, err := p.Generate(t.Context(), r)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("error %v; images (-want +got):\n%s", err, diff)
	}
}

func wantFailure(t *testing.T, err error, outcome Outcome, words string) {
	t.Helper()
	failure, ok := errors.AsType[*Error](err)
	if !ok || failure.Outcome != outcome || !strings.Contains(failure.Message, words) {
		t.Fatalf("got %#v, want %s with %q", err, outcome, words)
	}
	if strings.Contains(err.Error(), testKey) {
		t.Errorf("the error holds the key: %v", err)
	}
}

func TestSettingsChooseTheProvider(t *testing.T) {
	if p, err := New(Config{}); p != nil || err != nil {
		t.Errorf("no settings gave %v, %v", p, err)
	}
	if p, err := New(Config{Key: testKey}); err != nil || p.Model() != defaultModel {
		t.Errorf("a key alone gave %v, %v", p, err)
	}
	for setting, c := range map[string]Config{
		"LINGXI_IMAGE_PROVIDER": {Provider: "crayon", Key: testKey},
		"LINGXI_IMAGE_URL":      {URL: "127.0.0.1/v1"},
		"LINGXI_IMAGE_KEY":      {Provider: "openai"},
	} {
		if p, err := New(c); p != nil || err == nil || !strings.Contains(err.Error(), setting) {
			t.Errorf("%+v gave %v, %v; want an error naming %s", c, p, err, setting)
		}
	}
}

func TestAPromptAloneIsAGeneration(t *testing.T) {
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		var got map[string]any
		err := json.NewDecoder(r.Body).Decode(&got)
		want := map[string]any{"model": "painter", "prompt": `一只"猫"`, "n": 2.0}
		if err != nil || !cmp.Equal(got, want) || r.URL.Path != "/v1/images/generations" {
			t.Errorf("%s got %v, %v", r.URL.Path, got, err)
		}
		if r.Header.Get("Authorization") != "Bearer "+testKey {
			t.Error("the key is missing")
		}
		writeResults(w, inline(pngImage.Data), inline(jpegImage.Data), inline(pngImage.Data))
	})
	wantImages(t, providerAt(t, server), Request{Prompt: `一只"猫"`, Count: 2}, pngImage, jpegImage)
}

func TestReferencesMakeItAnEdit(t *testing.T) {
	for field, references := range map[string][]Image{"image": {jpegImage}, "image[]": {pngImage, jpegImage}} {
		server := serve(t, func(w http.ResponseWriter, r *http.Request) {
			form := []string{r.URL.Path, r.FormValue("model"), r.FormValue("prompt"), r.FormValue("n")}
			var got []Image
			for _, header := range r.MultipartForm.File[field] {
				file, _ := header.Open()
				data, _ := io.ReadAll(file)
				got = append(got, Image{header.Header.Get("Content-Type"), data})
			}
			if !cmp.Equal(form, []string{"/v1/images/edits", "painter", "换成蓝色", "1"}) || !cmp.Equal(got, references) {
				t.Errorf("got %q with %v", form, got)
			}
			writeResults(w, inline(pngImage.Data))
		})
		wantImages(t, providerAt(t, server), Request{Prompt: "换成蓝色", References: references}, pngImage)
	}
}

func TestGoodResultsSurviveBadOnes(t *testing.T) {
	server := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		writeResults(w, `{"error":{"code":"OutputImageSensitiveContentDetected"}}`, inline(pngImage.Data), `{"b64_json":"!"}`)
	})
	wantImages(t, providerAt(t, server), Request{Prompt: "猫", Count: 3}, pngImage)
}

func TestFailuresAreClassifiedAndNeverRetried(t *testing.T) {
	for name, c := range map[string]struct {
		status  int
		body    string
		outcome Outcome
		words   string
	}{
		"moderation":       {400, `{"error":{"code":"moderation_blocked"}}`, Refused, "内容审核"},
		"moderated result": {200, `{"data":[{"error":{"code":"OutputImageSensitiveContentDetected"}}]}`, Refused, "内容审核"},
		"bad request":      {400, `{"error":{"code":20015,"message":"bad size"}}`, Refused, "不接受这次请求"},
		"bad key":          {401, `{"error":{"message":"Incorrect key ` + testKey + `"}}`, Refused, "LINGXI_IMAGE_KEY"},
		"no balance":       {402, ``, Refused, "充值"},
		"no quota":         {429, `{"error":{"code":"insufficient_quota"}}`, Refused, "充值"},
		"wrong address":    {404, `<html>`, Refused, "LINGXI_IMAGE_URL"},
		"redirect":         {307, ``, Refused, "LINGXI_IMAGE_URL"},
		"rate limit":       {429, `{"error":{"code":"rate_limit_exceeded"}}`, NotStarted, "限流"},
		"server error":     {502, `Bad Gateway`, Unknown, "可能已经计费"},
		"not json":         {200, `<html>`, Unknown, "无法识别"},
		"no results":       {200, `{"data":[]}`, Unknown, "没有返回图片"},
		"not a picture":    {200, `{"data":[` + inline([]byte("<svg/>")) + `]}`, Unknown, "不可用"},
	} {
		t.Run(name, func(t *testing.T) {
			var calls atomic.Int32
			server := serve(t, func(w http.ResponseWriter, _ *http.Request) {
				calls.Add(1)
				w.Header().Set("Location", "/elsewhere")
				w.WriteHeader(c.status)
				fmt.Fprint(w, c.body)
			})
			_, err := providerAt(t, server).Generate(t.Context(), oneCat)
			wantFailure(t, err, c.outcome, c.words)
			if calls.Load() != 1 {
				t.Errorf("the service was called %d times", calls.Load())
			}
		})
	}
}

func TestOnlyAConnectionNeverMadeIsSafeToRetry(t *testing.T) {
	untrusted := httptest.NewTLSServer(http.NotFoundHandler())
	defer untrusted.Close()
	_, err := providerAt(t, untrusted).Generate(t.Context(), oneCat)
	wantFailure(t, err, NotStarted, "连不上")

	dropping := serve(t, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	_, err = providerAt(t, dropping).Generate(t.Context(), oneCat)
	wantFailure(t, err, Unknown, "连接中断")

	ctx, giveUp := context.WithCancel(t.Context())
	slow := serve(t, func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		giveUp()
		<-r.Context().Done()
	})
	_, err = providerAt(t, slow).Generate(ctx, oneCat)
	wantFailure(t, err, Unknown, "超时")
	if !errors.Is(err, context.Canceled) {
		t.Errorf("the cause is lost: %v", err)
	}
}

func TestABadRequestIsNeverSent(t *testing.T) {
	p := providerAt(t, serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the service was called") }))
	for words, r := range map[string]Request{
		"提示词":   {Prompt: " "},
		"张数":    {Prompt: "猫", Count: 11},
		"最多 16": {Prompt: "猫", References: make([]Image, 17)},
		"第 2 张": {Prompt: "猫", References: []Image{pngImage, {"image/heic", []byte("x")}}},
	} {
		_, err := p.Generate(t.Context(), r)
		wantFailure(t, err, Refused, words)
	}
}
