package product

import (
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
)

// RevisionStatus says what became of a revision.
type RevisionStatus string

// The statuses. A factory's word only makes a revision ReportedFixed, which still blocks.
const (
	RevisionOpen  RevisionStatus = "open"
	ReportedFixed RevisionStatus = "reported_fixed"
	Fixed         RevisionStatus = "fixed"
	Waived        RevisionStatus = "waived"
)

// Label is the status's Chinese name.
func (s RevisionStatus) Label() string {
	return map[RevisionStatus]string{RevisionOpen: "待修改", ReportedFixed: "工厂称已改", Fixed: "已确认改好", Waived: "让步接收"}[s]
}

// Settled reports whether the studio is done with the revision.
func (s RevisionStatus) Settled() bool { return s == Fixed || s == Waived }

// RevisionDetails is what may be added to a revision's text.
type RevisionDetails struct {
	Part   string `json:"part,omitempty" label:"部位" jsonschema:"Which part of the piece."`
	Kind   string `json:"kind,omitempty" label:"类别" jsonschema:"Shape, colour, paint, structure or packaging."`
	Wanted string `json:"wanted,omitempty" label:"希望改成" jsonschema:"What is wanted instead."`
	Cause  string `json:"cause,omitempty" label:"原因归属" jsonschema:"The factory's fault, or the studio's change of mind."`
}

// Lines lists every field in order, the empty ones too.
func (d RevisionDetails) Lines() []Line { return lines(d) }

// Revision is one thing that must, or might, change in a sample.
type Revision struct {
	RevisionDetails

	ID string `json:"id"`
	// Number counts the task's revisions from 1, and never changes.
	Number int `json:"number"`
	// Round is the round in which it was raised.
	Round    int            `json:"round"`
	Text     string         `json:"text"`
	Blocking bool           `json:"blocking"`
	Status   RevisionStatus `json:"status"`
	// Reason says why it was waived or opened again.
	Reason string `json:"reason,omitempty"`
	// JudgedRound is the round in which the studio last found it fixed, not fixed or acceptable.
	JudgedRound int           `json:"judged_round,omitempty"`
	Photos      []asset.Asset `json:"photos"`
	// Pin marks the spot on one of the photos.
	Pin       *Pin      `json:"pin,omitempty"`
	Author    string    `json:"author"`
	SettledBy string    `json:"settled_by,omitempty"`
	CreatedAt time.Time `json:"created_at"`
	// SentAt is when it went to the factory.
	SentAt  time.Time `json:"sent_at,omitzero"`
	Deleted bool      `json:"deleted,omitempty"`
	// Allowed names what the reader may do to it now. Only a project's status fills it in.
	Allowed []string `json:"allowed,omitempty"`
}

func (v view) revision(row db.Revision) Revision {
	return Revision{
		RevisionDetails: decode[RevisionDetails](row.Details), ID: revisionCode(row), Number: int(row.Number), Round: int(row.RaisedRound),
		Text: row.Body, Blocking: row.Blocking, Status: RevisionStatus(row.Status), Reason: row.Reason,
		JudgedRound: int(row.JudgedRound), Pin: decode[*Pin](row.Pin),
		Photos: v.files(asset.Revisions.Of(row.ID)), Author: v.name(row.AuthorID), SettledBy: v.name(int64(row.SettledBy)),
		CreatedAt: v.c.Local(row.CreatedAt), SentAt: v.c.Local(row.SentAt), Deleted: !row.DeletedAt.IsZero(),
	}
}

func revisionCode(row db.Revision) string { return action.KindRevision.Code(row.ID) }
func revisionName(row db.Revision) string {
	return revisionCode(row) + "「" + text.Clip(row.Body, 30) + "」"
}
func unsettled(row db.Revision) bool { return !RevisionStatus(row.Status).Settled() }

func (t task) blockers() []db.Revision {
	return where(t.revisions, func(row db.Revision) bool { return row.Blocking && unsettled(row) })
}

