// Package factory holds the factories' contacts, what they see of a sample task, and what they answer.
package factory

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Save.Definition,
		List.Definition,
		Rename.Definition,
		UpdateShortNames.Definition,
		SetBreak.Definition,
		Archive.Definition,
		Restore.Definition,
		Merge.Definition,
		GetPack.Definition,
		Preview.Definition,
		PromiseDate.Definition,
		SubmitQuote.Definition,
		SendPhotos.Definition,
		AnswerRevision.Definition,
		Ship.Definition,
		DeleteAnswer.Definition,
		ListAnswers.Definition,
	}
}
