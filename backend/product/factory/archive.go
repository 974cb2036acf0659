package factory

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

const archiveName, restoreName = "archive_factory", "restore_factory"

// Archive puts away a factory that the studio no longer uses.
var Archive = action.Define(action.Spec{
	Name: archiveName, Title: "归档工厂", Who: state.Buyers,
	Description: "Archive a factory with no open task. It keeps its records and can be paid, but takes no new sample task.",
}, func(c *action.Call, in Input) (none product.FactoryEntry, _ error) {
	row, err := in.lock(c)
	if err != nil {
		return none, err
	}
	open, err := c.DB.OpenTasksAt(c, row.ID)
	switch {
	case err != nil:
		return none, err
	case row.Archived:
		return none, action.Refused("%s 已经归档了，不用再归档。", row.Name)
	case len(open) > 0:
		return none, action.Refused("%s 还有进行中的打样任务，请等它们结束，或先取消。", row.Name)
	}
	c.Say("已归档 %s，以前的记录都还在", row.Name)
	return toggleArchived(c, row, restoreName)
})

// Restore undoes [Archive].
var Restore = action.Define(action.Spec{
	Name: restoreName, Title: "恢复工厂", Who: state.Buyers,
	Description: "Bring an archived factory back into use.",
}, func(c *action.Call, in Input) (none product.FactoryEntry, _ error) {
	row, err := in.lock(c)
	if err != nil {
		return none, err
	}
	if !row.Archived {
		return none, action.Refused("%s 没有归档，不需要恢复。", row.Name)
	}
	c.Say("已恢复 %s，又可以向它下打样任务了", row.Name)
	return toggleArchived(c, row, archiveName)
})

func toggleArchived(c *action.Call, row db.Factory, back string) (none product.FactoryEntry, _ error) {
	if err := c.DB.ArchiveFactory(c, row.ID, !row.Archived); err != nil {
		return none, err
	}
	if err := c.Reverse(back, Input{row.Name}); err != nil {
		return none, err
	}
	return entryOf(c, row.Name)
}
