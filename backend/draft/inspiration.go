package draft

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/draft/internal/prose"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// InspirationInput is what someone said about a thing that they saw.
type InspirationInput struct {
	Words  string   `json:"words" label:"原话" max:"4000" jsonschema:"The person's own words, or a stretch of chat."`
	Assets []string `json:"assets,omitempty" label:"图片" jsonschema:"Ids of uploaded files to keep with it."`
}

type inspirationReply struct {
	Title string   `json:"title"`
	Note  string   `json:"note,omitempty"`
	Tags  []string `json:"tags,omitempty"`
}

// Inspiration turns chat into a structured inspiration.
var Inspiration = action.Define(action.Spec{
	Name: "draft_inspiration", Title: "整理成灵感", Who: action.Only(action.Member), TeamMay: true, Irreversible: true,
	Description: "Draft an inspiration's title, note and tags from a person's words. accept_draft saves it.",
}, func(c *action.Call, in InspirationInput) (Draft, error) {
	if _, err := asset.Find(c, in.Assets); err != nil {
		return Draft{}, err
	}
	return job[inspirationReply]{
		title: "灵感草稿", words: in.Words,
		template: func(m material) inspirationReply {
			return inspirationReply{Title: prose.Title(m.Words), Note: m.Words, Tags: prose.Tags(m.Words)}
		},
		check: func(r inspirationReply, _ material) error { return needText("title", r.Title) },
		items: func(r inspirationReply) []Item {
			title, tags, note := text.Clip(r.Title, 60), tidyTags(r.Tags), in.Words
			if r.Note != "" && r.Note != in.Words {
				note = "AI 整理：" + r.Note + "\n\n原话：" + in.Words
			}
			return []Item{{
				Lines:  filled(Line{"title", "标题", title}, Line{"note", "说明", r.Note}, tagLine(tags)),
				Action: inspiration.Create.Name, Input: input(inspiration.CreateInput{Title: title, Note: note, Tags: tags, Assets: in.Assets}),
			}}
		},
	}.run(c)
})

func tidyTags(tags []string) []string {
	var kept []string
	for _, tag := range tags {
		tag = text.Clip(strings.TrimLeft(tag, "#＃"), 20)
		if tag != "" && len(kept) < 8 && !slices.Contains(kept, tag) {
			kept = append(kept, tag)
		}
	}
	return kept
}

func tagLine(tags []string) Line { return Line{"tags", "标签", strings.Join(tags, "、")} }
