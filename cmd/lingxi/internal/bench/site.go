package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/asset"

	"github.com/lingxi-zaowu/lingxi/storage"
)

// site is the servers of one studio, which take requests in turn, and the Feishu that they talk to.
type site struct {
	// label starts the name of each of its rows.
	label  string
	env    []string
	nodes  []*node
	turn   atomic.Int64
	token  string
	feishu *tenant
}

func (b *bench) serve(ctx context.Context, where storage.Config, nodes int) (_ *site, err error) {
	s := &site{}
	s.feishu = newTenant(s.deliver)
	defer func() {
		if err != nil {
			err = errors.Join(err, s.close())
		}
	}()
	s.env = append(s.feishu.settings(), "LINGXI_DATA="+where.Dir, "LINGXI_DATABASE_URL="+where.DatabaseURL,
		"LINGXI_ADDR=127.0.0.1:0", "LINGXI_METRICS_ADDR=127.0.0.1:0", "LINGXI_RATE_LIMIT=0")
	if s.token, err = b.output(ctx, s, "token", "create", reader); err != nil {
		return nil, err
	}
	for range nodes {
		n, err := b.startNode(ctx, s.env, "serve")
		if err != nil {
			return nil, err
		}
		s.nodes = append(s.nodes, n)
	}
	return s, s.feishu.connect(ctx)
}

// output runs one of lingxi's commands on a site's data.
func (b *bench) output(ctx context.Context, s *site, args ...string) (string, error) {
	var complaints strings.Builder
	cmd := b.command(ctx, s.env, args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("lingxi %s: %w: %s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}

func (s *site) close() (err error) {
	for _, n := range s.nodes {
		err = errors.Join(err, n.stop())
	}
	s.feishu.close()
	return err
}

// check looks at the body of a reply, which it must not keep.
type check func(body []byte) error

// holding wants a text exactly so many times. It does not parse, since the bench shares its cores with the server.
func holding(text string, times int) check {
	return func(body []byte) error {
		if found := bytes.Count(body, []byte(text)); found != times {
			return fmt.Errorf("%s is in the reply %d times, want %d: %.300s", text, found, times, body)
		}
		return nil
	}
}

func (s *site) call(ctx context.Context, name, input string, verify check) error {
	header := http.Header{"Authorization": {"Bearer " + s.token}, "Content-Type": {"application/json"}}
	return s.post(ctx, "/api/actions/"+name, header, strings.NewReader(input), verify)
}

func (s *site) deliver(ctx context.Context, e event, verify check) error {
	return s.post(ctx, "/feishu/events", e.header, bytes.NewReader(e.body), verify)
}

func (s *site) post(ctx context.Context, path string, header http.Header, body io.Reader, verify check) error {
	return send(ctx, http.MethodPost, s.nodes[int(s.turn.Add(1))%len(s.nodes)].url+path, header, body, verify)
}

var (
	cookies, _ = cookiejar.New(nil) // It never fails.
	client     = &http.Client{
		Timeout: 2 * time.Minute, Jar: cookies, Transport: &http.Transport{MaxIdleConnsPerHost: 2 * clients, DisableCompression: true},
	}
	buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}
)

// send fails unless the reply is a 200 that passes verify, if there is one.
func send(ctx context.Context, method, address string, header http.Header, body io.Reader, verify check) error {
	req, err := http.NewRequestWithContext(ctx, method, address, body)
	if err != nil {
		return err
	}
	maps.Copy(req.Header, header)
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	reply := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(reply)
	reply.Reset()
	switch _, err := reply.ReadFrom(resp.Body); {
	case err != nil:
		return err
	case resp.StatusCode != http.StatusOK:
		return fmt.Errorf("%s: %s: %.300s", req.URL.Path, resp.Status, reply)
	case verify != nil:
		return verify(reply.Bytes())
	}
	return nil
}

func (s *site) upload(ctx context.Context, name string, content io.Reader) (stored asset.Asset, err error) {
	var head bytes.Buffer
	form := multipart.NewWriter(&head)
	if _, err := form.CreateFormFile("file", name); err != nil {
		return stored, err
	}
	body := io.MultiReader(&head, content, bytes.NewBufferString("\r\n--"+form.Boundary()+"--\r\n"))
	header := http.Header{"Authorization": {"Bearer " + s.token}, "Content-Type": {form.FormDataContentType()}}
	err = s.post(ctx, "/api/assets", header, body, resultInto(&stored))
	return stored, err
}

// resultInto decodes the result of a reply.
func resultInto[T any](result *T) check {
	return func(reply []byte) error {
		var answer struct{ Result T }
		err := json.Unmarshal(reply, &answer)
		*result = answer.Result
		return err
	}
}
