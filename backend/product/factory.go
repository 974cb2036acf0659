package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

var buyers = action.Only(action.Buyer, action.Manager)

// Factory makes samples. All but its name is left out for those who may not see prices.
type Factory struct {
	Name    string `json:"name" label:"工厂" max:"100" jsonschema:"The factory's name. Case, width and spaces do not matter."`
	Contact string `json:"contact,omitempty" label:"联系人" jsonschema:"Whom to talk to."`
	Phone   string `json:"phone,omitempty" label:"电话或微信" jsonschema:"How to reach them."`
	Address string `json:"address,omitempty" label:"地址" jsonschema:"Where to send things."`
}

// Contacts lists every field but the name, the empty ones too.
func (f Factory) Contacts() []Line { return lines(f)[1:] }

func newFactory(c *action.Call, row db.Factory) Factory {
	if !c.Actor.SeesPrices() {
		return Factory{Name: row.Name}
	}
	return Factory{Name: row.Name, Contact: row.Contact, Phone: row.Phone, Address: row.Address}
}

func ensureFactory(c *action.Call, name string) (db.Factory, error) {
	return c.DB.EnsureFactory(c, name, text.Key(name))
}

// FactoryInput describes a factory.
type FactoryInput struct {
	Factory

	Clear []string `json:"clear,omitempty" label:"要清空的项" jsonschema:"Names of contacts to empty: contact, phone or address."`
}

// Validate checks the names to clear.
func (in FactoryInput) Validate() error { return checkClear(in.Clear, in.Contacts()) }

// SaveFactory adds a factory or changes its contacts. What is left out stays.
var SaveFactory = action.Define(action.Spec{
	Name: "save_factory", Title: "保存工厂资料", Who: buyers,
	Description: "Add a factory, or change its contacts.",
}, func(c *action.Call, in FactoryInput) (Factory, error) {
	row, err := ensureFactory(c, in.Name)
	if err != nil {
		return Factory{}, err
	}
	saved := decode[Factory](encode(newFactory(c, row)), blanks(in.Clear), encode(in.Factory))
	saved.Name = row.Name
	old, empty := overwritten(newFactory(c, row), saved)
	old.Name = row.Name
	if err := c.Reverse(c.Action(), FactoryInput{Factory: old, Clear: empty}); err != nil {
		return Factory{}, err
	}
	c.Say("已保存 %s 的资料", row.Name)
	return saved, c.DB.UpdateFactory(c, db.UpdateFactoryParams{
		ID: row.ID, Contact: saved.Contact, Phone: saved.Phone, Address: saved.Address,
	})
})

// FactoryList is the factories, by name.
type FactoryList struct {
	Items []Factory `json:"items"`
	// Total counts those on all pages.
	Total int `json:"total"`
}

// ListFactories lists the factories.
var ListFactories = action.Define(action.Spec{
	Name: "list_factories", Title: "查看工厂", Who: action.Only(action.Member), Reads: true,
	Description: "List the factories, with their contacts for those who may see them.",
}, func(c *action.Call, in Paging) (FactoryList, error) {
	rows, err := c.DB.Factories(c)
	c.Say("共 %d 家工厂", len(rows))
	items := each(paged(c, rows, in), func(row db.Factory) Factory { return newFactory(c, row) })
	return FactoryList{Items: items, Total: len(rows)}, err
})