func (t task) checkUnblocked() error {
	blockers := t.blockers()
	if len(blockers) == 0 {
		return nil
	}
	return action.Refused("%s还有 %d 条必改意见未解决：%s。请先确认改好，或让步接收。",
		t.roundName(), len(blockers), strings.Join(each(blockers[:min(len(blockers), 5)], revisionName), "、"))
}

// FeedbackInput is a new revision. Its text is enough.
type FeedbackInput struct {
	TaskInput
	RevisionDetails
	PinInput

	Text     string   `json:"text" label:"修改意见" jsonschema:"What is wrong."`
	Blocking *bool    `json:"blocking,omitempty" label:"必改" jsonschema:"Whether it must be fixed before a pass. True by default."`
	Assets   []string `json:"assets,omitempty" label:"照片" jsonschema:"Ids of uploaded photos that show it."`
}

// RecordFeedback adds a revision to a task.
var RecordFeedback = action.DefineOn(action.Spec{
	Name: "record_sample_feedback", Title: "提修改意见", Who: action.Only(action.Member), Creates: true,
	Description: "Add a revision to the current sample round.",
}, find, recordFeedback)

func recordFeedback(c *action.Call, p *project, in FeedbackInput) (Revision, error) {
	t, err := p.pickTask(c, in.TaskInput, anyTask)
	if err != nil {
		return Revision{}, err
	}
	row, err := p.addRevision(c, t, in)
	if err != nil {
		return Revision{}, err
	}
	severity := "建议"
	if row.Blocking {
		severity = "必改意见"
	}
	what := "对" + t.roundName() + "提了" + severity + " " + revisionName(row)
	c.Record(t.feedback(), "%s", what)
	if err := c.Reverse("delete_revision", RevisionInput{Revision: revisionCode(row)}); err != nil {
		return Revision{}, err
	}
	if err := p.news(notice.Feedback, link.SampleFeedback, "%s %s", c.Actor.Name, what).Tell(c, p.OwnerID, t.PlacedBy); err != nil {
		return Revision{}, err
	}
	v, err := p.viewAfter(c)
	return v.revision(row), err
}

func (p *project) addRevision(c *action.Call, t task, in FeedbackInput) (db.Revision, error) {
	latest, _ := last(p.revisions, func(row db.Revision) bool { return row.TaskID == t.ID })
	row, err := c.DB.AddRevision(c, db.AddRevisionParams{
		ProjectID: p.ID, TaskID: t.ID, Number: latest.Number + 1, RaisedRound: t.round.Number, Body: in.Text,
		Details: encode(in.RevisionDetails), Blocking: in.Blocking == nil || *in.Blocking, AuthorID: c.Actor.UserID, CreatedAt: c.Stamp(),
	})
	if err != nil {
		return row, err
	}
	return p.illustrate(c, row, in.PinInput, in.Assets)
}

// SendRevisions marks the open revisions as given to the factory, as one list. Sending a round back does so too.
var SendRevisions = action.DefineOn(action.Spec{
	Name: "send_revisions", Title: "意见已发给工厂", Who: samplers, Irreversible: true,
	Description: "Mark the open revisions as sent to the factory, without sending the round back.",
}, find, func(c *action.Call, p *project, in TaskInput) (SampleTask, error) {
	t, err := p.pickTask(c, in, anyTask)
	if err != nil {
		return SampleTask{}, err
	}
	if err := c.Fresh(t.feedback()); err != nil {
		return SampleTask{}, err
	}
	sent, err := c.DB.SendRevisions(c, t.ID, c.Stamp())
	if err != nil {
		return SampleTask{}, err
	}
	if sent == 0 {
		return SampleTask{}, action.Refused("%s 没有待发送的意见。请先提意见。", t.code())
	}
	return p.report(c, t, action.Aside, "把 %d 条意见发给了 %s", sent, t.factory.Name)
})
