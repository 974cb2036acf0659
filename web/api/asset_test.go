package api_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
)

func TestAnUploadIsStoredOnceOrRefusedWhole(t *testing.T) {
	s := newSite(t, 0)
	member, picture := s.as(s.Member), formFile{"file", "狮.png", s.PNG()}
	for _, files := range [][]formFile{
		{},
		{{"photo", "狮.png", picture.content}},
		{{"file", "空.png", nil}},
		{{"file", "坏.png", picture.content[:40]}},
		{picture, {"file", "二.png", s.PNG()}},
	} {
		member.upload(files...).fails(http.StatusBadRequest, "invalid")
	}
	member.send(http.MethodPost, "/api/assets", strings.NewReader("狮")).fails(http.StatusBadRequest, "invalid")
	if kept := s.Contents()["assets"]; len(kept) > 0 {
		t.Fatalf("refused uploads left %v", kept)
	}
	first := member.upload(formFile{"note", "", []byte("先来")}, picture, formFile{"note", "", []byte("后到")}).is(http.StatusOK)
	first.want("result.width", "48").want("result.height", "32").has("result.id", "result.url", "result.preview_url")
	member.upload(picture).want("result.id", first.at("result.id"))
}

func TestAPictureComesFromAPublicAddressOnly(t *testing.T) {
	s := newSite(t, 0)
	member, picture := s.as(s.Member).with("Content-Type", "application/json"), s.PNG()
	serve := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(picture) })
	private := httptest.NewServer(serve)
	defer private.Close()
	fetch := func(url string) reply {
		return member.send(http.MethodPost, "/api/assets", strings.NewReader(`{"url": "`+url+`"}`))
	}
	fetch(backendtest.Website(t, serve)+"/lion.png").is(http.StatusOK).want("result.name", "lion.png").want("result.width", "48")
	for _, url := range []string{private.URL, ""} {
		fetch(url).fails(http.StatusBadRequest, "invalid").want("error.field", "url")
	}
}

func TestABodyThatSaysItIsTooLargeIsRefusedBeforeItIsSent(t *testing.T) {
	s := newSite(t, 0)
	for _, path := range []string{"/api/assets", "/api/actions/create_inspiration"} {
		connection, err := net.Dial("tcp", strings.TrimPrefix(s.url, "http://"))
		if err != nil {
			t.Fatal(err)
		}
		defer connection.Close()
		_ = connection.SetDeadline(time.Now().Add(time.Minute))
		_, _ = fmt.Fprintf(connection, "POST %s HTTP/1.1\r\nHost: localhost\r\nAuthorization: %s\r\nContent-Length: %d\r\n\r\n",
			path, s.as(s.Member).header.Get("Authorization"), 600<<20)
		response, err := http.ReadResponse(bufio.NewReader(connection), nil)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		if response.StatusCode != http.StatusRequestEntityTooLarge {
			t.Errorf("%s answered %s", path, response.Status)
		}
	}
}
