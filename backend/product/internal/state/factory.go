package state

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// Buyers are those who deal with factories and their prices.
var Buyers = action.Only(action.Buyer, action.Manager)

// FactoryFor shows a factory to the caller.
func FactoryFor(c *action.Call, row db.Factory) product.Factory {
	if !c.Actor.SeesPrices() {
		return product.Factory{Name: row.Name}
	}
	return product.Factory{Name: row.Name, Contact: row.Contact, Phone: row.Phone, Address: row.Address}
}

// FactoryEntries shows factories to the caller as the studio's list has them.
func FactoryEntries(c *action.Call, rows []db.Factory) ([]product.FactoryEntry, error) {
	names, err := c.DB.ShortNames(c)
	shortNames := map[int64][]string{}
	for _, name := range names {
		shortNames[name.FactoryID] = append(shortNames[name.FactoryID], name.Name)
	}
	return seq.Map(rows, func(row db.Factory) product.FactoryEntry {
		entry := product.FactoryEntry{Factory: FactoryFor(c, row), ShortNames: shortNames[row.ID], Archived: row.Archived}
		if row.BreakUntil >= c.Today() {
			entry.BreakFrom = row.BreakFrom
			entry.BreakUntil = row.BreakUntil
		}
		return entry
	}), err
}

// FactoryCalled returns the factory with the name or short name that an input's field holds.
func FactoryCalled(c *action.Call, field, name string) (db.Factory, error) {
	row, err := c.DB.FactoryCalled(c, text.Key(name))
	if db.Missing(err) {
		return row, action.NotFound("没有叫「%s」的工厂。请查看工厂，用它的全名或简称。", text.Clip(name, 30)).In(field)
	}
	return row, err
}

// EnsureFactory returns the factory with that name or short name, and adds it if it is new.
func EnsureFactory(c *action.Call, name string) (db.Factory, error) {
	row, err := c.DB.FactoryCalled(c, text.Key(name))
	if db.Missing(err) {
		return c.DB.EnsureFactory(c, name, text.Key(name))
	}
	return row, err
}

// dueInBreak says that the task's factory is shut on a due date, or returns "".
func (t Task) dueInBreak(due string) string {
	f := t.Factory
	if due == "" || due < f.BreakFrom || due > f.BreakUntil {
		return ""
	}
	return "交期在工厂的假期里：" + f.Name + " " + product.SpanInWords(f.BreakFrom, f.BreakUntil) + " 放假"
}

// pointOutBreak warns of a new due date on which the task's factory is shut.
func (t Task) pointOutBreak(c *action.Call, due string) {
	if warning := t.dueInBreak(due); warning != "" {
		c.Caution("注意" + warning)
	}
}
