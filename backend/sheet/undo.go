package sheet

import (
	"fmt"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// UndoInput names an import.
type UndoInput struct {
	Import int64 `json:"import" label:"导入编号" jsonschema:"The number in the import's result, or in list_imports."`
}

// Undone says what undoing an import did.
type Undone struct {
	// Inspirations and Projects count those that are gone, and Factories those that are gone or as they were before.
	Inspirations int `json:"inspirations"`
	Projects     int `json:"projects"`
	Factories    int `json:"factories"`
	// Kept lists what people have worked on since: inspirations and projects by code, and factories by name.
	Kept []string `json:"kept"`
}

// UndoImport takes back an import, so that its rows can be imported again.
// It keeps whatever someone has changed or used since, and needs no confirmation, because nothing is lost:
// the rest is still in the spreadsheet.
var UndoImport = action.Define(action.Spec{
	Name: "undo_import", Title: "撤销导入", Who: action.Only(action.Member), Irreversible: true,
	Description: "Take back an import, as its importer or a manager. What people have worked on since is kept.",
}, undoImport)

func undoImport(c *action.Call, in UndoInput) (Undone, error) {
	entry, err := findImport(c, in.Import)
	if err != nil {
		return Undone{}, err
	}
	undone := Undone{Kept: []string{}}
	if err := undone.removeSubjects(c, entry.ID); err != nil {
		return Undone{}, err
	}
	if err := undone.restoreFactories(c, entry.ID); err != nil { // The projects that are gone no longer use them.
		return Undone{}, err
	}
	c.Say("已撤销「%s」的导入", entry.File)
	undone.say(c)
	return undone, c.DB.MarkImportUndone(c, entry.ID, c.Stamp())
}

func findImport(c *action.Call, id int64) (db.Import, error) {
	if err := c.Lock(importLock); err != nil {
		return db.Import{}, err
	}
	entry, err := c.DB.PastImport(c, id)
	if err != nil && !db.Missing(err) {
		return entry, err
	}
	if db.Missing(err) || !c.Actor.Is(entry.UserID) && !c.Actor.Has(action.Manager) {
		return entry, action.NotFound("找不到第 %d 次导入：编号可能有误，或它不是你导入的。请找导入的人或主管撤销。", id)
	}
	if !entry.UndoneAt.IsZero() {
		return entry, action.Refused("「%s」的这次导入已经撤销过了。需要的话，可以再导入一次。", entry.File)
	}
	return entry, nil
}

func (u *Undone) removeSubjects(c *action.Call, importID int64) error {
	codes, err := c.DB.SubjectsOfImport(c, storage.OptionalID(importID))
	if err != nil {
		return err
	}
	// A verb locks its subject before the counts that all share, so all of these are locked before any is removed.
	for _, code := range codes {
		if err := c.Lock(code); err != nil {
			return err
		}
	}
	for _, code := range codes {
		worked, err := workedOn(c, code)
		if err != nil {
			return err
		}
		if worked {
			u.Kept = append(u.Kept, code)
		} else if err := u.remove(c, code); err != nil {
			return err
		}
	}
	return nil
}

// workedOn reports whether anyone has changed or used an inspiration or a project since it was imported.
func workedOn(c *action.Call, code string) (bool, error) {
	latest, err := c.DB.LatestAction(c, code)
	if err != nil || latest != importName {
		return true, err
	}
	kind, id := action.ParseCode(code)
	if kind == action.KindProject {
		return c.DB.ProjectIsUsed(c, id, code)
	}
	return c.DB.InspirationIsUsed(c, id, code)
}

func (u *Undone) remove(c *action.Call, code string) error {
	if err := c.DB.ForgetImportedRow(c, code); err != nil {
		return err
	}
	kind, id := action.ParseCode(code)
	if kind == action.KindProject {
		u.Projects++
		return board.Erase(c, id)
	}
	u.Inspirations++
	return inspiration.Discard(c, code, "撤销了导入")
}

func (u *Undone) restoreFactories(c *action.Call, importID int64) error {
	rows, err := c.DB.FactoriesOfImport(c, importID)
	if err != nil {
		return err
	}
	for _, row := range rows {
		restored, err := restoreFactory(c, row.Factory, row.ImportedFactory)
		if err != nil {
			return err
		}
		if restored {
			u.Factories++
		} else {
			u.Kept = append(u.Kept, row.Factory.Name)
		}
	}
	return nil
}

// restoreFactory takes back what an import wrote to a factory, unless the factory has come to depend on it.
func restoreFactory(c *action.Call, now db.Factory, wrote db.ImportedFactory) (bool, error) {
	rest := db.UpdateFactoryParams{
		ID:      now.ID,
		Contact: unless(now.Contact, wrote.Contact),
		Phone:   unless(now.Phone, wrote.Phone),
		Address: unless(now.Address, wrote.Address),
	}
	if !wrote.Added {
		return true, c.DB.UpdateFactory(c, rest)
	}
	edited := rest != db.UpdateFactoryParams{ID: now.ID}
	used, err := c.DB.FactoryIsUsed(c, now.ID)
	if err != nil || edited || used {
		return false, err
	}
	return true, c.DB.EraseFactory(c, now.ID)
}

func (u *Undone) say(c *action.Call) {
	const listed = 10
	var gone []string
	if u.Inspirations > 0 {
		gone = append(gone, fmt.Sprintf("%d 条灵感", u.Inspirations))
	}
	if u.Projects > 0 {
		gone = append(gone, fmt.Sprintf("%d 个项目", u.Projects))
	}
	if u.Factories > 0 {
		gone = append(gone, fmt.Sprintf("%d 家工厂的资料", u.Factories))
	}
	if len(gone) > 0 {
		c.Say("撤回了 %s", strings.Join(gone, "、"))
	}
	if len(u.Kept) > 0 {
		names := text.Clip(strings.Join(u.Kept[:min(len(u.Kept), listed)], "、"), 100)
		c.Say("有 %d 项导入后有人改过或用过，保留不动：%s", len(u.Kept), names)
	}
}
