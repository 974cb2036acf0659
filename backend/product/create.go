package product

import (
	"cmp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// CreateInput is a new project. It needs a title or an inspiration.
type CreateInput struct {
	Title        string   `json:"title,omitempty" label:"项目名" max:"200" jsonschema:"Its name; by default, the first inspiration's."`
	Inspirations []string `json:"inspirations,omitempty" label:"灵感" jsonschema:"Codes such as I-12. Their files become references."`
	Description  string   `json:"description,omitempty" label:"说明" jsonschema:"The direction; by default, the inspirations' notes."`
	Launch       string   `json:"launch,omitempty" label:"计划上市日期" jsonschema:"The planned launch date, as YYYY-MM-DD."`
	Private      bool     `json:"private,omitempty" label:"保密" jsonschema:"Show it only to its members, its approvers and managers."`
}

// Validate checks that the project can be named, and the date.
func (in *CreateInput) Validate() error {
	if in.Title == "" && len(in.Inspirations) == 0 {
		return action.Invalid("项目还没有名字。请给一个项目名，或指明从哪条灵感立项。").In("title")
	}
	return tidyDate("launch", &in.Launch)
}

// Create starts a project, which its creator owns.
var Create = action.Define(action.Spec{
	Name: "create_product_project", Title: "立项", Who: action.Only(action.Member), Creates: true,
	Description: "Start a product project from a title or from inspirations. The caller owns it.",
}, func(c *action.Call, in CreateInput) (Project, error) {
	p, err := create(c, in, flow.Collecting)
	if err != nil {
		return Project{}, err
	}
	return p.head(c)
})

func create(c *action.Call, in CreateInput, stage flow.Stage) (*project, error) {
	sources, err := inspiration.LoadAll(c, in.Inspirations)
	if err != nil {
		return nil, err
	}
	if len(sources) > 0 {
		in.Title = cmp.Or(in.Title, sources[0].Title)
		in.Description = cmp.Or(in.Description, notesOf(sources))
	}
	id, err := c.DB.AddProject(c, db.AddProjectParams{
		Title: in.Title, Description: in.Description, Stage: string(stage), Private: in.Private,
		CarriedIn: stage != flow.Collecting, Launch: in.Launch, OwnerID: c.Actor.UserID, CreatedAt: c.Stamp(),
	})
	if err != nil {
		return nil, err
	}
	p, err := byID(c, id)
	if err != nil {
		return nil, err
	}
	for _, source := range sources {
		if err := p.inherit(c, source); err != nil {
			return nil, err
		}
	}
	c.About(p)
	c.RecordEvent(action.Event{Topic: action.Life, Summary: "已立项，进入「" + stage.Label() + "」", To: string(stage)})
	return p, c.Reverse("cancel_project", ReasonInput{Input: p.input(), Reason: undone})
}

// notesOf gathers the inspirations' notes. Where there are several, each says which one it is from.
func notesOf(sources []inspiration.Inspiration) string {
	noted := where(sources, func(source inspiration.Inspiration) bool { return source.Note != "" })
	if len(noted) == 1 {
		return noted[0].Note
	}
	notes := each(noted, func(source inspiration.Inspiration) string { return source.ID + "：" + source.Note })
	return strings.Join(notes, "\n")
}

// inherit takes over an inspiration's files and links as references.
func (p *project) inherit(c *action.Call, source inspiration.Inspiration) error {
	if _, err := p.place(asset.References).Attach(c, source.Assets); err != nil {
		return err
	}
	for _, url := range where(append(source.Links, source.URL), func(url string) bool { return url != "" }) {
		if _, err := c.DB.AddReferenceLink(c, p.Code(), url, c.Actor.Caller()); err != nil {
			return err
		}
	}
	return c.DB.AddProjectInspiration(c, p.ID, idIn(source.ID))
}

func (p *project) place(slot asset.Slot) asset.Place {
	return asset.Place{Subject: p.Code(), Slot: slot}
}

// tidyDate rewrites a date as YYYY-MM-DD. An empty one stays empty.
func tidyDate(field string, date *string) error {
	if *date == "" {
		return nil
	}
	tidy, ok := chinese.ParseDate(*date)
	if !ok {
		return action.Invalid("「%s」不是有效的日期，请写成 2027-01-05 这样。", text.Clip(*date, 30)).In(field)
	}
	*date = tidy
	return nil
}
