package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// Factory makes samples. All but its name is left out for those who may not see prices.
type Factory struct {
	Name    string `json:"name" label:"工厂" max:"100" jsonschema:"The factory's name. Case, width and spaces do not matter."`
	Contact string `json:"contact,omitempty" label:"联系人" jsonschema:"Whom to talk to."`
	Phone   string `json:"phone,omitempty" label:"电话或微信" jsonschema:"How to reach them."`
	Address string `json:"address,omitempty" label:"地址" jsonschema:"Where to send things."`
}

// Contacts lists every field but the name, the empty ones too.
func (f Factory) Contacts() []Line { return LinesOf(f)[1:] }

// ContactSeparator stands between two contacts in one field, as after a merge.
const ContactSeparator = " / "

// FactoryEntry is a factory as the studio's list has it.
type FactoryEntry struct {
	Factory

	ShortNames []string `json:"short_names,omitempty"`
	Archived   bool     `json:"archived,omitempty"`
	// BreakFrom and BreakUntil are the first and the last day of its break, unless that is over.
	BreakFrom  string `json:"break_from,omitempty"`
	BreakUntil string `json:"break_until,omitempty"`
}

// FactoryList is the factories by name, the archived ones last.
type FactoryList struct {
	Items []FactoryEntry `json:"items"`
	// Total counts those on all pages.
	Total int `json:"total"`
}

// NamesInUse names the factories that are not archived.
func (l FactoryList) NamesInUse() []string {
	inUse := seq.Where(l.Items, func(f FactoryEntry) bool { return !f.Archived })
	return seq.Map(inUse, func(f FactoryEntry) string { return f.Name })
}
