package factory

import (
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

const (
	// listLock is held by every write to the list of factories, since no two may share a name of either kind.
	listLock = "factories"

	shortNamesName = "update_factory_short_names"
)

// Input names a factory.
type Input struct {
	Factory string `json:"factory" label:"工厂" max:"100" jsonschema:"The factory's name, or one of its short names."`
}

func (in Input) lock(c *action.Call) (db.Factory, error) {
	if err := c.Lock(listLock); err != nil {
		return db.Factory{}, err
	}
	return state.FactoryCalled(c, "factory", in.Factory)
}

// entryOf shows a factory as it is now.
func entryOf(c *action.Call, name string) (product.FactoryEntry, error) {
	row, err := c.DB.FactoryCalled(c, text.Key(name))
	if err != nil {
		return product.FactoryEntry{}, err
	}
	entries, err := state.FactoryEntries(c, []db.Factory{row})
	return entries[0], err
}

// alreadyCalled reports whether a name is one of the factory's. It refuses a name that is another's.
func alreadyCalled(c *action.Call, row db.Factory, field, name string) (bool, error) {
	holder, err := c.DB.FactoryCalled(c, text.Key(name))
	switch {
	case db.Missing(err):
		return false, nil
	case err == nil && holder.ID != row.ID:
		return false, action.Conflict("「%s」已经是 %s 的名字了。如果是同一家，请合并工厂；否则请换一个名字。", name, holder.Name).In(field)
	}
	return true, err
}

func addShortName(c *action.Call, factoryID int64, name string) error {
	return c.DB.AddShortName(c, text.Key(name), name, factoryID)
}

// RenameInput names a factory and its new name.
type RenameInput struct {
	Input

	Name string `json:"name" label:"新名字" max:"100" jsonschema:"The new name."`
}

// Rename gives a factory another name. The old one stays as a short name, or its next use would add a second factory.
var Rename = action.Define(action.Spec{
	Name: "rename_factory", Title: "工厂改名", Who: state.Buyers,
	Description: "Rename a factory in all its records. The old name still finds it.",
}, rename)

func rename(c *action.Call, in RenameInput) (none product.FactoryEntry, _ error) {
	row, err := in.lock(c)
	if err != nil {
		return none, err
	}
	if in.Name == row.Name {
		return none, action.Refused("它已经叫「%s」了，请换一个名字。", row.Name).In("name")
	}
	known, err := alreadyCalled(c, row, "name", in.Name)
	if err != nil {
		return none, err
	}
	if err := reverseRename(c, row, in.Name, known); err != nil {
		return none, err
	}
	if err := addShortName(c, row.ID, row.Name); err != nil {
		return none, err
	}
	if _, err := c.DB.DeleteShortName(c, text.Key(in.Name), row.ID); err != nil {
		return none, err
	}
	if err := c.DB.RenameFactory(c, row.ID, in.Name, text.Key(in.Name)); err != nil {
		return none, err
	}
	c.Say("%s 改名为 %s，旧名字还能用", row.Name, in.Name)
	return entryOf(c, in.Name)
}

// reverseRename declares the way back, which also forgets a name that the factory did not have before.
func reverseRename(c *action.Call, row db.Factory, name string, known bool) error {
	if !known {
		if err := c.Reverse(shortNamesName, ShortNamesInput{Input: Input{row.Name}, Remove: []string{name}}); err != nil {
			return err
		}
	}
	return c.Reverse(c.Action(), RenameInput{Input: Input{name}, Name: row.Name})
}

// ShortNamesInput changes what else a factory is called.
type ShortNamesInput struct {
	Input

	Add    []string `json:"add,omitempty" label:"简称" max:"100" jsonschema:"Short names to add."`
	Remove []string `json:"remove,omitempty" label:"要去掉的简称" max:"100" jsonschema:"Short names to drop."`
}

// Validate wants a change, and no blank name.
func (in ShortNamesInput) Validate() error {
	for _, name := range in.Add {
		if text.Key(name) == "" {
			return action.Invalid("简称不能是空的，请写上或去掉。").In("add")
		}
	}
	if len(in.Add)+len(in.Remove) == 0 {
		return action.Invalid("请写上要添加或去掉的简称。").In("add")
	}
	return nil
}

// UpdateShortNames adds and drops short names.
var UpdateShortNames = action.Define(action.Spec{
	Name: shortNamesName, Title: "设置工厂简称", Who: state.Buyers,
	Description: "Add or drop a factory's short names. Each finds it wherever its name would.",
}, updateShortNames)

func updateShortNames(c *action.Call, in ShortNamesInput) (none product.FactoryEntry, _ error) {
	row, err := in.lock(c)
	if err != nil {
		return none, err
	}
	for _, name := range in.Remove {
		removed, err := c.DB.DeleteShortName(c, text.Key(name), row.ID)
		if err != nil {
			return none, err
		}
		if removed == 0 {
			return none, action.Refused("%s 没有「%s」这个简称，请核对一下。", row.Name, name).In("remove")
		}
		c.Say("%s 不再叫「%s」", row.Name, name)
	}
	for _, name := range in.Add {
		known, err := alreadyCalled(c, row, "add", name)
		if err != nil {
			return none, err
		}
		if known {
			return none, action.Refused("说「%s」已经能找到 %s 了，不用再加。", name, row.Name).In("add")
		}
		if err := addShortName(c, row.ID, name); err != nil {
			return none, err
		}
	}
	if len(in.Add) > 0 {
		c.Say("以后说「%s」就是 %s", strings.Join(in.Add, "」「"), row.Name)
	}
	if err := c.Reverse(shortNamesName, ShortNamesInput{Input: Input{row.Name}, Add: in.Remove, Remove: in.Add}); err != nil {
		return none, err
	}
	return entryOf(c, row.Name)
}
