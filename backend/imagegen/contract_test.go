package imagegen_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen/imagegentest"
)

var (
	oneCat    = imagegen.Request{Prompt: `一只 "猫" <b>`, Count: 1, Callback: "https://lingxi.test/callbacks/images/A"}
	pngImage  = imagegen.Image{MediaType: "image/png", Data: imagegentest.Picture("reference", 0)}
	jpegImage = imagegen.Image{MediaType: "image/jpeg", Data: []byte("\xff\xd8\xffpixels")}
)

// everyProvider runs one clause of the contract against each provider's stand-in.
func everyProvider(t *testing.T, clause func(*testing.T, *imagegentest.Service)) {
	for _, name := range imagegentest.Providers() {
		t.Run(name, func(t *testing.T) { clause(t, imagegentest.Start(t, name)) })
	}
}

// draw polls with a second client, as a restarted server would.
func draw(t *testing.T, s *imagegentest.Service, r imagegen.Request) (imagegen.Progress, error) {
	progress, err := s.Provider().Start(t.Context(), r)
	if err == nil && progress.Ticket != "" {
		progress.Images, err = s.Provider().Poll(t.Context(), progress.Ticket)
	}
	return progress, err
}

func wantFailure(t *testing.T, err error, outcome imagegen.Outcome, words string) *imagegen.Error {
	t.Helper()
	failure, ok := errors.AsType[*imagegen.Error](err)
	if !ok || failure.Outcome != outcome || !strings.Contains(failure.Message(), words) {
		t.Fatalf("got %v (%#v), want %s with %q", err, failure, outcome, words)
	}
	return failure
}

func TestEveryProviderDrawsFromThePromptAndTheReferences(t *testing.T) {
	everyProvider(t, func(t *testing.T, s *imagegentest.Service) {
		large := imagegen.Image{MediaType: "image/jpeg", Data: slices.Concat(jpegImage.Data, make([]byte, 1<<20))}
		for i, references := range [][]imagegen.Image{nil, {jpegImage}, {pngImage, jpegImage}, {large, pngImage}} {
			r := oneCat
			r.Count, r.References = s.Provider().PerCall(), references
			got, err := draw(t, s, r)
			if err != nil || len(s.Orders()) != i+1 {
				t.Fatalf("with %d references: %v, and %d orders", i, err, len(s.Orders()))
			}
			order := s.Orders()[i]
			var want []imagegen.Image
			for n := range r.Count {
				want = append(want, imagegen.Image{MediaType: "image/png", Data: imagegentest.Picture(order.Ticket, n)})
			}
			if !cmp.Equal(got.Images, want) || got.Seed != order.Seed {
				t.Errorf("got %d pictures and seed %d, want the order's %d and %d", len(got.Images), got.Seed, len(want), order.Seed)
			}
			same := func(sent []byte, reference imagegen.Image) bool { return slices.Equal(sent, reference.Data) }
			if order.Prompt != r.Prompt || !slices.EqualFunc(order.References, references, same) {
				t.Errorf("the service got %q with %d references", order.Prompt, len(order.References))
			}
		}
	})
}

func TestEveryProviderSaysWhetherAFailureWasBilledAndNeverRetries(t *testing.T) {
	everyProvider(t, func(t *testing.T, s *imagegentest.Service) {
		for fault, want := range map[imagegentest.Fault]struct {
			outcome imagegen.Outcome
			words   string
		}{
			imagegentest.Throttled:  {imagegen.Transient, "限流"},
			imagegentest.Moderated:  {imagegen.Refused, "内容审核"},
			imagegentest.BadKey:     {imagegen.Refused, "LINGXI_IMAGE_KEY"},
			imagegentest.NoBalance:  {imagegen.Refused, "充值"},
			imagegentest.NoModel:    {imagegen.Refused, "LINGXI_IMAGE_MODEL"},
			imagegentest.Outage:     {imagegen.Unknown, "出错"},
			imagegentest.BrokenLine: {imagegen.Unknown, "连接中断"},
		} {
			before := s.Requests()
			s.Fail(fault)
			_, err := draw(t, s, oneCat)
			failure := wantFailure(t, err, want.outcome, want.words)
			if s.Requests() != before+1 || strings.Contains(err.Error(), s.Config.Key) {
				t.Errorf("%s: %d requests gave %v", fault, s.Requests()-before, err)
			}
			if fault == imagegentest.Throttled && failure.RetryAfter != time.Second {
				t.Errorf("Retry-After was read as %s", failure.RetryAfter)
			}
		}
	})
}

