package state

import (
	"database/sql"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// FactoryAnswer shows what a factory answered.
func (v View) FactoryAnswer(row db.FactoryAnswer) product.FactoryAnswer {
	round, _ := seq.Last(v.Rounds, func(r db.Round) bool { return r.ID == row.RoundID })
	revision, _ := seq.Last(v.Revisions, func(r db.Revision) bool { return r.ID == int64(row.RevisionID) })
	answer := product.FactoryAnswer{
		ID:   row.ID,
		Task: action.KindSampleTask.Code(round.TaskID), Round: int(round.Number), Kind: product.AnswerKind(row.Kind),
		Revision: action.KindRevision.Code(revision.ID), RevisionNumber: int(revision.Number),
		Promised: row.Promised, Tracking: row.Tracking, Files: v.Files(asset.Answers.Of(row.ID)),
		EnteredBy: v.NameOf(int64(row.EnteredBy)), At: v.Call.Local(row.CreatedAt),
	}
	if answer.Kind != product.AnswerCostsMore || v.Call.Actor.SeesPrices() || v.Call.Actor.Task == answer.Task {
		answer.Note = row.Note
		answer.ExtraFee = money.FromFen(sql.NullInt64{Int64: row.ExtraFee, Valid: row.ExtraFee > 0})
	}
	return answer
}
