package feishu

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

func TestDownloadThatStallsFailsAsATimeout(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			_, _ = io.WriteString(w, `{"code":0,"tenant_access_token":"t-1","expire":7200}`)
			return
		}
		if strings.HasSuffix(r.URL.Path, "/midway") {
			w.Header().Set("Content-Disposition", "attachment")
			_, _ = io.WriteString(w, "the first bytes")
			_ = http.NewResponseController(w).Flush()
		}
		<-r.Context().Done()
	}))
	defer server.Close()
	client, err := New(Config{AppID: "cli_test", AppSecret: "secret", BaseURL: server.URL})
	if err != nil {
		t.Fatal(err)
	}
	client.stall = 100 * time.Millisecond
	for _, key := range []string{"at once", "midway"} {
		download, err := client.DownloadFile(t.Context(), "om_1", File{Key: key})
		if err == nil {
			_, err = io.ReadAll(download)
			_ = download.Close()
		}
		if FaultOf(err) != Transient || !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("stalled %s: got %v", key, err)
		}
	}
}
