package imagegen

import (
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"testing"
)

// linkingTo returns a provider whose one result is at the address.
func linkingTo(t *testing.T, address string) Provider {
	return providerAt(t, serve(t, func(w http.ResponseWriter, _ *http.Request) {
		writeResults(w, fmt.Sprintf(`{"url":%q}`, address))
	}))
}

func TestAResultOnTheEndpointsHostIsFetchedWithoutTheKey(t *testing.T) {
	files := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			t.Error("the download carried the key")
		}
		w.Header().Set("Content-Type", "application/octet-stream")
		_, _ = w.Write(jpegImage.Data)
	})
	wantImages(t, linkingTo(t, files.URL), oneCat, jpegImage)
}

func TestAResultOnAnotherPrivateHostIsNotFetched(t *testing.T) {
	private := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the private host was reached") })
	otherName := strings.Replace(private.URL, "127.0.0.1", "localhost", 1) + "/?signature=secret"
	redirecting := serve(t, http.RedirectHandler(otherName, http.StatusFound).ServeHTTP)
	for _, address := range []string{otherName, redirecting.URL} {
		_, err := linkingTo(t, address).Generate(t.Context(), oneCat)
		wantFailure(t, err, Unknown, "取不回来")
		if !errors.Is(err, errNotPublic) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s gave %v", address, err)
		}
	}
}

func TestAnUnusableDownloadIsReported(t *testing.T) {
	for cause, handler := range map[string]http.HandlerFunc{
		"HTTP 404":  http.NotFound,
		"not a PNG": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>") },
		"larger than 50 MB": func(w http.ResponseWriter, _ *http.Request) {
			_, _ = w.Write(pngImage.Data)
			_, _ = w.Write(make([]byte, maxImageSize))
		},
	} {
		_, err := linkingTo(t, serve(t, handler).URL).Generate(t.Context(), oneCat)
		wantFailure(t, err, Unknown, "取不回来")
		if !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestOnlyInternetAddressesArePublic(t *testing.T) {
	for want, addresses := range map[bool]string{
		true: "203.0.113.7 ::ffff:203.0.113.7 2001:db8::1",
		false: "127.0.0.1 0.0.0.0 0.1.2.3 10.0.0.1 172.16.0.1 192.168.1.1 169.254.0.1 100.64.0.1 198.18.0.1 224.0.0.1 " +
			"255.255.255.255 :: ::1 fe80::1 fd00::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1::",
	} {
		for address := range strings.FieldsSeq(addresses) {
			if got := isPublic(netip.MustParseAddr(address)); got != want {
				t.Errorf("isPublic(%s) = %t", address, got)
			}
		}
	}
}
