package product

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/storage"
)

var briefWriters = action.OwnerOr(action.Designer, action.Modeler)

// firstBrief is what a brief starts from. It copies nothing from the records, which were written for colleagues.
var firstBrief = BriefSpec{Deliverables: "STL 或 OBJ、源文件、三视图渲染"}

// WriteBriefInput holds the fields to set. Those left out keep their text.
type WriteBriefInput struct {
	Input
	BriefSpec

	Clear []string `json:"clear,omitempty" label:"要清空的项" jsonschema:"Names of fields to empty."`
}

// Validate checks the date and the names to clear.
func (in *WriteBriefInput) Validate() error {
	return errors.Join(checkClear(in.Clear, in.Lines()), tidyDate("due", &in.Due))
}

// applyTo returns a stored spec with the input's changes.
func (in WriteBriefInput) applyTo(stored storage.JSON) BriefSpec {
	return decode[BriefSpec](stored, blanks(in.Clear), encode(in.BriefSpec))
}

// WriteBrief drafts the brief, edits the draft, or starts a new version when the current one is confirmed.
var WriteBrief = action.DefineOn(action.Spec{
	Name: "create_modeling_brief", Title: "生成建模需求单", Who: briefWriters,
	Description: "Draft or edit the modeling brief. A change to a confirmed brief starts a new version.",
}, find, writeBrief)

func writeBrief(c *action.Call, p *project, in WriteBriefInput) (Brief, error) {
	if err := c.Fresh(topicBrief); err != nil {
		return Brief{}, err
	}
	if (in.TargetCost != "" || slices.Contains(in.Clear, "target_cost")) && !p.showsCostTo(c.Actor) {
		return Brief{}, action.Forbidden("目标成本只有负责人和能看报价的人可以改。请去掉这一项再保存，或请负责人来填。").In("target_cost")
	}
	current, exists := p.currentBrief()
	before := cmp.Or(current.Spec, encode(firstBrief))
	spec := in.applyTo(before)
	changed := strings.Join(spec.changesFrom(decode[BriefSpec](current.Spec)), "、")
	var err error
	switch {
	case !exists:
		c.Record(topicBrief, "起草了建模需求单 v1")
		err = p.draftBrief(c, spec)
	case changed == "":
		c.Say("建模需求单 v%d 没有改动", current.Version)
	case confirmed(current):
		c.Record(topicBrief, "起草了建模需求单 v%d，改了%s", len(p.briefs)+1, changed)
		err = p.draftBrief(c, spec)
	default:
		c.Record(topicBrief, "修改了建模需求单 v%d 的%s", current.Version, changed)
		err = c.DB.EditDraft(c, current.ID, encode(spec))
	}
	if err != nil {
		return Brief{}, err
	}
	if changed != "" && confirmed(current) {
		if err := c.Reverse("discard_brief_draft", p.input()); err != nil {
			return Brief{}, err
		}
	}
	if err := p.reverseBrief(c, decode[BriefSpec](before), spec); err != nil {
		return Brief{}, err
	}
	if missing := spec.missingLabels(); missing != "" {
		c.Say("确认前还要填写%s", missing)
	}
	return p.briefAfter(c)
}

// reverseBrief declares the edit that brings back the fields that have changed.
func (p *project) reverseBrief(c *action.Call, before, after BriefSpec) error {
	if before == after || before.TargetCost != after.TargetCost && !p.showsCostTo(c.Actor) {
		return nil
	}
	old, empty := overwritten(before, after)
	return c.Reverse("create_modeling_brief", WriteBriefInput{Input: p.input(), BriefSpec: old, Clear: empty})
}

func (p *project) draftBrief(c *action.Call, spec BriefSpec) error {
	row, err := p.addBrief(c, encode(spec), false)
	if err != nil {
		return err
	}
	news := p.news(notice.BriefToConfirm, link.ModelBrief, "%s 起草了建模需求单 v%d，等待确认", c.Actor.Name, row.Version)
	return news.Tell(c, append(p.modelers(spec), p.OwnerID)...)
}

// modelers returns the modeler whom the brief names, or all modelers if it names no member.
func (p *project) modelers(spec BriefSpec) []int64 {
	if named, err := p.roster.FindActive("modeler", spec.Modeler); err == nil {
		return []int64{idIn(named.ID)}
	}
	return p.roster.With(action.Modeler)
}

const confirmBriefName = "confirm_modeling_brief"

// ConfirmBrief freezes the current version.
var ConfirmBrief = action.DefineOn(action.Spec{
	Name: confirmBriefName, Title: "确认需求单", Who: action.OwnerOr(action.Modeler),
	Description: "Confirm the current brief, which needs a size and a material. A change to it then starts a new version.",
}, find, confirmBrief)

// Stakes shows someone who is asked to confirm the brief all that a factory will read in it.
func (p *project) Stakes(name string) []string {
	current, exists := p.currentBrief()
	if name != confirmBriefName || !exists {
		return nil
	}
	lines := decode[BriefSpec](current.Spec).ForFactory().Written()
	said := each(lines, func(line Line) string { return line.Label + "：" + line.Value })
	return append([]string{"确认后工厂会看到以下内容"}, said...)
}

func confirmBrief(c *action.Call, p *project, _ Input) (Brief, error) {
	if err := c.Fresh(topicBrief); err != nil {
		return Brief{}, err
	}
	current, err := p.needBrief()
	if err != nil {
		return Brief{}, err
	}
	if confirmed(current) {
		return Brief{}, action.Refused("%s 的建模需求单 v%d 已经确认过了。要改，直接修改就会生成新版本。", p.Label(), current.Version)
	}
	if spec := decode[BriefSpec](current.Spec); len(spec.Missing()) > 0 {
		return Brief{}, action.Refused("%s 的建模需求单还没有填%s，请填好再确认。", p.Label(), spec.missingLabels()).In(spec.Missing()[0].Name)
	}
	if err := c.DB.ConfirmBrief(c, current.ID, storage.OptionalID(c.Actor.UserID), c.Stamp()); err != nil {
		return Brief{}, err
	}
	c.Record(topicBrief, "确认了建模需求单 v%d", current.Version)
	if err := c.Reverse(undoConfirmationName, p.input()); err != nil {
		return Brief{}, err
	}
	if err := p.announceBrief(c, current); err != nil {
		return Brief{}, err
	}
	return p.briefAfter(c)
}

// announceBrief tells those who order samples from a confirmed version, and those who model it.
func (p *project) announceBrief(c *action.Call, brief db.Brief) error {
	orderers := p.orderers()
	modelers := where(p.modelers(decode[BriefSpec](brief.Spec)), func(id int64) bool { return !slices.Contains(orderers, id) })
	toSample := p.news(notice.BriefConfirmed, link.SampleFeedback, "建模需求单 v%d 已确认，可以按它打样了", brief.Version)
	toModel := p.news(notice.BriefConfirmed, link.ModelBrief, "建模需求单 v%d 已确认，请按这一版建模", brief.Version)
	return errors.Join(toSample.FollowUp(c), toSample.Tell(c, orderers...), toModel.Tell(c, modelers...))
}

// orderers returns the owner, and those who order the project's samples.
func (p *project) orderers() []int64 {
	people := each(p.openTasks(), func(t task) int64 { return t.PlacedBy })
	if len(people) == 0 {
		people = p.roster.With(action.Buyer)
	}
	return append(people, p.OwnerID)
}
