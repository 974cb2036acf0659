package mcp

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

// Bridge carries the messages of a host that speaks only stdio to a running server.
type Bridge struct {
	// URL is the server's MCP endpoint, and Token an agent's token for it.
	URL, Token string
}

// Run relays until in ends. A call that fails gets an error and the bridge stays up, so it outlasts a restart of the server.
func (b Bridge) Run(ctx context.Context, in io.Reader, out io.Writer) error {
	host, err := (&sdk.IOTransport{Reader: io.NopCloser(in), Writer: unclosed{out}}).Connect(ctx)
	if err != nil {
		return err
	}
	defer host.Close()
	var calls sync.WaitGroup
	defer calls.Wait()
	for {
		message, err := host.Read(ctx)
		if errors.Is(err, io.EOF) || ctx.Err() != nil {
			return nil // Both are the host's way of saying goodbye.
		} else if err != nil {
			return err
		}
		// Notifications stop here: a server that keeps no session has no use for them.
		if call, ok := message.(*jsonrpc.Request); ok && call.IsCall() {
			calls.Go(func() { _ = host.Write(ctx, b.relay(ctx, call)) }) // If the host has gone, the next Read says so.
		}
	}
}

type unclosed struct{ io.Writer }

func (unclosed) Close() error { return nil }

func (b Bridge) relay(ctx context.Context, call *jsonrpc.Request) jsonrpc.Message {
	reply, err := b.exchange(ctx, call)
	if err == nil {
		return reply
	}
	if refusal, ok := errors.AsType[*action.Error](err); ok {
		err = &jsonrpc.Error{Code: jsonrpc.CodeInvalidRequest, Message: refusal.Message}
	} else {
		err = &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: "连不上 " + b.URL + "，请确认灵犀在运行、地址正确（" + err.Error() + "）。"}
	}
	return &jsonrpc.Response{ID: call.ID, Error: err}
}

// exchange makes a connection for the one call, so that no failure outlives it.
func (b Bridge) exchange(ctx context.Context, call *jsonrpc.Request) (jsonrpc.Message, error) {
	transport := sdk.StreamableClientTransport{Endpoint: b.URL, HTTPClient: bridgeClient(b.Token), DisableStandaloneSSE: true}
	server, err := transport.Connect(ctx)
	if err != nil {
		return nil, err
	}
	defer server.Close()
	if err := server.Write(ctx, call); err != nil {
		return nil, err
	}
	return server.Read(ctx)
}

func bridgeClient(token string) *http.Client {
	return &http.Client{
		Transport: withToken(token),
		// A redirect could take the token to another host.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// withToken signs requests, and turns the server's refusals into errors, whose words the SDK would drop.
type withToken string

func (token withToken) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Authorization", "Bearer "+string(token))
	reply, err := http.DefaultTransport.RoundTrip(r)
	if err != nil || reply.StatusCode < http.StatusBadRequest {
		return reply, err
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(io.LimitReader(reply.Body, action.MaxInputBytes))
	if err != nil {
		return nil, err
	}
	var failure wire.Failure
	if json.Unmarshal(body, &failure) == nil && failure.Error != nil {
		return nil, failure.Error
	}
	if _, err := jsonrpc.DecodeMessage(body); err != nil {
		return nil, errors.New(reply.Status)
	}
	// An error of the protocol is the host's to read, like any other reply.
	return &http.Response{StatusCode: http.StatusOK, Header: reply.Header, Body: io.NopCloser(bytes.NewReader(body))}, nil
}
