package sheet

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/record"
)

// takeFactory adds a factory, or fills in the contacts that it lacks. It never overwrites one.
func (t *intake) takeFactory(r row) (outcome, error) {
	listed := product.Factory{
		Name: r.Values[record.Title], Contact: r.Values[record.Contact], Phone: r.Values[record.Phone], Address: r.Values[record.Address],
	}
	// Even a row that adds nothing takes the right, since the answer tells whether its contacts are the stored ones.
	if err := product.SaveFactory.CheckIn(t.c, product.FactoryInput{Factory: listed}); err != nil {
		return leftOut, err
	}
	stored := t.factories[text.Key(listed.Name)]
	filled := product.Factory{
		Name: cmp.Or(stored.Name, listed.Name), Contact: cmp.Or(stored.Contact, listed.Contact),
		Phone: cmp.Or(stored.Phone, listed.Phone), Address: cmp.Or(stored.Address, listed.Address),
	}
	for i, line := range listed.Contacts() {
		if kept := filled.Contacts()[i].Value; line.Value != "" && text.Key(line.Value) != text.Key(kept) {
			t.note(r, "「%s」已经有%s了，表格里不同的内容没有更新过去。", r.name(), line.Label)
		}
	}
	if filled == stored {
		return known, nil
	}
	t.factories[text.Key(listed.Name)] = filled
	_, err := step(t, product.SaveFactory, product.FactoryInput{Factory: filled})
	return added, err
}
