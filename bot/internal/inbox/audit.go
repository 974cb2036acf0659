package inbox

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// masked is the first answer to a tenant's content audit, which mostly objects to contact details.
func masked(c *card.Card) *card.Card {
	return c.Masked().Note("飞书不让显示其中的电话或邮箱。记录里是完整的，可以在网页上看。")
}

// withheld is the last answer to the audit: fixed words and a link. Nobody can agree to what they have not read,
// so it leaves nothing to press or to answer.
func (in *Inbox) withheld(v view.View) view.View {
	page := in.runner.PublicURL
	if i := slices.IndexFunc(v.Buttons, func(b view.Button) bool { return b.URL != "" }); i >= 0 {
		page = v.Buttons[i].URL
	}
	text := "飞书的内容审查拦下了我要发给你的话。请到网页上查看和处理。"
	if v.Wrote {
		text = "已经办好了，不用重发。飞书的内容审查拦下了详情，请到网页上查看。"
	}
	return view.View{
		Memo:    v.Closed("").Memo,
		Tone:    card.Warning,
		Text:    text,
		Buttons: []view.Button{{Label: "打开网页", URL: cmp.Or(v.Elsewhere, page)}},
	}
}
