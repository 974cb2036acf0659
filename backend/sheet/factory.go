package sheet

import (
	"cmp"
	"maps"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/record"
)

// factoryList holds the studio's factories by the key of their names, before an import and as far as it has come.
type factoryList struct {
	before map[string]product.Factory
	now    map[string]product.Factory
	// keys holds the key of each factory's name by those of its short names.
	keys map[string]string
}

func loadFactories(c *action.Call) (factoryList, error) {
	rows, err := c.DB.Factories(c)
	if err != nil {
		return factoryList{}, err
	}
	shortNames, err := c.DB.ShortNames(c)
	before := map[string]product.Factory{}
	keyByID := map[int64]string{}
	for _, f := range rows {
		before[f.NameKey] = product.Factory{Name: f.Name, Contact: f.Contact, Phone: f.Phone, Address: f.Address}
		keyByID[f.ID] = f.NameKey
	}
	keys := map[string]string{}
	for _, short := range shortNames {
		keys[short.NameKey] = keyByID[short.FactoryID]
	}
	return factoryList{before: before, now: maps.Clone(before), keys: keys}, err
}

func (l factoryList) keyOf(name string) string { return cmp.Or(l.keys[text.Key(name)], text.Key(name)) }

// mention notes a factory that a project's sample task adds, unless the studio has it.
func (l factoryList) mention(name string) {
	key := l.keyOf(name)
	l.now[key] = cmp.Or(l.now[key], product.Factory{Name: name})
}

// saveChanges stores what an import wrote, for [UndoImport].
func (l factoryList) saveChanges(c *action.Call, importID int64) error {
	for _, key := range slices.Sorted(maps.Keys(l.now)) {
		now := l.now[key]
		before, existed := l.before[key]
		if now == before {
			continue
		}
		err := c.DB.AddImportedFactory(c, db.AddImportedFactoryParams{
			ImportID: importID,
			NameKey:  key,
			Added:    !existed,
			Contact:  unless(now.Contact, before.Contact),
			Phone:    unless(now.Phone, before.Phone),
			Address:  unless(now.Address, before.Address),
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// unless returns the value, or "" if it is the other one.
func unless(value, other string) string {
	if value == other {
		return ""
	}
	return value
}

// importFactory adds a factory, or fills in the contacts that it lacks. It never overwrites one.
func (im *importer) importFactory(r row) (outcome, error) {
	listed := product.Factory{
		Name:    r.Values[record.Title],
		Contact: r.Values[record.Contact],
		Phone:   r.Values[record.Phone],
		Address: r.Values[record.Address],
	}
	// Even a row that adds nothing takes the right, since the answer tells whether its contacts are the stored ones.
	if err := factory.Save.Check(im.c, factory.SaveInput{Factory: listed}); err != nil {
		return leftOut, err
	}
	key := im.factories.keyOf(listed.Name)
	stored := im.factories.now[key]
	filled := product.Factory{
		Name:    cmp.Or(stored.Name, listed.Name),
		Contact: cmp.Or(stored.Contact, listed.Contact),
		Phone:   cmp.Or(stored.Phone, listed.Phone),
		Address: cmp.Or(stored.Address, listed.Address),
	}
	kept := filled.Contacts()
	for i, line := range listed.Contacts() {
		if line.Value != "" && text.Key(line.Value) != text.Key(kept[i].Value) {
			im.note(r, "「%s」已经有%s了，表格里不同的内容没有更新过去。", r.name(), line.Label)
		}
	}
	if filled == stored {
		return alreadyThere, nil
	}
	im.factories.now[key] = filled
	_, err := runOrCheck(im, factory.Save, factory.SaveInput{Factory: filled})
	return added, err
}
