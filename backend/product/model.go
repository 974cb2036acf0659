package product

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// A form about the model goes stale on a new delivery or a verdict.
const topicModel action.Topic = "model"

// ModelNote is a delivery of model files, or a remark on the model.
type ModelNote struct {
	Delivery bool `json:"delivery"`
	// Number counts the project's deliveries from 1, and its remarks from 1 too. It never changes.
	Number int `json:"number"`
	// About is the number of the delivery that a remark followed, or 0 if it came before any.
	About        int           `json:"about,omitempty"`
	BriefVersion int           `json:"brief_version"`
	Text         string        `json:"text,omitempty"`
	Files        []asset.Asset `json:"files"`
	// Pin marks a remark's spot on one of its files.
	Pin       *Pin      `json:"pin,omitempty"`
	Author    string    `json:"author"`
	CreatedAt time.Time `json:"created_at"`
	// Verdict is what became of a delivery.
	Verdict   ModelVerdict `json:"verdict,omitempty"`
	DecidedBy string       `json:"decided_by,omitempty"`
	DecidedAt time.Time    `json:"decided_at,omitzero"`
	// ReworkDue is the day by which a delivery that was sent back is to be replaced.
	ReworkDue string `json:"rework_due,omitempty"`
	// Retractable says whether the reader may delete the remark, or restore it. Only they see it while Deleted.
	Retractable bool `json:"retractable,omitempty"`
	Deleted     bool `json:"deleted,omitempty"`
}

func (v view) modelNote(row db.ModelNote) ModelNote {
	note := ModelNote{
		Delivery: row.Delivery, Number: v.notesUpTo(row.ID, row.Delivery), BriefVersion: int(v.briefRow(row.BriefID).Version),
		Text: row.Body, Files: v.files(asset.Models.Of(row.ID)), Pin: decode[*Pin](row.Pin),
		Author: v.name(row.AuthorID), CreatedAt: v.c.Local(row.CreatedAt), Deleted: !row.DeletedAt.IsZero(),
		Verdict: ModelVerdict(row.Verdict), DecidedBy: v.name(int64(row.DecidedBy)), DecidedAt: v.c.Local(row.DecidedAt),
		ReworkDue: row.ReworkDue,
	}
	if !row.Delivery {
		note.About = v.notesUpTo(row.ID, true)
		note.Retractable = v.c.May("delete_model_remark", authored{v.project, row.AuthorID})
	}
	return note
}

func (v view) modelNoteList() []ModelNote {
	return where(each(v.modelNotes, v.modelNote), func(note ModelNote) bool { return !note.Deleted || note.Retractable })
}

// notesUpTo counts the deliveries, or the remarks, up to and including the note with the given id.
func (p *project) notesUpTo(id int64, deliveries bool) int {
	return len(where(p.modelNotes, func(row db.ModelNote) bool { return row.ID <= id && row.Delivery == deliveries }))
}

func (p *project) latestDelivery() (db.ModelNote, bool) {
	return last(p.modelNotes, func(row db.ModelNote) bool { return row.Delivery })
}

// DeliverModelInput is a delivery of model files.
type DeliverModelInput struct {
	Input

	Assets []string `json:"assets" label:"模型文件" jsonschema:"Ids of uploaded model files and renders."`
	Text   string   `json:"text,omitempty" label:"说明" jsonschema:"What changed."`
}

// DeliverModel hands in model files for the current brief.
var DeliverModel = action.DefineOn(action.Spec{
	Name: "deliver_model", Title: "交付模型", Who: action.OwnerOr(action.Modeler), Creates: true, Irreversible: true,
	Description: "Hand in model files and renders for the current brief.",
}, find, func(c *action.Call, p *project, in DeliverModelInput) (ModelNote, error) {
	row, err := p.addModelNote(c, true, RemarkInput{Text: in.Text, Assets: in.Assets})
	if err != nil {
		return ModelNote{}, err
	}
	c.Record(topicModel, "交付了第 %d 版模型", p.notesUpTo(row.ID, true))
	news := p.news(notice.ModelUpdate, link.ModelBrief, "%s 交付了第 %d 版模型，等待验收", c.Actor.Name, p.notesUpTo(row.ID, true))
	if err := news.Tell(c, p.OwnerID); err != nil {
		return ModelNote{}, err
	}
	return p.modelNoteAfter(c, row.ID)
})

func (p *project) addModelNote(c *action.Call, delivery bool, in RemarkInput) (db.ModelNote, error) {
	brief, err := p.needBrief()
	if err != nil {
		return db.ModelNote{}, err
	}
	pin, files, err := in.resolve(c, in.Assets)
	if err != nil {
		return db.ModelNote{}, err
	}
	row, err := c.DB.AddModelNote(c, db.AddModelNoteParams{
		ProjectID: p.ID, BriefID: brief.ID, Delivery: delivery, Body: in.Text, Pin: pin, AuthorID: c.Actor.UserID, CreatedAt: c.Stamp(),
	})
	if err != nil {
		return row, err
	}
	p.modelNotes = append(p.modelNotes, row)
	_, err = p.place(asset.Models.Of(row.ID)).Attach(c, files)
	return row, err
}

// modelMakers returns whoever delivered last and whom the brief names. With neither, it returns all modelers
// while the project is being modeled.
func (p *project) modelMakers() (people []int64) {
	brief, briefed := p.currentBrief()
	if named, err := p.roster.FindActive("modeler", decode[BriefSpec](brief.Spec).Modeler); err == nil {
		people = append(people, idIn(named.ID))
	}
	if delivery, ok := p.latestDelivery(); ok {
		people = append(people, delivery.AuthorID)
	}
	if len(people) == 0 && briefed && p.stage() == flow.Modeling {
		return p.roster.With(action.Modeler)
	}
	return people
}

// tellModelers tells the owner, and those who make the model.
func (p *project) tellModelers(c *action.Call, what string) error {
	news := p.news(notice.ModelUpdate, link.ModelBrief, "%s %s", c.Actor.Name, what)
	return news.Tell(c, append(p.modelMakers(), p.OwnerID)...)
}

func (p *project) modelNoteAfter(c *action.Call, id int64) (ModelNote, error) {
	v, err := p.viewAfter(c)
	row, _ := last(p.modelNotes, func(row db.ModelNote) bool { return row.ID == id })
	return v.modelNote(row), err
}
