package draft

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

type promptReply struct {
	Prompt string `json:"prompt"`
}

// ImagePrompt writes what to ask of an image model. Accepting it asks.
var ImagePrompt = action.DefineOn(action.Spec{
	Name: flow.DraftImagePrompt, Title: "写出图提示词", Who: concept.Generate.Who, Irreversible: true,
	Description: "Draft an image prompt from a project's inspirations and a person's words. accept_draft draws it.",
}, findProject, func(c *action.Call, project action.Subject, in ProjectInput) (Draft, error) {
	t, err := themeOf(c, project)
	if err != nil {
		return Draft{}, err
	}
	return job[promptReply]{
		title: "出图提示词草稿", subject: project, words: in.Words, records: t.records,
		template: func(m material) promptReply { return promptReply{t.prompt(m.Words, t.direction, t.look(m.Words))} },
		check:    func(r promptReply, _ material) error { return needText("prompt", r.Prompt) },
		items: func(r promptReply) []Item {
			return []Item{{Lines: []Line{{"prompt", "提示词", r.Prompt}}, Action: concept.Generate.Name, Input: drawing(project, r.Prompt)}}
		},
	}.run(c)
})

func drawing(project action.Subject, prompt string) map[string]any {
	return map[string]any{"project": project.Code(), "prompt": prompt}
}
