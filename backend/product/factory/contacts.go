package factory

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// SaveInput describes a factory.
type SaveInput struct {
	product.Factory

	Clear []string `json:"clear,omitempty" label:"要清空的项" jsonschema:"Names of contacts to empty: contact, phone or address."`
}

// Validate checks the names to clear.
func (in SaveInput) Validate() error { return product.CheckClear(in.Clear, in.Contacts()) }

// Save adds a factory or changes its contacts. What is left out stays.
var Save = action.Define(action.Spec{
	Name: "save_factory", Title: "保存工厂资料", Who: state.Buyers,
	Description: "Add a factory, or change its contacts.",
}, func(c *action.Call, in SaveInput) (product.Factory, error) {
	if err := c.Lock(listLock); err != nil {
		return product.Factory{}, err
	}
	row, err := state.EnsureFactory(c, in.Name)
	if err != nil {
		return product.Factory{}, err
	}
	saved := state.Decode[product.Factory](state.Encode(state.FactoryFor(c, row)), state.Blanks(in.Clear),
		state.Encode(in.Factory))
	saved.Name = row.Name
	old, empty := state.Overwritten(state.FactoryFor(c, row), saved)
	old.Name = row.Name
	if err := c.Reverse(c.Action(), SaveInput{Factory: old, Clear: empty}); err != nil {
		return product.Factory{}, err
	}
	c.Say("已保存 %s 的资料", row.Name)
	return saved, c.DB.UpdateFactory(c, db.UpdateFactoryParams{
		ID: row.ID, Contact: saved.Contact, Phone: saved.Phone, Address: saved.Address,
	})
})

// List lists the factories.
var List = action.Define(action.Spec{
	Name: "list_factories", Title: "查看工厂", Who: action.Only(action.Member), Reads: true,
	Description: "List the factories with their short names and breaks, and their contacts for those who may see them.",
}, func(c *action.Call, in product.Paging) (product.FactoryList, error) {
	rows, err := c.DB.Factories(c)
	if err != nil {
		return product.FactoryList{}, err
	}
	c.Say("共 %d 家工厂", len(rows))
	items, err := state.FactoryEntries(c, product.Paged(c, rows, in))
	return product.FactoryList{Items: items, Total: len(rows)}, err
})
