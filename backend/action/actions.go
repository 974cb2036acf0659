package action

// Actions lists what this package adds to the catalogue.
func Actions() []*Definition {
	return []*Definition{
		GetConfirmation.Definition,
		CheckConfirmation.Definition,
		Confirm.Definition,
		Decline.Definition,
		RunChecklist.Definition,
	}
}
