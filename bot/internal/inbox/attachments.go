package inbox

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// downloadTime is how long all of a turn's downloads may take, since the person's next message waits for them.
const downloadTime = 5 * time.Minute

// collect stores a message's pictures and files. What cannot be had becomes a remark in the reply.
func (t *Turn) collect(ctx context.Context, m feishu.Message) (got view.Attachments, err error) {
	if m.Kind == feishu.KindForward {
		return t.unbundle(ctx, m)
	}
	for _, item := range enclosures(m) {
		if err := t.missed(ctx, t.keep(ctx, &got, m.ID, item), whyNotDownloaded); err != nil {
			return got, err
		}
	}
	return got, nil
}

// An enclosure is one picture or file in a message.
type enclosure struct {
	feishu.File

	picture bool
}

func enclosures(m feishu.Message) []enclosure {
	var all []enclosure
	for _, key := range m.Images {
		all = append(all, enclosure{File: feishu.File{Key: key}, picture: true})
	}
	for _, file := range m.Files {
		all = append(all, enclosure{File: file})
	}
	return all
}

func (t *Turn) download(ctx context.Context, messageID string, item enclosure) (*feishu.Download, error) {
	if item.picture {
		return t.inbox.feishu.DownloadImage(ctx, messageID, item.Key)
	}
	return t.inbox.feishu.DownloadFile(ctx, messageID, item.File)
}

func (t *Turn) keep(ctx context.Context, into *view.Attachments, messageID string, item enclosure) error {
	limited, cancel := context.WithDeadline(ctx, t.started.Add(downloadTime))
	defer cancel()
	download, err := t.download(limited, messageID, item)
	if err != nil {
		return err
	}
	defer download.Close()
	req := action.Request{Actor: t.Speaker, Via: action.ViaChat}
	stored, err := t.inbox.backend.Files.Upload(ctx, req, cmp.Or(download.Name, "图片"), download)
	if stored.Result.NoPreview != "" {
		t.Remark(stored.Result.NoPreview)
	}
	switch {
	case action.Refusal(err) != nil && feishu.FaultOf(err) == "":
		t.Remark(action.Refusal(err).Message)
	case err != nil:
		failure, broke := errors.AsType[*feishu.Error](err)
		if broke { // The download broke off, which the library words as the sender's fault.
			return failure
		}
		return err
	case stored.Result.IsPicture():
		into.Pictures = view.Union(into.Pictures, []string{stored.Result.ID})
	case sheet.IsSpreadsheet(download.Name):
		*into = into.Plus(view.Attachments{Files: []string{stored.Result.ID}, Spreadsheets: []string{stored.Result.ID}})
	default:
		into.Files = view.Union(into.Files, []string{stored.Result.ID})
	}
	return nil
}

func (t *Turn) unbundle(ctx context.Context, m feishu.Message) (got view.Attachments, err error) {
	if m.Forwarded == nil {
		if m, err = t.inbox.feishu.Message(ctx, m.ID); err != nil {
			return got, t.missed(ctx, err, func(error) string {
				return "这条转发的聊天记录读不到，请把里面的内容逐条转发给我。"
			})
		}
	}
	var inside []enclosure
	for _, inner := range m.Forwarded {
		got = got.Plus(view.Attachments{Text: inner.Text, Links: inner.Links})
		inside = append(inside, enclosures(inner)...)
	}
	for _, item := range inside {
		if err := t.keep(ctx, &got, m.ID, item); err != nil { // A tenant that refuses one refuses all.
			return got, t.missed(ctx, err, func(error) string {
				return "合并转发里有图片或文件飞书没有给我，请选「逐条转发」再发一次。"
			})
		}
	}
	return got, nil
}

// missed turns Feishu's failure to give something into a remark, unless it is worth another try.
func (t *Turn) missed(ctx context.Context, err error, why func(error) string) error {
	if feishu.FaultOf(err) == "" || t.inbox.isWorthWaiting(ctx, err, t.failures) {
		return err
	}
	t.inbox.log.WarnContext(ctx, "cannot read from a message", "error", err)
	t.Remark(why(err))
	return nil
}

func whyNotDownloaded(err error) string {
	switch code := feishu.CodeOf(err); {
	case feishu.FaultOf(err) == feishu.Recalled:
		return "有图片或文件已经撤回，没有保存。"
	case code == feishu.CodeRestricted:
		return "这个会话或这条消息开了保密模式，飞书不让我下载其中的图片和文件。请私信发给我，或在网页上上传。"
	case code == feishu.CodeExternalGroup:
		return "飞书不让我下载外部群里的图片和文件。请私信发给我。"
	case code == feishu.CodeTooLarge:
		return "有文件超过 100 MB，飞书不让我下载。请压缩后再发，或改发网盘链接。"
	case code == feishu.CodeScopeMissing, code == feishu.CodePermissionMissing:
		return "我还没有下载图片和文件的权限。请管理员运行 lingxi doctor，按提示开通后再发一次。"
	default:
		return "有图片或文件没能从飞书取到。请重发，或改发网盘链接。"
	}
}
