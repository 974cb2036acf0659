package brief

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// result returns the current brief as a verb leaves it.
func result(c *action.Call, p *state.Project) (product.Brief, error) {
	v, err := p.View(c)
	if err != nil {
		return product.Brief{}, err
	}
	current, _ := v.CurrentBrief()
	return v.Brief(current.ID), nil
}

var briefWriters = action.OwnerOr(action.Designer, action.Modeler)

// WriteInput holds the fields to set. Those left out keep their text.
type WriteInput struct {
	product.Input
	product.BriefSpec

	Clear []string `json:"clear,omitempty" label:"要清空的项" jsonschema:"Names of fields to empty."`
}

// Validate checks the date and the names to clear.
func (in *WriteInput) Validate() error {
	return errors.Join(product.CheckClear(in.Clear, in.Lines()), product.TidyDate("due", &in.Due))
}

// applyTo returns a stored spec with the input's changes.
func (in WriteInput) applyTo(stored storage.JSON) product.BriefSpec {
	return state.Decode[product.BriefSpec](stored, state.Blanks(in.Clear), state.Encode(in.BriefSpec))
}

// Write drafts the brief, edits the draft, or starts a new version when the current one is confirmed.
var Write = action.DefineOn(action.Spec{
	Name: flow.CreateModelingBrief, Title: "生成建模需求单", Who: briefWriters,
	Description: "Draft or edit the modeling brief. A change to a confirmed brief starts a new version.",
}, state.Find, write)

func write(c *action.Call, p *state.Project, in WriteInput) (product.Brief, error) {
	if err := c.Fresh(state.TopicBrief); err != nil {
		return product.Brief{}, err
	}
	if (in.TargetCost != "" || slices.Contains(in.Clear, "target_cost")) && !p.ShowsCostTo(c.Actor) {
		return product.Brief{}, action.Forbidden("目标成本只有负责人和能看报价的人可以改。请去掉这一项再保存，或请负责人来填。").In("target_cost")
	}
	current, exists := p.CurrentBrief()
	route, err := p.LoadRoute(c)
	if err != nil {
		return product.Brief{}, err
	}
	// A first brief copies nothing from the records, which were written for colleagues.
	before := cmp.Or(current.Spec, state.Encode(product.BriefSpec{Deliverables: route.Deliverables}))
	spec := in.applyTo(before)
	changed := strings.Join(spec.ChangesFrom(state.Decode[product.BriefSpec](current.Spec)), "、")
	switch {
	case !exists:
		c.Record(state.TopicBrief, "起草了%s v1", p.BriefName())
		err = addVersion(c, p, spec)
	case changed == "":
		c.Say("%s v%d 没有改动", p.BriefName(), current.Version)
	case state.Confirmed(current):
		c.Record(state.TopicBrief, "起草了%s v%d，改了%s", p.BriefName(), len(p.Briefs)+1, changed)
		err = addVersion(c, p, spec)
	default:
		c.Record(state.TopicBrief, "修改了%s v%d 的%s", p.BriefName(), current.Version, changed)
		err = c.DB.EditDraft(c, current.ID, state.Encode(spec))
	}
	if err != nil {
		return product.Brief{}, err
	}
	if changed != "" && state.Confirmed(current) {
		if err := c.Reverse(flow.DiscardBriefDraft, p.Input()); err != nil {
			return product.Brief{}, err
		}
	}
	if err := reverseBrief(c, p, state.Decode[product.BriefSpec](before), spec); err != nil {
		return product.Brief{}, err
	}
	missing := spec.MissingLabels()
	if missing != "" {
		c.Say("确认前还要填写%s", missing)
	}
	if err := p.ReportOutdatedSignOffs(c); err != nil {
		return product.Brief{}, err
	}
	return result(c, p)
}

// reverseBrief declares the edit that brings back the fields that have changed.
func reverseBrief(c *action.Call, p *state.Project, before, after product.BriefSpec) error {
	if before == after || before.TargetCost != after.TargetCost && !p.ShowsCostTo(c.Actor) {
		return nil
	}
	old, empty := state.Overwritten(before, after)
	return c.Reverse(flow.CreateModelingBrief, WriteInput{Input: p.Input(), BriefSpec: old, Clear: empty})
}

func addVersion(c *action.Call, p *state.Project, spec product.BriefSpec) error {
	row, err := p.AddBrief(c, state.Encode(spec), false)
	if err != nil {
		return err
	}
	news := p.News(notice.BriefToConfirm, link.ModelBrief, "%s 起草了%s v%d，等待确认", c.Actor.Name, p.BriefName(), row.Version)
	return news.Tell(c, append(modelers(p, spec), p.OwnerID)...)
}

// modelers returns the modeler whom the brief names, or all modelers if it names no member.
// What has no model concerns none of them.
func modelers(p *state.Project, spec product.BriefSpec) []int64 {
	if !p.Kind().Modeled() {
		return nil
	}
	if named, err := p.Roster.FindActive("modeler", spec.Modeler); err == nil {
		return []int64{state.IDIn(named.ID)}
	}
	return p.Roster.With(action.Modeler)
}
