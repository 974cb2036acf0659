package project

import (
	"errors"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// StartAtInput is a project that is already under way.
type StartAtInput struct {
	CreateInput

	Stage    flow.Stage `json:"stage" label:"阶段" jsonschema:"Where it stands: concept, modeling or sampling."`
	Assets   []string   `json:"assets,omitempty" label:"方案图" jsonschema:"Its concept pictures. Past concept, the first is the chosen one."`
	Size     string     `json:"size,omitempty" label:"尺寸" jsonschema:"For the brief. At sampling, a size and a material confirm it."`
	Material string     `json:"material,omitempty" label:"材质" jsonschema:"For the brief."`
	Factory  string     `json:"factory,omitempty" label:"工厂" max:"100" jsonschema:"Who is making the sample. Needed for sampling."`
	Due      string     `json:"due,omitempty" label:"交期" jsonschema:"When the sample is due, as YYYY-MM-DD."`
}

// Validate checks that the stage has what it needs.
func (in *StartAtInput) Validate() error {
	if !flow.Leads(flow.StartProjectAt, flow.New, in.Stage) {
		return action.Invalid("只能从方案、建模或打样开始。").In("stage").Hinting("Give concept, modeling or sampling.")
	}
	if in.Stage == flow.Sampling && in.Factory == "" {
		return action.Invalid("从打样开始要指明工厂，请补上。").In("factory")
	}
	return errors.Join(in.CreateInput.Validate(), product.TidyDate("due", &in.Due))
}

// StartAt enters work that began elsewhere. It makes the records that the stage needs, but never a passed round.
var StartAt = action.Define(action.Spec{
	Name: flow.StartProjectAt, Title: "录入进行中的项目", Who: action.Only(action.Member), Creates: true,
	Description: "Enter a project that is already at concept, modeling or sampling.",
}, startAt)

func startAt(c *action.Call, in StartAtInput) (product.Project, error) {
	p, err := create(c, in.CreateInput, in.Stage)
	if err != nil {
		return product.Project{}, err
	}
	c.Record(action.Aside, "之前的工作是补录的")
	concepts, _, err := p.AddPictures(c, in.Assets, db.AddConceptParams{})
	if err != nil {
		return product.Project{}, err
	}
	if in.Stage == flow.Concept {
		return p.Head(c), nil
	}
	if len(concepts) > 0 {
		if err := p.Choose(c, concepts[0]); err != nil {
			return product.Project{}, err
		}
	}
	spec := product.BriefSpec{Size: in.Size, Material: in.Material}
	brief, err := p.AddBrief(c, state.Encode(spec), true)
	if err != nil {
		return product.Project{}, err
	}
	if in.Stage == flow.Sampling {
		missing := spec.MissingLabels()
		if missing != "" {
			c.Say("需求单还缺%s，补上并确认后工厂才看得到，也才能提交审批", missing)
		} else if err := c.DB.ConfirmBrief(c, brief.ID, storage.OptionalID(c.Actor.UserID), c.Stamp()); err != nil {
			return product.Project{}, err
		}
		if _, err := p.PlaceTask(c, brief, state.NewTask{Factory: in.Factory, Due: in.Due}); err != nil {
			return product.Project{}, err
		}
	}
	return p.Head(c), nil
}
