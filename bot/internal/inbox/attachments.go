package inbox

import (
	"cmp"
	"context"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// collect stores a message's pictures and files. What cannot be had becomes a remark in the reply.
func (t *Turn) collect(ctx context.Context, m feishu.Message) (got view.Attachments, err error) {
	if m.Kind == feishu.KindForward {
		return t.unbundle(ctx, m)
	}
	for _, key := range m.Images {
		download, err := t.inbox.feishu.DownloadImage(ctx, m.ID, key)
		if err := t.keep(ctx, &got, download, err); err != nil {
			return got, err
		}
	}
	for _, file := range m.Files {
		download, err := t.inbox.feishu.DownloadFile(ctx, m.ID, file)
		if err := t.keep(ctx, &got, download, err); err != nil {
			return got, err
		}
	}
	return got, nil
}

func (t *Turn) keep(ctx context.Context, into *view.Attachments, download *feishu.Download, err error) error {
	if err != nil {
		return t.missed(ctx, err, "有图片或文件没能从飞书取到：可能已撤回、超过 100 MB，或应用缺少读取消息的权限。请重发，或改发网盘链接。")
	}
	defer download.Close()
	stored, err := t.inbox.backend.Files.Upload(ctx, action.Request{Actor: t.Speaker, Via: action.ViaChat}, cmp.Or(download.Name, "图片"), download)
	switch {
	case action.Refusal(err) != nil:
		t.Remark(action.Refusal(err).Message)
	case err != nil:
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
			return got, t.missed(ctx, err, "这条转发的聊天记录读不到，请把里面的内容逐条转发给我。")
		}
	}
	for _, inner := range m.Forwarded {
		got = got.Plus(view.Attachments{Text: inner.Text, Links: inner.Links})
		if len(inner.Images)+len(inner.Files) > 0 {
			t.Remark("飞书不让机器人读取合并转发里的图片和文件，请选「逐条转发」再发一次。")
		}
	}
	return got, nil
}

// missed passes on a failure that a retry may mend, and turns any other into a remark.
func (t *Turn) missed(ctx context.Context, err error, remark string) error {
	if feishu.IsTransient(err) {
		return err
	}
	t.inbox.log.WarnContext(ctx, "cannot read from a message", "error", err)
	t.Remark(remark)
	return nil
}
