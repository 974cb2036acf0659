package state

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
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

// EnsureFactory returns the factory of that name, and adds it if it is new.
func EnsureFactory(c *action.Call, name string) (db.Factory, error) {
	return c.DB.EnsureFactory(c, name, text.Key(name))
}
