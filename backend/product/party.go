package product

// Party is a side that a project can wait for.
type Party string

// The parties.
const (
	PartyStudio   Party = "studio"
	PartyModeler  Party = "modeler"
	PartyFactory  Party = "factory"
	PartyCourier  Party = "courier"
	PartyApprover Party = "approver"
)

// Parties lists every party, in the order that a product meets them.
func Parties() []Party {
	return []Party{PartyStudio, PartyModeler, PartyFactory, PartyCourier, PartyApprover}
}

// Label is the party's Chinese name, or "" if it is none.
func (p Party) Label() string {
	return map[Party]string{
		PartyStudio: "我们", PartyModeler: "建模师", PartyFactory: "工厂", PartyCourier: "快递", PartyApprover: "审批人",
	}[p]
}
