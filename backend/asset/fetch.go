package asset

import (
	"context"
	"errors"
	"io"
	"net"
	"path"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/fetch"
)

// Fetch stores the file at a public web address, as [Library.Upload] would. It refuses private addresses,
// also after a redirect, a web page, and whatever is over 50 MB or takes more than half a minute.
func (l *Library) Fetch(ctx context.Context, req action.Request, url string) (action.Reply[Asset], error) {
	if !req.Actor.Has(action.Member) {
		return action.Reply[Asset]{}, action.Errorf(action.CodeUnauthenticated, "请先登录再下载文件。")
	}
	if err := req.Actor.Token.PermitsWrites(); err != nil {
		return action.Reply[Asset]{}, err
	}
	if err := CheckLink("url", url); err != nil {
		return action.Reply[Asset]{}, err
	}
	content, err := l.Web.Get(ctx, url, MaxPictureBytes)
	if err != nil {
		return action.Reply[Asset]{}, explainFetch(err)
	}
	defer content.Close()
	if content.IsPage() {
		return action.Reply[Asset]{}, action.Invalid("这个网址是网页，不是图片或文件。请把它作为链接保存，或给出图片本身的地址。").In("url")
	}
	download := &watched{Content: content}
	reply, err := l.Upload(ctx, req, path.Base(content.URL.Path), download)
	if download.failure != nil {
		return reply, explainFetch(download.failure)
	}
	return reply, err
}

// watched remembers why a download broke off, which Upload would blame on the user's own network.
type watched struct {
	*fetch.Content

	failure error
}

func (w *watched) Read(p []byte) (int, error) {
	n, err := w.Content.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		w.failure = err
	}
	return n, err
}

func explainFetch(err error) *action.Error {
	const instead = "请先下载下来，再上传文件。"
	if status, ok := errors.AsType[fetch.StatusError](err); ok {
		return action.Invalid("对方网站没有给出文件（%v），可能需要登录或链接已过期。"+instead, status).In("url")
	}
	network, _ := errors.AsType[net.Error](err)
	switch {
	case errors.Is(err, fetch.ErrNotPublic):
		return action.Invalid("这个网址指向内网或本机，服务器不会去访问。" + instead).In("url")
	case errors.Is(err, fetch.ErrTooLarge):
		return action.Errorf(action.CodeTooLarge, "这个网址的文件超过 %d MB。"+instead, MaxPictureBytes>>20).In("url")
	case network != nil && network.Timeout():
		return action.Invalid("这个网址太久没有响应。" + instead).In("url")
	}
	return action.Invalid("打不开这个网址，请核对一下；没有写错的话，" + instead).In("url")
}
