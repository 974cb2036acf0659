package draft

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
)

// DirectionsInput names an inspiration or a project.
type DirectionsInput struct {
	Inspiration string `json:"inspiration,omitempty" label:"灵感" jsonschema:"An inspiration, such as I-12. Give this or project."`
	Project     string `json:"project,omitempty" label:"项目" jsonschema:"A project, whose inspirations are used."`
	Words       string `json:"words,omitempty" label:"补充要求" max:"4000" jsonschema:"What every direction must satisfy."`
}

// Validate checks that just one thing is named.
func (in DirectionsInput) Validate() error {
	if (in.Inspiration == "") == (in.Project == "") {
		return action.Invalid("请指明一条灵感或一个项目，两者只给一个。").In("inspiration").Hinting("Give inspiration or project.")
	}
	return nil
}

type direction struct {
	Title  string `json:"title"`
	Idea   string `json:"idea"`
	Prompt string `json:"prompt"`
}

type directionsReply struct {
	Directions []direction `json:"directions"`
}

// Directions suggests three designs. Accepting one starts a project from an inspiration, or draws it for a project.
var Directions = action.DefineOn(action.Spec{
	Name: flow.DraftDesignDirections, Title: "想三个设计方向", Who: action.Only(action.Member), TeamMay: true,
	Irreversible: true,
	Description:  "Draft three design directions, each with an image prompt, from an inspiration or a project.",
}, func(c *action.Call, in DirectionsInput) (action.Subject, error) {
	if in.Project != "" {
		return project.Find(c, in.Project)
	}
	return inspiration.Find(c, in.Inspiration)
}, draftDirections)

func draftDirections(c *action.Call, subject action.Subject, in DirectionsInput) (Draft, error) {
	t, err := themeOf(c, subject)
	if err != nil {
		return Draft{}, err
	}
	return job[directionsReply]{
		title: "设计方向草稿", subject: subject, words: in.Words, records: t.records, alternatives: true,
		template: t.directions, check: checkDirections,
		items: func(r directionsReply) (items []Item) {
			for _, d := range r.Directions {
				item := Item{Lines: []Line{{"title", "方向", d.Title}, {"idea", "思路", d.Idea}, {"prompt", "提示词", d.Prompt}}}
				if in.Project != "" {
					item.Action = concept.Generate.Name
					item.Input = drawing(subject, d.Prompt)
				} else {
					item.Action = project.Create.Name
					item.Input = input(project.CreateInput{Inspirations: []string{subject.Code()}, Description: d.Title + "：" + d.Idea})
				}
				items = append(items, item)
			}
			return items
		},
	}.run(c)
}

func checkDirections(r directionsReply, _ material) (err error) {
	if len(r.Directions) != 3 {
		return fmt.Errorf("there are %d directions, and there must be 3", len(r.Directions))
	}
	for _, d := range r.Directions {
		err = errors.Join(err, needText("title", d.Title), needText("idea", d.Idea), needText("prompt", d.Prompt))
	}
	return err
}

// directions is the template: the three ways in which a studio most often takes a theme.
func (t theme) directions(m material) directionsReply {
	look := t.look(m.Words)
	goods := cmp.Or(look.Goods, "摆件")
	return directionsReply{[]direction{
		{
			"忠于原型", fmt.Sprintf("保留「%s」最好认的轮廓和配色，把细节做足，做成值得收藏的%s。", t.title, goods),
			t.prompt(m.Words, "忠实还原原型的轮廓和纹样，细节精致", look),
		},
		{
			"Q 版系列", fmt.Sprintf("把「%s」变成大头短身的角色，用表情和姿态拉开差别，适合成套推出。", t.title),
			t.prompt(m.Words, "Q 版造型，大头短身，线条圆润，表情生动", look),
		},
		{
			"极简日用", fmt.Sprintf("只留下「%s」最有代表性的特征，放到每天会用的小物件上，拆件少，好生产。", t.title),
			t.prompt(m.Words, "提炼成简洁的几何形，大色块，少装饰，融入日用小物", look),
		},
	}}
}
