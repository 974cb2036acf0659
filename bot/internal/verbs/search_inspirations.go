package verbs

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: inspiration.Search.Definition,
		Also:   []*action.Definition{inspiration.Get.Definition},
		Topic:  "灵感",
		Says:   []string{"灵感库里有没有熊猫的"},
		Common: true,
		Intent: "search_inspirations",
		Cue: pattern(`灵感[库池]?里?面?|点子|素材|库里|有没有|是不是|一[个条]|有木有|有无|搜索?|搜搜|[查找翻看]一?[查找翻看下]?[下出]?|之前|以前|上次|我们|[存收记采][藏集]?[过的]+|
			相关的?|有关的?|关于|方面的?|类似的?|主题的?|题材的?|[风类]的|标签|[跟和带含有]|哪?些|什么|现在|都|啥|几条|[的吗呢么?]|那[个条]|一下|search|for|在哪`),
		Answer: searchInspirations,
	})
}

func searchInspirations(s *dialog.Scene, v *view.View) error {
	in := inspiration.SearchInput{Limit: present.MaxLines, Query: strings.Join(searchTerms(s.Words, s.Verb.Cue), " ")}
	if code := s.Words.First(intent.Inspiration).Text; code != "" {
		return showInspiration(s, v, code)
	}
	found, err := records.Read(s.Reader, inspiration.Search, in)
	if err != nil {
		return err
	}
	if named := inspirationsIn(s, s.Words); found.Total == 0 && len(named) > 0 {
		return showInspiration(s, v, named[0])
	}
	v.Text = fmt.Sprintf("找到 %d 条灵感。", found.Total)
	if found.Total == 0 && in.Query != "" {
		v.Text = "灵感库里没有带「" + view.Clip(in.Query, 30) + "」的。换个短一点的词试试？"
	}
	return present.Matches(s.Reader, v, found)
}

func searchTerms(words intent.Phrase, framing intent.Pattern) (terms []string) {
	for _, clause := range words.Clauses() {
		for _, piece := range clause.Split(framing) {
			if quoted := piece.First(intent.Quotation).Text; quoted != "" || !piece.Bare() || piece.Holds(intent.Project) {
				terms = append(terms, cmp.Or(quoted, piece.Trim().String()))
			}
		}
	}
	return terms
}

func showInspiration(s *dialog.Scene, v *view.View, code string) error {
	found, err := inspiration.Get.Run(s, s.Runner, action.Request{Actor: s.Audience()}, inspiration.Input{Inspiration: code})
	if err != nil {
		return err
	}
	entry := found.Result
	v.Subject = code
	v.Title = code + " " + view.Clip(entry.Title, 24)
	v.Text = view.Lines(entry.Author+" 采集，"+entry.Verdict.Label()+"。", view.Clip(entry.Note, 300))
	v.AddField("标签", strings.Join(entry.Tags, "、"))
	return present.Inspiration(s.Reader, v, code, found.Next)
}
