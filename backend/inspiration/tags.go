package inspiration

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// Tag is a word that people have filed inspirations under.
type Tag struct {
	Name string `json:"name"`
	Uses int    `json:"uses"`
}

// TagList holds the hundred most used tags, the most used first.
type TagList struct {
	Items []Tag `json:"items"`
}

// ListTags shows which tags there are, so that people reuse them.
var ListTags = action.Define(action.Spec{
	Name: "list_inspiration_tags", Title: "查看标签", Who: action.Only(action.Member), Reads: true,
	Description: "List the tags of the inspiration library, the most used first.",
}, func(c *action.Call, _ struct{}) (TagList, error) {
	sets, err := c.DB.InspirationTagSets(c)
	uses := map[string]int{}
	for _, set := range sets {
		for _, name := range splitTags(set.Tags) {
			uses[name] += int(set.Uses)
		}
	}
	tags := make([]Tag, 0, len(uses))
	for name, n := range uses {
		tags = append(tags, Tag{Name: name, Uses: n})
	}
	slices.SortFunc(tags, func(a, b Tag) int { return cmp.Or(cmp.Compare(b.Uses, a.Uses), cmp.Compare(a.Name, b.Name)) })
	c.Say("共 %d 个标签", len(tags))
	return TagList{Items: tags[:min(len(tags), action.MaxListLength)]}, err
})

// joinTags returns tags as they are stored: one a line, each once, without a leading #.
func joinTags(tags []string) string {
	var kept []string
	for _, tag := range tags {
		tag = strings.Join(strings.Fields(strings.TrimLeft(tag, "#＃")), " ")
		if tag != "" && !slices.Contains(kept, tag) {
			kept = append(kept, tag)
		}
	}
	return strings.Join(kept, "\n")
}

func splitTags(stored string) []string {
	return strings.FieldsFunc(stored, func(r rune) bool { return r == '\n' })
}
