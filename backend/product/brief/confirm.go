package brief

import (
	"errors"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Confirm freezes the current version.
var Confirm = action.DefineOn(action.Spec{
	Name: flow.ConfirmModelingBrief, Title: "确认需求单", Who: action.OwnerOr(action.Modeler),
	Description: "Confirm the current brief, which needs a size and a material. A change to it then starts a new version.",
}, state.Find, confirm)

func confirm(c *action.Call, p *state.Project, _ product.Input) (product.Brief, error) {
	if err := c.Fresh(state.TopicBrief); err != nil {
		return product.Brief{}, err
	}
	current, err := p.NeedBrief()
	if err != nil {
		return product.Brief{}, err
	}
	if state.Confirmed(current) {
		return product.Brief{}, action.Refused("%s 的%s v%d 已经确认过了。要改，直接修改就会生成新版本。", p.Label(), p.BriefName(), current.Version)
	}
	spec := state.Decode[product.BriefSpec](current.Spec)
	if len(spec.Missing()) > 0 {
		refusal := action.Refused("%s 的%s还没有填%s，请填好再确认。", p.Label(), p.BriefName(), spec.MissingLabels())
		return product.Brief{}, refusal.In(spec.Missing()[0].Name)
	}
	if err := c.DB.ConfirmBrief(c, current.ID, storage.OptionalID(c.Actor.UserID), c.Stamp()); err != nil {
		return product.Brief{}, err
	}
	c.Record(state.TopicBrief, "确认了%s v%d", p.BriefName(), current.Version)
	if err := c.Reverse(flow.UndoBriefConfirmation, p.Input()); err != nil {
		return product.Brief{}, err
	}
	if err := announceBrief(c, p, current); err != nil {
		return product.Brief{}, err
	}
	return result(c, p)
}

// announceBrief tells those who order samples from a confirmed version, and those who model it.
func announceBrief(c *action.Call, p *state.Project, brief db.Brief) error {
	orderers := orderers(p)
	modelers := seq.Where(modelers(p, state.Decode[product.BriefSpec](brief.Spec)), func(id int64) bool {
		return !slices.Contains(orderers, id)
	})
	toSample := p.News(notice.BriefConfirmed, link.SampleFeedback, "%s v%d 已确认，可以按它打样了", p.BriefName(), brief.Version)
	toModel := p.News(notice.BriefConfirmed, link.ModelBrief, "%s v%d 已确认，请按这一版建模", p.BriefName(), brief.Version)
	return errors.Join(toSample.FollowUp(c), toSample.Tell(c, orderers...), toModel.Tell(c, modelers...))
}

// orderers returns the owner, and those who order the project's samples.
func orderers(p *state.Project) []int64 {
	people := seq.Map(p.OpenTasks(), func(t state.Task) int64 { return t.PlacedBy })
	if len(people) == 0 {
		people = p.Roster.With(action.Buyer)
	}
	return append(people, p.OwnerID)
}
