package imagegen

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"
	"time"
)

const (
	defaultURL   = "https://api.openai.com/v1"
	defaultModel = "gpt-image-1.5"
	// timeout applies when the caller's deadline is later. Slow models take over five minutes.
	timeout      = 10 * time.Minute
	maxReplySize = 200 << 20
)

// openAI speaks the images API of OpenAI, which many other services copy.
type openAI struct {
	base       *url.URL
	key, model string
	api        *http.Client
	downloads  *http.Client
}

func newOpenAI(c Config) (Provider, error) {
	if c.URL == "" && c.Key == "" {
		return nil, errors.New("LINGXI_IMAGE_PROVIDER is set: also set LINGXI_IMAGE_KEY or LINGXI_IMAGE_URL")
	}
	base, err := url.Parse(cmp.Or(c.URL, defaultURL))
	if err != nil || base.Host == "" || (base.Scheme != "http" && base.Scheme != "https") {
		return nil, errors.New("LINGXI_IMAGE_URL must be an http or https address, such as " + defaultURL)
	}
	return &openAI{
		base:  base,
		key:   strings.TrimSpace(c.Key),
		model: cmp.Or(c.Model, defaultModel),
		api: &http.Client{
			// A fresh connection each time: a kept one that the service has dropped would make the outcome unknown.
			Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true},
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
		downloads: newDownloadClient(base),
	}, nil
}

func (o *openAI) Model() string { return o.model }

type reply struct {
	Data  []result `json:"data"`
	Error refusal  `json:"error"`
}

type result struct {
	Base64 string   `json:"b64_json"`
	URL    string   `json:"url"`
	Error  *refusal `json:"error"`
}

func (o *openAI) Generate(ctx context.Context, r Request) ([]Image, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	r.Count = cmp.Or(r.Count, 1)
	if err := validate(r); err != nil {
		return nil, err
	}
	results, err := o.submit(ctx, r)
	if err != nil {
		return nil, err
	}
	var images []Image
	for _, item := range results {
		var img Image
		if img, err = o.collect(ctx, item); err == nil {
			images = append(images, img)
		}
		if len(images) == r.Count {
			break
		}
	}
	if len(images) == 0 {
		return nil, err
	}
	return images, nil
}

// submit sends the one request that may be billed, and returns at least one result.
func (o *openAI) submit(ctx context.Context, r Request) ([]result, error) {
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		GotConn: func(httptrace.GotConnInfo) { connected.Store(true) },
	})
	request, err := o.newRequest(ctx, r)
	if err != nil {
		return nil, &Error{Refused, "无法生成生图请求。请管理员查看日志。", err}
	}
	response, err := o.api.Do(request)
	if err != nil && !connected.Load() {
		return nil, &Error{NotStarted, "连不上生图服务，这次没有计费。请稍后再试，或请管理员检查 LINGXI_IMAGE_URL 和网络。", err}
	}
	if err != nil {
		return nil, &Error{Unknown, "等待生图服务时超时或连接中断。" + mayBeBilled, err}
	}
	defer response.Body.Close()

	var answer reply
	body, err := readAtMost(response.Body, maxReplySize)
	if err == nil {
		err = json.Unmarshal(body, &answer)
	}
	succeeded := response.StatusCode/100 == 2
	if succeeded && err != nil {
		return nil, &Error{Unknown, "生图服务的回复不完整或无法识别。" + mayBeBilled, err}
	}
	if !succeeded || len(answer.Data) == 0 {
		return nil, answer.Error.explain(response.StatusCode, o.key)
	}
	return answer.Data, nil
}

// collect turns one result into a picture.
func (o *openAI) collect(ctx context.Context, r result) (Image, error) {
	var data []byte
	var err error
	switch {
	case r.Base64 != "":
		data, err = readAtMost(base64.NewDecoder(base64.StdEncoding, strings.NewReader(r.Base64)), maxImageSize)
	case r.URL != "":
		data, err = download(ctx, o.downloads, r.URL)
	case r.Error != nil:
		return Image{}, r.Error.explain(http.StatusOK, o.key)
	}
	mediaType := http.DetectContentType(data)
	if err == nil && extensions[mediaType] == "" {
		err = errors.New("the result is not a PNG, JPEG or WebP picture")
	}
	if err != nil {
		return Image{}, &Error{Unknown, "生图服务已回复，但图片取不回来或不可用。" + mayBeBilled, err}
	}
	return Image{MediaType: mediaType, Data: data}, nil
}
