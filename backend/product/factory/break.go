package factory

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// longestBreak catches a slip in the year.
const longestBreak = 120

// BreakInput says when a factory is shut.
type BreakInput struct {
	Input

	From  string `json:"from,omitempty" label:"第一天" jsonschema:"The first day that it is shut, as YYYY-MM-DD."`
	Until string `json:"until,omitempty" label:"最后一天" jsonschema:"The last day that it is shut."`
	Clear bool   `json:"clear,omitempty" label:"不放假了" jsonschema:"Drop the break instead."`
}

// Validate checks the days.
func (in *BreakInput) Validate() error {
	if in.Clear {
		in.From, in.Until = "", ""
		return nil
	}
	return product.TidySpan(&in.From, &in.Until, longestBreak)
}

// SetBreak notes a factory's next break, in place of any other.
var SetBreak = action.Define(action.Spec{
	Name: "set_factory_break", Title: "记工厂假期", Who: state.Buyers,
	Description: "Note when a factory is next shut, so that a due date in those days is pointed out.",
}, setBreak)

func setBreak(c *action.Call, in BreakInput) (none product.FactoryEntry, _ error) {
	row, err := in.lock(c)
	if err != nil {
		return none, err
	}
	if in.Clear && row.BreakFrom == "" {
		return none, action.Refused("%s 没有记过假期，不用去掉。", row.Name)
	}
	back := BreakInput{Input: Input{row.Name}, From: row.BreakFrom, Until: row.BreakUntil, Clear: row.BreakFrom == ""}
	if err := c.Reverse(c.Action(), back); err != nil {
		return none, err
	}
	if err := c.DB.SetFactoryBreak(c, row.ID, in.From, in.Until); err != nil {
		return none, err
	}
	if in.Clear {
		c.Say("去掉了 %s 的假期", row.Name)
		return entryOf(c, row.Name)
	}
	c.Say("%s %s 放假", row.Name, product.SpanInWords(in.From, in.Until))
	if row.BreakUntil >= c.Today() && (row.BreakFrom != in.From || row.BreakUntil != in.Until) {
		c.Say("原来记的是 %s", product.SpanInWords(row.BreakFrom, row.BreakUntil))
	}
	if err := sayDuesIn(c, row, in); err != nil {
		return none, err
	}
	return entryOf(c, row.Name)
}

// sayDuesIn points out the samples that are due in a break, of the projects that the actor sees.
func sayDuesIn(c *action.Call, factory db.Factory, in BreakInput) error {
	rounds, err := c.DB.RoundsDueBy(c, in.Until)
	if err != nil {
		return err
	}
	visible, err := state.VisibleProjects(c, "")
	for _, round := range seq.Where(rounds, func(r db.RoundsDueByRow) bool { return r.Factory == factory.Name && r.Due >= in.From }) {
		if slices.ContainsFunc(visible, func(p db.Project) bool { return p.ID == round.Project.ID }) {
			c.Say("注意 %s 的交期 %s 在假期里", state.LabelOf(round.Project), round.Due)
		}
	}
	return err
}
