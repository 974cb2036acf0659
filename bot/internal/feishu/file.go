package feishu

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	larkcore "github.com/larksuite/oapi-sdk-go/v3/core"
	larkim "github.com/larksuite/oapi-sdk-go/v3/service/im/v1"
)

// Download is a picture or file on its way from Feishu. A failed read is an [*Error]. The caller closes it.
type Download struct {
	io.ReadCloser
	// Name is what the sender called it, so it is not safe as a path. Pictures often have none.
	Name string
}

// UploadImage stores a picture of up to 10 MB and returns the key that cards show it by.
func (c *Client) UploadImage(ctx context.Context, image []byte) (string, error) {
	body := larkim.NewCreateImageReqBodyBuilder().ImageType("message").Image(bytes.NewReader(image)).Build()
	resp, err := c.im.Image.Create(ctx, larkim.NewCreateImageReqBuilder().Body(body).Build())
	if err != nil {
		return "", classified(err)
	}
	if resp.Data == nil || resp.Data.ImageKey == nil {
		return "", classified(errIncomplete)
	}
	return *resp.Data.ImageKey, nil
}

// DownloadImage streams one of a message's Images. For one in a forwarded bundle, give the bundle's id:
// some tenants then allow it.
func (c *Client) DownloadImage(ctx context.Context, messageID, imageKey string) (*Download, error) {
	return c.download(ctx, messageID, "image", File{Key: imageKey})
}

// DownloadFile streams one of a message's Files. Feishu refuses those over 100 MB.
func (c *Client) DownloadFile(ctx context.Context, messageID string, file File) (*Download, error) {
	return c.download(ctx, messageID, "file", file)
}

// download goes round the SDK, which would hold the whole file in memory.
func (c *Client) download(ctx context.Context, messageID, kind string, file File) (*Download, error) {
	address := fmt.Sprintf("%s/open-apis/im/v1/messages/%s/resources/%s?type=%s",
		c.config.BaseURL, url.PathEscape(messageID), url.PathEscape(file.Key), kind)
	ctx, cancel := context.WithCancelCause(ctx)
	watchdog := time.AfterFunc(c.stall, func() { cancel(context.DeadlineExceeded) })
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, classified(err)
	}
	resp, err := c.downloads.Do(req) //nolint:bodyclose // The caller closes the Download.
	watchdog.Stop()
	if err != nil {
		cancel(nil)
		return nil, err
	}
	if file.Name == "" {
		file.Name = larkcore.FileNameByHeader(resp.Header)
	}
	return &Download{ReadCloser: watchedBody{resp.Body, watchdog, c.stall, cancel}, Name: file.Name}, nil
}

// A watchedBody fails a read that brings nothing for too long.
type watchedBody struct {
	body     io.ReadCloser
	watchdog *time.Timer
	stall    time.Duration
	cancel   context.CancelCauseFunc
}

func (b watchedBody) Read(p []byte) (int, error) {
	b.watchdog.Reset(b.stall)
	defer b.watchdog.Stop()
	n, err := b.body.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = classified(err)
	}
	return n, err
}

func (b watchedBody) Close() error {
	defer b.cancel(nil)
	return b.body.Close()
}
