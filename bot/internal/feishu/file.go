package feishu

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"

	larkcore "github.com/larksuite/oapi-sdk-go/v3/core"
	larkim "github.com/larksuite/oapi-sdk-go/v3/service/im/v1"
)

// Download is a picture or file on its way from Feishu. The caller closes it.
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

// DownloadImage streams one of a message's Images. Feishu refuses those inside a forwarded bundle.
func (c *Client) DownloadImage(ctx context.Context, messageID, imageKey string) (*Download, error) {
	return c.download(ctx, messageID, "image", File{Key: imageKey})
}

// DownloadFile streams one of a message's Files. Feishu refuses those over 100 MB or inside a forwarded bundle.
func (c *Client) DownloadFile(ctx context.Context, messageID string, file File) (*Download, error) {
	return c.download(ctx, messageID, "file", file)
}

// download goes round the SDK, which would hold the whole file in memory.
func (c *Client) download(ctx context.Context, messageID, kind string, file File) (*Download, error) {
	address := fmt.Sprintf("%s/open-apis/im/v1/messages/%s/resources/%s?type=%s",
		c.config.BaseURL, url.PathEscape(messageID), url.PathEscape(file.Key), kind)
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, classified(err)
	}
	resp, err := c.downloads.Do(req) //nolint:bodyclose // The caller closes the Download.
	if err != nil {
		return nil, err
	}
	if file.Name == "" {
		file.Name = larkcore.FileNameByHeader(resp.Header)
	}
	return &Download{ReadCloser: resp.Body, Name: file.Name}, nil
}
