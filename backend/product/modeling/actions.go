// Package modeling takes the modeler's deliveries, the remarks on them and the verdicts.
package modeling

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Deliver.Definition,
		Remark.Definition,
		DeleteRemark.Definition,
		RestoreRemark.Definition,
		AnswerRemark.Definition,
		ResolveRemark.Definition,
		ReopenRemark.Definition,
		Accept.Definition,
		Reject.Definition,
		UndoVerdict.Definition,
	}
}
