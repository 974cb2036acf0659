package project

import (
	"cmp"
	"errors"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// CreateInput is a new project. It needs a title or an inspiration.
type CreateInput struct {
	Title        string     `json:"title,omitempty" label:"项目名" max:"200" jsonschema:"Its name; by default, the first inspiration's."`
	Inspirations []string   `json:"inspirations,omitempty" label:"灵感" jsonschema:"Codes such as I-12. Their files become references."`
	Description  string     `json:"description,omitempty" label:"说明" jsonschema:"The direction; by default, the inspirations' notes."`
	Kind         route.Kind `json:"kind,omitempty" label:"品类" jsonschema:"figure, plush or flat. Only a figure has a 3D model."`
	Launch       string     `json:"launch,omitempty" label:"计划上市日期" jsonschema:"The planned launch date, as YYYY-MM-DD."`
	Private      bool       `json:"private,omitempty" label:"保密" jsonschema:"Show it only to its members, its approvers and managers."`
}

// Validate checks that the project can be named, its kind and the date.
func (in *CreateInput) Validate() error {
	if in.Title == "" && len(in.Inspirations) == 0 {
		return action.Invalid("项目还没有名字。请给一个项目名，或指明从哪条灵感立项。").In("title")
	}
	return errors.Join(team.CheckKind(in.Kind), product.TidyDate("launch", &in.Launch))
}

// Create starts a project, which its creator owns.
var Create = action.Define(action.Spec{
	Name: flow.CreateProductProject, Title: "立项", Who: action.Only(action.Member), Creates: true,
	Description: "Start a product project from a title or from inspirations. The caller owns it.",
}, func(c *action.Call, in CreateInput) (product.Project, error) {
	p, err := create(c, in, flow.Collecting)
	if err != nil {
		return product.Project{}, err
	}
	return p.Head(c), nil
})

func create(c *action.Call, in CreateInput, stage flow.Stage) (*state.Project, error) {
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
		CarriedIn: c.Action() == flow.StartProjectAt, Launch: in.Launch, OwnerID: c.Actor.UserID, CreatedAt: c.Stamp(), Kind: string(in.Kind),
	})
	if err != nil {
		return nil, err
	}
	p, err := state.ByID(c, id)
	if err != nil {
		return nil, err
	}
	for _, source := range sources {
		if err := inherit(c, p, source); err != nil {
			return nil, err
		}
	}
	c.About(p)
	c.RecordEvent(action.Event{Topic: action.Life, Summary: "已立项，进入「" + p.StageLabel(stage) + "」", To: string(stage)})
	return p, c.Reverse(flow.CancelProject, product.ReasonInput{Input: p.Input(), Reason: state.Undone})
}

// notesOf gathers the inspirations' notes. Where there are several, each says which one it is from.
func notesOf(sources []inspiration.Inspiration) string {
	noted := seq.Where(sources, func(source inspiration.Inspiration) bool { return source.Note != "" })
	if len(noted) == 1 {
		return noted[0].Note
	}
	notes := seq.Map(noted, func(source inspiration.Inspiration) string { return source.ID + "：" + source.Note })
	return strings.Join(notes, "\n")
}

// inherit takes over an inspiration's files and links as references.
func inherit(c *action.Call, p *state.Project, source inspiration.Inspiration) error {
	if _, err := p.Place(asset.References).Attach(c, source.Assets); err != nil {
		return err
	}
	for _, url := range seq.Where(append(source.Links, source.URL), func(url string) bool { return url != "" }) {
		if _, err := c.DB.AddReferenceLink(c, p.Code(), url, c.Actor.Caller()); err != nil {
			return err
		}
	}
	return c.DB.AddProjectInspiration(c, p.ID, state.IDIn(source.ID))
}