func TestEveryProviderCallsAConnectionNeverMadeSafeToRetry(t *testing.T) {
	untrusted := httptest.NewTLSServer(http.NotFoundHandler())
	defer untrusted.Close()
	everyProvider(t, func(t *testing.T, s *imagegentest.Service) {
		s.Config.URL = untrusted.URL
		_, err := draw(t, s, oneCat)
		_ = wantFailure(t, err, imagegen.Transient, "连不上")
	})
}

func TestEveryTicketCanBePolledUntilItIsFetchedOrCancelled(t *testing.T) {
	for _, name := range []string{"dashscope", "replicate"} {
		t.Run(name, func(t *testing.T) {
			s := imagegentest.Start(t, name)
			p := s.Provider()
			s.Hold()
			kept, err := draw(t, s, oneCat)
			dropped, _ := draw(t, s, oneCat)
			if err != nil || len(kept.Images) > 0 || kept.Seed == 0 || kept.Seed == dropped.Seed {
				t.Fatalf("unfinished orders gave %+v and %+v, %v", kept, dropped, err)
			}
			p.Cancel(t.Context(), dropped.Ticket)
			s.Release()
			if _, err := p.Poll(t.Context(), dropped.Ticket); err == nil || !strings.Contains(err.Error(), "cancelled") {
				t.Errorf("a cancelled ticket gave %v", err)
			}
			s.FailDownloads(1)
			_, err = p.Poll(t.Context(), kept.Ticket)
			_ = wantFailure(t, err, imagegen.Transient, "取不回来")
			if images, err := p.Poll(t.Context(), kept.Ticket); len(images) != 1 || err != nil {
				t.Errorf("the next poll gave %d pictures, %v", len(images), err)
			}
			_, err = p.Poll(t.Context(), "forgotten")
			_ = wantFailure(t, err, imagegen.Lost, "过期")
		})
	}
}

func TestTooManyReferencesAreRefusedBeforePaying(t *testing.T) {
	for name, most := range map[string]int{"openai": 16, "seedream": 14, "dashscope": 9} {
		s, r := imagegentest.Start(t, name), oneCat
		r.References = slices.Repeat([]imagegen.Image{jpegImage}, most+1)
		_, err := draw(t, s, r)
		_ = wantFailure(t, err, imagegen.Refused, "最多接受")
		r.References = r.References[1:]
		if _, err := draw(t, s, r); err != nil || s.Requests() != 1 {
			t.Errorf("%s with %d references: %v, after %d requests", name, most, err, s.Requests())
		}
	}
}

func TestCheckNamesTheFixAndPaysNothing(t *testing.T) {
	everyProvider(t, func(t *testing.T, s *imagegentest.Service) {
		good := s.Config
		if err := imagegen.Check(t.Context(), s.Provider()); err != nil {
			t.Errorf("good settings gave %v", err)
		}
		for setting, spoil := range map[string]func(){
			"LINGXI_IMAGE_KEY": func() { s.Config.Key = "wrong" },
			"LINGXI_IMAGE_URL": func() { s.Config.URL += "/elsewhere" },
		} {
			s.Config = good
			spoil()
			if err := imagegen.Check(t.Context(), s.Provider()); err == nil || !strings.Contains(err.Error(), setting) {
				t.Errorf("a wrong %s gave %v", setting, err)
			}
		}
		if s.Requests() > 0 {
			t.Error("the check asked for a picture")
		}
	})
}

func TestSettingsChooseTheProvider(t *testing.T) {
	if p, err := imagegen.New(imagegen.Config{}); p != nil || err != nil || imagegen.Check(t.Context(), p) != nil {
		t.Errorf("no settings gave %v, %v", p, err)
	}
	for _, name := range append(imagegentest.Providers(), "") {
		if p, err := imagegen.New(imagegen.Config{Provider: name, Key: "key"}); err != nil || p.Model() == "" {
			t.Errorf("%q with a key alone gave %v, %v", name, p, err)
		}
	}
	for setting, c := range map[string]imagegen.Config{
		"LINGXI_IMAGE_PROVIDER": {Provider: "crayon", Key: "key"},
		"LINGXI_IMAGE_URL":      {URL: "127.0.0.1/v1"},
		"LINGXI_IMAGE_KEY":      {Provider: "seedream"},
		"LINGXI_IMAGE_MODEL":    {Provider: "replicate", Key: "key", Model: "owner/name:version"},
	} {
		if p, err := imagegen.New(c); p != nil || err == nil || !strings.Contains(err.Error(), setting) {
			t.Errorf("%+v gave %v, %v; want an error naming %s", c, p, err, setting)
		}
	}
}
