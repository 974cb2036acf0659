package product

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
)

// ModelNote is a delivery of model files, or a remark on the model.
type ModelNote struct {
	Delivery     bool          `json:"delivery"`
	BriefVersion int           `json:"brief_version"`
	Text         string        `json:"text,omitempty"`
	Files        []asset.Asset `json:"files"`
	Author       string        `json:"author"`
	CreatedAt    time.Time     `json:"created_at"`
}

func (v view) modelNote(row db.ModelNote) ModelNote {
	return ModelNote{
		Delivery: row.Delivery, BriefVersion: int(v.briefRow(row.BriefID).Version), Text: row.Body,
		Files: v.files(asset.Models.Of(row.ID)), Author: v.name(row.AuthorID), CreatedAt: v.c.Local(row.CreatedAt),
	}
}

// DeliverModelInput is a delivery of model files.
type DeliverModelInput struct {
	Input

	Assets []string `json:"assets" label:"模型文件" jsonschema:"Ids of uploaded model files and renders."`
	Text   string   `json:"text,omitempty" label:"说明" jsonschema:"What changed."`
}

// DeliverModel hands in model files for the current brief.
var DeliverModel = action.DefineOn(action.Spec{
	Name: "deliver_model", Title: "交付模型", Who: action.OwnerOr(action.Modeler), Creates: true,
	Description: "Hand in model files and renders for the current brief.",
}, find, func(c *action.Call, p *project, in DeliverModelInput) (ModelNote, error) {
	return p.addModelNote(c, true, in.Text, in.Assets)
})

// RemarkInput is a remark on the model.
type RemarkInput struct {
	Input

	Text   string   `json:"text" label:"意见" jsonschema:"What should change."`
	Assets []string `json:"assets,omitempty" label:"图片" jsonschema:"Ids of uploaded pictures that show it."`
}

// RemarkOnModel tells the modeler what to change.
var RemarkOnModel = action.DefineOn(action.Spec{
	Name: "remark_on_model", Title: "给模型提意见", Who: action.Only(action.Member), Creates: true,
	Description: "Leave a remark on the model for its modeler.",
}, find, func(c *action.Call, p *project, in RemarkInput) (ModelNote, error) {
	return p.addModelNote(c, false, in.Text, in.Assets)
})

func (p *project) addModelNote(c *action.Call, delivery bool, body string, files []string) (ModelNote, error) {
	brief, err := p.needBrief()
	if err != nil {
		return ModelNote{}, err
	}
	row, err := c.DB.AddModelNote(c, db.AddModelNoteParams{
		ProjectID: p.ID, BriefID: brief.ID, Delivery: delivery, Body: body, AuthorID: c.Actor.UserID, CreatedAt: c.Stamp(),
	})
	if err != nil {
		return ModelNote{}, err
	}
	if _, err := p.place(asset.Models.Of(row.ID)).AttachCodes(c, files); err != nil {
		return ModelNote{}, err
	}
	what, readers := "交付了模型文件", []int64{p.OwnerID}
	if !delivery {
		what, readers = "对模型提了意见："+text.Clip(body, 60), append(readers, p.modelers(decode[BriefSpec](brief.Spec))...)
	}
	c.Record(action.Aside, "%s", what)
	if err := p.news(notice.ModelUpdate, link.ModelBrief, "%s %s", c.Actor.Name, what).Tell(c, readers...); err != nil {
		return ModelNote{}, err
	}
	v, err := p.view(c)
	return v.modelNote(row), err
}
