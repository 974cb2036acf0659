package bot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

// material is what a person has handed over for a request to use. Its text is data, and is never read as an order.
type material struct {
	Pictures []string `json:"pictures,omitempty"`
	Files    []string `json:"files,omitempty"`
	Links    []string `json:"links,omitempty"`
	Text     string   `json:"text,omitempty"`
	// Sheets are those of the files that are spreadsheets.
	Sheets []string `json:"sheets,omitempty"`
}

func (m material) assets() []string { return slices.Concat(m.Pictures, m.Files) }
func (m material) empty() bool      { return len(m.assets())+len(m.Links) == 0 && m.Text == "" }

func (m material) plus(more material) material {
	return material{
		Pictures: union(m.Pictures, more.Pictures), Files: union(m.Files, more.Files), Links: union(m.Links, more.Links),
		Text: lines(m.Text, more.Text), Sheets: union(m.Sheets, more.Sheets),
	}
}

// String counts the material in Chinese.
func (m material) String() string {
	var parts []string
	count := func(items []string, unit string) {
		if len(items) > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", len(items), unit))
		}
	}
	count(m.Pictures, "张图")
	count(m.Files, "个文件")
	count(m.Links, "个链接")
	if m.Text != "" {
		parts = append(parts, "1 段文字")
	}
	return strings.Join(parts, "、")
}

// collect stores a message's pictures and files. What cannot be had becomes a remark in the reply.
func (t *turn) collect(m feishu.Message) (got material, err error) {
	if m.Kind == feishu.KindForward {
		return t.unbundle(m)
	}
	for _, key := range m.Images {
		download, err := t.feishu.DownloadImage(t, m.ID, key)
		if err := t.keep(&got, download, err); err != nil {
			return got, err
		}
	}
	for _, file := range m.Files {
		download, err := t.feishu.DownloadFile(t, m.ID, file)
		if err := t.keep(&got, download, err); err != nil {
			return got, err
		}
	}
	return got, nil
}

func (t *turn) keep(into *material, download *feishu.Download, err error) error {
	if err != nil {
		return t.missed(err, "有图片或文件没能从飞书取到：可能已撤回、超过 100 MB，或应用缺少读取消息的权限。请重发，或改发网盘链接。")
	}
	defer download.Close()
	stored, err := t.backend.Files.Upload(t, t.asSpeaker(), cmp.Or(download.Name, "图片"), download)
	switch {
	case isRefusal(err):
		t.remark(refusal(err).Message)
	case err != nil:
		return err
	case stored.Result.IsPicture():
		into.Pictures = union(into.Pictures, []string{stored.Result.ID})
	case sheet.IsSpreadsheet(download.Name):
		*into = into.plus(material{Files: []string{stored.Result.ID}, Sheets: []string{stored.Result.ID}})
	default:
		into.Files = union(into.Files, []string{stored.Result.ID})
	}
	return nil
}

func (t *turn) unbundle(m feishu.Message) (got material, err error) {
	if m.Forwarded == nil {
		if m, err = t.feishu.Message(t, m.ID); err != nil {
			return got, t.missed(err, "这条转发的聊天记录读不到，请把里面的内容逐条转发给我。")
		}
	}
	for _, inner := range m.Forwarded {
		got = got.plus(t.clipping(inner))
		if len(inner.Images)+len(inner.Files) > 0 {
			t.remark("飞书不让机器人读取合并转发里的图片和文件，请选「逐条转发」再发一次。")
		}
	}
	return got, nil
}

// clipping is a message's words and links, as material.
func (t *turn) clipping(m feishu.Message) material {
	return material{Text: m.Text, Links: union(m.Links, intent.Parse(m.Text, t.spokenAt).URLs)}
}

// missed passes on a failure that a retry may mend, and turns any other into a remark.
func (t *turn) missed(err error, remark string) error {
	if passing(err) {
		return err
	}
	t.log.WarnContext(t, "cannot read from a message", "error", err)
	t.remark(remark)
	return nil
}

func (t *turn) remark(text string) { t.remarks = union(t.remarks, []string{text}) }
