package factory

import (
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// replaced is what an answer overwrote on its round or its revision. A date replaces only the lack of one.
type replaced struct {
	Tracking string `json:"tracking,omitempty"`
	Shipped  string `json:"shipped,omitempty"`
	Status   string `json:"status,omitempty"`
}

// DeleteAnswerInput names an answer that the studio entered for a factory.
type DeleteAnswerInput struct {
	AnswerInput

	AnswerID int64 `json:"answer_id,omitempty" label:"答复的编号" jsonschema:"The answer's id; by default, the task's latest."`
}

// DeleteAnswer withdraws an answer that a colleague entered by mistake. What a factory said itself stays.
var DeleteAnswer = action.DefineOn(action.Spec{
	Name: flow.DeleteFactoryAnswer, Title: "删除代录的答复", Who: state.Samplers, HighRisk: true, Irreversible: true,
	Description: "Withdraw a date, a tracking number, photos or an answer to a revision that the studio entered, " +
		"with what it changed.",
}, findOrder, func(c *action.Call, o order, in DeleteAnswerInput) (product.SampleTask, error) {
	row, err := o.answerToDelete(c, in.AnswerID)
	if err != nil {
		return product.SampleTask{}, err
	}
	kind := product.AnswerKind(row.Kind).Label()
	if err := c.Confirm("删除代录的 %s 的答复「%s」，它改过的内容会还原", o.task.Factory.Name, kind); err != nil {
		return product.SampleTask{}, err
	}
	if err := o.putBack(c, row); err != nil {
		return product.SampleTask{}, err
	}
	if err := c.DB.DeleteFactoryAnswer(c, row.ID, c.Stamp()); err != nil {
		return product.SampleTask{}, err
	}
	return o.Report(c, o.task, action.Aside, "删除了代录的 %s 的答复「%s」", o.task.Factory.Name, kind)
})

func (o order) answerToDelete(c *action.Call, id int64) (db.FactoryAnswer, error) {
	answers, err := c.DB.FactoryAnswers(c, o.ID)
	if err != nil {
		return db.FactoryAnswer{}, err
	}
	answers = seq.Where(answers, func(a db.FactoryAnswer) bool { return a.RoundID == o.task.Round.ID })
	row, found := seq.Last(answers, func(a db.FactoryAnswer) bool { return id == 0 || a.ID == id })
	overtaken := slices.ContainsFunc(answers, func(a db.FactoryAnswer) bool {
		return a.ID > row.ID && a.RevisionID == row.RevisionID && (a.Kind == row.Kind || a.RevisionID != 0)
	})
	switch {
	case !found:
		return row, action.NotFound("%s没有这条答复，可能已经删除了。请先查看工厂的答复。", o.task.RoundName()).In("answer_id")
	case row.EnteredBy == 0:
		return row, action.Refused("这条答复是工厂自己填的，不能删除。有错的话，请代录一条更正。")
	case row.QuoteID != 0:
		return row, action.Refused("这条答复是报价，请用「删除报价」。").Hinting("Use delete_quote.")
	case overtaken && row.Replaced != "":
		return row, action.Refused("这件事后来又有了新的答复，以新的为准。要删除，请先删掉新的那条。")
	}
	return row, o.task.CheckUnderReview()
}

// putBack restores what the answer overwrote, unless someone has changed that since.
func (o order) putBack(c *action.Call, row db.FactoryAnswer) error {
	was := state.Decode[replaced](row.Replaced)
	round := o.task.Round
	details := state.Decode[product.RoundDetails](round.Details)
	revision, _ := seq.Last(o.task.Revisions, func(r db.Revision) bool { return r.ID == int64(row.RevisionID) })
	switch {
	case row.Replaced == "":
	case row.Kind == string(product.AnswerPromised) && round.Due == row.Promised:
		return o.task.ClearDue(c)
	case row.Kind == string(product.AnswerShipped) && details.Tracking == row.Tracking:
		details.Tracking = was.Tracking
		if was.Shipped == "" && details.Shipped == c.Local(row.CreatedAt).Format(time.DateOnly) {
			details.Shipped = ""
		}
		return c.DB.DescribeRound(c, round.ID, state.Encode(details))
	case revision.Status == string(revisionStatus(product.AnswerKind(row.Kind))):
		return c.DB.MarkRevision(c, db.MarkRevisionParams{ID: revision.ID, Status: was.Status, Reason: revision.Reason})
	}
	return nil
}
