package draft

import (
	"cmp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft/internal/prose"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
)

const maxInspirations = 5

// theme is what design starts from: an inspiration, or a project with its inspirations.
type theme struct {
	title string
	// direction is the gist of a project's description.
	direction string
	records   records
}

func themeOf(c *action.Call, subject action.Subject) (t theme, err error) {
	codes := []string{subject.Code()}
	if kind, _ := action.ParseCode(subject.Code()); kind == action.KindProject {
		status, err := statusOf(c, subject)
		if err != nil {
			return t, err
		}
		t.title = status.Title
		codes = status.Inspirations[:min(len(status.Inspirations), maxInspirations)]
		t.direction = prose.Gist(withoutMoney(status.Description))
		t.records.add("项目", status.Title, excerpt(withoutMoney(status.Description)))
	}
	for _, code := range codes {
		reply, err := inspiration.Get.RunIn(c, inspiration.Input{Inspiration: code})
		if action.HasCode(err, action.CodeNotFound) { // It was deleted.
			continue
		}
		if err != nil {
			return t, err
		}
		found := reply.Result
		if !found.Deleted {
			t.title = cmp.Or(t.title, found.Title)
			t.records.add("灵感", found.Title, excerpt(withoutMoney(found.Note)), strings.Join(found.Tags, "、"))
			t.records.add("灵感图片", found.Description)
		}
	}
	return t, nil
}

func (t theme) look(words string) prose.Look {
	return prose.ReadLook(append([]string{words}, t.records...)...)
}

// prompt is the template of an image prompt: the subject, the person's words, the look, and how to photograph it.
func (t theme) prompt(words, form string, look prose.Look) string {
	parts := []string{t.title, strings.TrimRight(words, "。，"), form}
	for _, quality := range []string{look.Style, look.Colours, look.Material} {
		if !strings.Contains(strings.Join(parts, "，"), quality) {
			parts = append(parts, quality)
		}
	}
	return join("，", append(parts, "实物产品效果图，主体完整居中，斜侧视角，浅色干净背景，柔和棚拍光，画面里没有文字。")...)
}
