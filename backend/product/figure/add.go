package figure

import (
	"cmp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// maxFigures keeps a series readable on one card.
const maxFigures = 40

var designers = action.OwnerOr(action.Designer)

// AddInput is a new figure. Its name is enough.
type AddInput struct {
	product.Input

	Name   string `json:"name" label:"款名" max:"30" jsonschema:"What the studio calls it."`
	Secret bool   `json:"secret,omitempty" label:"隐藏款" jsonschema:"Whether it is a secret figure, which takes another's place in a set."`

	product.FigureDetails
}

// Add adds a figure. A round that has no verdict yet holds it from now on.
var Add = action.DefineOn(action.Spec{
	Name: flow.AddFigure, Title: "加一款", Who: designers, Creates: true,
	Description: "Add a figure to a series. Each has its own concept, model, revisions and verdict.",
}, state.Find, add)

func add(c *action.Call, p *state.Project, in AddInput) (product.Figure, error) {
	if err := cmp.Or(checkName(p, db.Figure{Name: in.Name}), checkRoom(p)); err != nil {
		return product.Figure{}, err
	}
	row, err := c.DB.AddFigure(c, db.AddFigureParams{
		ProjectID: p.ID, Name: in.Name, Secret: in.Secret, Size: in.Size, Colors: in.Colors, CreatedAt: c.Stamp(),
	})
	if err != nil {
		return product.Figure{}, err
	}
	if err := c.Reverse(flow.RemoveFigure, inputFor(p, row)); err != nil {
		return product.Figure{}, err
	}
	c.Record(state.TopicFigures, "加了第 %d 款：%s", len(p.Figures)+1, state.FigureHead(row).Label())
	return result(c, p, row)
}

// checkName refuses a name by which the figure could not be told from another.
func checkName(p *state.Project, row db.Figure) error {
	if kind, _ := action.ParseCode(row.Name); kind == action.KindFigure {
		return action.Invalid("「%s」和款的编号一样，请换一个名字。", row.Name).In("name")
	}
	if strings.ContainsAny(row.Name, "、,，;；\r\n") {
		return action.Invalid("款名里不能有顿号、逗号、分号或换行。有好几款，请一款一款地加。").In("name")
	}
	if other, taken := seq.Last(p.Figures, func(f db.Figure) bool { return f.ID != row.ID && state.FigureIs(f, row.Name) }); taken {
		return action.Conflict("%s 已经有「%s」（%s）了，请换一个名字。", p.Label(), other.Name, state.FigureCode(other)).In("name")
	}
	return nil
}

func checkRoom(p *state.Project) error {
	if len(p.Figures) >= maxFigures {
		return action.Refused("一个项目最多 %d 款，请把其余的放进另一个项目。", maxFigures)
	}
	return nil
}

func result(c *action.Call, p *state.Project, row db.Figure) (product.Figure, error) {
	v, err := p.View(c)
	if err != nil {
		return product.Figure{}, err
	}
	return v.Figure(v.FigureRow(storage.OptionalID(row.ID)), v.LeadingTask()), nil
}
