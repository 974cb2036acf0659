package factory

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// MergeInput names two entries that are one factory.
type MergeInput struct {
	From string `json:"from" label:"要并掉的工厂" max:"100" jsonschema:"The entry that goes. Its name becomes a short name of the other."`
	Into string `json:"into" label:"要保留的工厂" max:"100" jsonschema:"The entry that stays."`
}

// Merge makes one factory of two.
var Merge = action.Define(action.Spec{
	Name: "merge_factories", Title: "合并工厂", Who: state.Buyers, HighRisk: true, Irreversible: true,
	Description: "Merge two entries for one factory. Tasks, quotes, payments, sign-offs, contacts and names all move to the one that stays.",
}, merge)

func merge(c *action.Call, in MergeInput) (none product.FactoryEntry, _ error) {
	from, into, err := in.lock(c)
	if err != nil {
		return none, err
	}
	projects, err := c.DB.ProjectsOfFactory(c, from.ID)
	if err != nil {
		return none, err
	}
	for _, id := range projects {
		if err := c.Lock(action.KindProject.Code(id)); err != nil {
			return none, err
		}
	}
	if err := checkNoRivalry(c, from, into); err != nil {
		return none, err
	}
	if err := c.Confirm("把 %s 并入 %s：打样任务、询价、报价、付款、签核和联系方式都归到 %[2]s，合并后不能再分开", from.Name, into.Name); err != nil {
		return none, err
	}
	if err := absorb(c, from, into); err != nil {
		return none, err
	}
	what := fmt.Sprintf("把工厂 %s 并入了 %s", from.Name, into.Name)
	for _, id := range projects {
		c.RecordEvent(action.Event{Subject: action.KindProject.Code(id), Topic: action.Aside, Summary: what})
	}
	c.Say("%s，旧名字还能用", what)
	return entryOf(c, into.Name)
}

func (in MergeInput) lock(c *action.Call) (from, into db.Factory, err error) {
	if err := c.Lock(listLock); err != nil {
		return from, into, err
	}
	if from, err = state.FactoryCalled(c, "from", in.From); err != nil {
		return from, into, err
	}
	if into, err = state.FactoryCalled(c, "into", in.Into); err == nil && from.ID == into.ID {
		err = action.Refused("「%s」和「%s」已经是同一家工厂，不用合并。", in.From, in.Into)
	}
	return from, into, err
}

// checkNoRivalry refuses while a project samples at both, since it may have only one open task at a factory.
func checkNoRivalry(c *action.Call, from, into db.Factory) error {
	going, goingErr := c.DB.OpenTasksAt(c, from.ID)
	staying, stayingErr := c.DB.OpenTasksAt(c, into.ID)
	if err := cmp.Or(goingErr, stayingErr); err != nil {
		return err
	}
	for _, task := range going {
		clashes := func(other db.SampleTask) bool {
			return other.ProjectID == task.ProjectID && other.Alongside == task.Alongside
		}
		if !slices.ContainsFunc(staying, clashes) {
			continue
		}
		project, err := state.VisibleProject(c, task.ProjectID)
		if db.Missing(err) {
			return action.Refused("这两家工厂现在还不能合并，请找主管处理。")
		} else if err != nil {
			return err
		}
		return action.Refused("%s 在 %s 和 %s 都有进行中的打样任务。请先取消其中一个，再合并。", state.LabelOf(project), from.Name, into.Name)
	}
	return nil
}

// absorb gives one factory all that another has, and removes the other.
func absorb(c *action.Call, from, into db.Factory) error {
	if err := c.DB.MoveFactoryRecords(c, from.ID, into.ID); err != nil {
		return err
	}
	if err := c.DB.EraseFactory(c, from.ID); err != nil {
		return err
	}
	if err := addShortName(c, into.ID, from.Name); err != nil {
		return err
	}
	if err := c.DB.ArchiveFactory(c, into.ID, from.Archived && into.Archived); err != nil {
		return err
	}
	if err := mergeBreaks(c, from, into); err != nil {
		return err
	}
	return c.DB.UpdateFactory(c, db.UpdateFactoryParams{
		ID: into.ID, Contact: both(into.Contact, from.Contact), Phone: both(into.Phone, from.Phone), Address: both(into.Address, from.Address),
	})
}

// mergeBreaks joins two breaks that overlap. Of two that are apart it keeps the next, and names the other.
func mergeBreaks(c *action.Call, from, into db.Factory) error {
	first, second := from, into
	if second.BreakFrom < first.BreakFrom {
		first, second = second, first
	}
	switch {
	case first.BreakUntil < c.Today():
		first = second
	case second.BreakFrom <= first.BreakUntil:
		first.BreakUntil = max(first.BreakUntil, second.BreakUntil)
	default:
		c.Say("一家工厂只记最近的假期，%s 的那次请到时再记", product.SpanInWords(second.BreakFrom, second.BreakUntil))
	}
	return c.DB.SetFactoryBreak(c, into.ID, first.BreakFrom, first.BreakUntil)
}

// both keeps two contacts that differ.
func both(kept, other string) string {
	if kept == "" || strings.Contains(text.Key(kept), text.Key(other)) {
		return cmp.Or(kept, other)
	}
	return kept + product.ContactSeparator + other
}
