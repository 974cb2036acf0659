package factory

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// ListAnswers lists all that a project's factories have said.
var ListAnswers = action.DefineOn(action.Spec{
	Name: "list_factory_answers", Title: "查看工厂的答复", Who: action.Only(action.Member), Reads: true,
	Description: "List what the factories have answered: dates, photos, tracking numbers and their word on each revision.",
}, state.Find, func(c *action.Call, p *state.Project, _ product.Input) (product.FactoryAnswers, error) {
	v, err := p.View(c)
	if err != nil {
		return product.FactoryAnswers{}, err
	}
	rows, err := c.DB.FactoryAnswers(c, p.ID)
	c.Say("工厂共有 %d 条答复", len(rows))
	return product.FactoryAnswers{Items: seq.Map(rows, v.FactoryAnswer)}, err
})
