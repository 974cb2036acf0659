package sample

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// PhotosInput names photos and videos of the current round.
type PhotosInput struct {
	product.TaskInput

	Assets []string `json:"assets" label:"照片或视频" jsonschema:"Ids of uploaded photos or videos of the sample."`
}

// AddPhotos is for whoever holds the piece. It does not mark the round received: a factory sends photos before it ships.
var AddPhotos = action.DefineOn(action.Spec{
	Name: flow.AddSamplePhotos, Title: "添加样品照片", Who: action.Only(action.Member),
	Description: "Add photos or videos to the current round, until it has passed. It also restores one that was removed.",
}, state.Find, func(c *action.Call, p *state.Project, in PhotosInput) (product.SampleTask, error) {
	t, err := p.PickTask(c, in.TaskInput, state.Task.UnderReview)
	if err != nil {
		return product.SampleTask{}, err
	}
	if err := t.CheckUnderReview(); err != nil {
		return product.SampleTask{}, err
	}
	added, err := addPhotos(c, p, t, in.Assets)
	if err != nil {
		return product.SampleTask{}, err
	}
	if added == 0 {
		c.Say("这些照片已经在%s里了", t.RoundName())
	} else {
		c.Record(action.Aside, "给%s添加了 %d 份照片或视频", t.RoundName(), added)
	}
	v, err := p.View(c)
	if err != nil {
		return product.SampleTask{}, err
	}
	return v.SampleTask(t.ID), nil
})

// addPhotos attaches files to the current round, and returns how many were not there yet.
func addPhotos(c *action.Call, p *state.Project, t state.Task, codes []string) (int, error) {
	files, err := asset.Find(c, codes)
	if err != nil {
		return 0, err
	}
	added, err := p.Place(asset.Rounds.Of(t.Round.ID)).AttachNew(c, files)
	if err != nil {
		return 0, err
	}
	for _, code := range added {
		if err := c.Reverse(flow.RemoveSamplePhoto, RemovePhotoInput{TaskInput: t.Input(), Asset: code}); err != nil {
			return 0, err
		}
	}
	own, err := asset.UploadedBy(c, added...)
	if !own && !c.May(flow.RemoveSamplePhoto, p) {
		c.ForgoReversal()
	}
	return len(added), err
}

// RemovePhotoInput names one photo or video of the current round.
type RemovePhotoInput struct {
	product.TaskInput

	Asset string `json:"asset" label:"照片或视频" jsonschema:"Its id, such as A-3."`
}

func isOwnPhoto(c *action.Call, _ *state.Project, in RemovePhotoInput) (bool, error) {
	own, err := asset.UploadedBy(c, in.Asset)
	return own && err == nil, action.UnlessRefusal(err) // The verb says what is wrong with the code.
}

// RemovePhoto takes back a wrong upload. A revision that shows the photo keeps it.
var RemovePhoto = action.DefineOn(action.Spec{
	Name: flow.RemoveSamplePhoto, Title: "移除样品照片", Who: state.Samplers, HighRisk: true,
	Description: "Remove a photo or a video from the current round, while it has no verdict. Its uploader may too.",
}, state.FindWithOwn(isOwnPhoto), func(c *action.Call, p state.Authored, in RemovePhotoInput) (product.SampleTask, error) {
	t, err := p.PickTask(c, in.TaskInput, state.Task.UnderReview)
	if err != nil {
		return product.SampleTask{}, err
	}
	id, err := action.KindAsset.Parse(in.Asset)
	if err != nil {
		return product.SampleTask{}, err
	}
	if err := t.CheckUnderReview(); err != nil {
		return product.SampleTask{}, err
	}
	removed, err := c.DB.Detach(c, db.DetachParams{
		Subject: p.Code(), Slot: string(asset.Rounds.Of(t.Round.ID)), AssetID: id, RemovedAt: c.Stamp(),
	})
	if err != nil {
		return product.SampleTask{}, err
	}
	if removed == 0 {
		return product.SampleTask{}, action.Refused("%s里没有 %s，可能已经移除了。", t.RoundName(), action.KindAsset.Code(id))
	}
	// Unconfirmed, the runner rolls the removal back.
	if err := c.Confirm("从%s移除 %s，之后可以重新添加", t.RoundName(), action.KindAsset.Code(id)); err != nil {
		return product.SampleTask{}, err
	}
	c.Record(action.Aside, "从%s移除了一份照片或视频", t.RoundName())
	if err := c.Reverse(flow.AddSamplePhotos, PhotosInput{TaskInput: t.Input(), Assets: []string{in.Asset}}); err != nil {
		return product.SampleTask{}, err
	}
	v, err := p.View(c)
	if err != nil {
		return product.SampleTask{}, err
	}
	return v.SampleTask(t.ID), nil
})
