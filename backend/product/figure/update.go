package figure

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// Input names a figure.
type Input struct {
	Project string `json:"project,omitempty" label:"项目" jsonschema:"The project's code or part of its title. Needed unless the figure is given by its code."`
	Figure  string `json:"figure" label:"哪一款" jsonschema:"The figure's name, or its code, such as K-12."`
}

// Ref says which project is meant.
func (in Input) Ref() product.Ref {
	if kind, _ := action.ParseCode(in.Figure); kind == action.KindFigure {
		return product.Ref{Project: in.Project, Kind: kind, Part: in.Figure}
	}
	return product.Ref{Project: in.Project}
}

func inputFor(p *state.Project, row db.Figure) Input {
	return Input{Project: p.Code(), Figure: state.FigureCode(row)}
}

// UpdateInput holds the fields to set. Those left out stay.
type UpdateInput struct {
	Input
	product.FigureDetails

	Name   string   `json:"name,omitempty" label:"款名" max:"30" jsonschema:"A new name."`
	Secret *bool    `json:"secret,omitempty" label:"隐藏款" jsonschema:"Whether it is a secret figure."`
	Clear  []string `json:"clear,omitempty" label:"要清空的项" jsonschema:"Any of size, colors and concept."`
}

// Validate checks the names to clear.
func (in *UpdateInput) Validate() error {
	return product.CheckClear(in.Clear, append(in.Lines(), product.Line{Name: "concept"}))
}

func (in UpdateInput) appliedTo(row db.Figure) db.Figure {
	old := state.FigureHead(row).FigureDetails
	details := state.Decode[product.FigureDetails](state.Encode(old), state.Blanks(in.Clear), state.Encode(in.FigureDetails))
	row.Size = details.Size
	row.Colors = details.Colors
	row.Name = cmp.Or(in.Name, row.Name)
	if in.Secret != nil {
		row.Secret = *in.Secret
	}
	if slices.Contains(in.Clear, "concept") {
		row.ConceptID = 0
	}
	return row
}

// Update changes a figure. One that has passed must pass again in another size or other colours.
var Update = action.DefineOn(action.Spec{
	Name: flow.UpdateFigure, Title: "修改这一款", Who: designers,
	Description: "Change a figure's name, secrecy, size or colours. With another size or other colours it must pass again.",
}, state.Find, update)

func update(c *action.Call, p *state.Project, in UpdateInput) (product.Figure, error) {
	before, err := p.FindFigure("figure", in.Figure)
	if err = cmp.Or(c.Fresh(state.TopicFigures), err); err != nil {
		return product.Figure{}, err
	}
	after := in.appliedTo(before)
	if after == before {
		return product.Figure{}, action.Refused("「%s」没有变化。可以改它的名字、尺寸、颜色，或是不是隐藏款。", before.Name)
	}
	if err := checkName(p, after); err != nil {
		return product.Figure{}, err
	}
	if err := state.SaveFigure(c, after); err != nil {
		return product.Figure{}, err
	}
	if err := reverseUpdate(c, p, before, after); err != nil {
		return product.Figure{}, err
	}
	c.Record(state.TopicFigures, "修改了「%s」：%s", before.Name, changes(before, after))
	p.SayIfLapsed(c, before, after)
	return result(c, p, after)
}

func reverseUpdate(c *action.Call, p *state.Project, before, after db.Figure) error {
	if before.ConceptID != after.ConceptID {
		chosen := map[string]any{"concept": action.KindConcept.Code(int64(before.ConceptID)), "figure": state.FigureCode(before)}
		if err := c.Reverse(flow.SelectAIConcept, chosen); err != nil {
			return err
		}
		before.ConceptID = after.ConceptID
	}
	if before == after {
		return nil
	}
	back := UpdateInput{Input: inputFor(p, before), Name: before.Name, Secret: &before.Secret}
	back.FigureDetails, back.Clear = state.Overwritten(state.FigureHead(before).FigureDetails, state.FigureHead(after).FigureDetails)
	return c.Reverse(flow.UpdateFigure, back)
}

func changes(before, after db.Figure) string {
	var said []string
	note := func(changed bool, words string) {
		if changed {
			said = append(said, words)
		}
	}
	note(before.Name != after.Name, "改名为「"+after.Name+"」")
	note(!before.Secret && after.Secret, "设为隐藏款")
	note(before.Secret && !after.Secret, "设为常规款")
	note(before.Size != after.Size, "尺寸 "+cmp.Or(after.Size, "按需求单"))
	note(before.Colors != after.Colors, "颜色 "+cmp.Or(after.Colors, "按需求单"))
	note(before.ConceptID != after.ConceptID, "取消选定的方案")
	return strings.Join(said, "，")
}
