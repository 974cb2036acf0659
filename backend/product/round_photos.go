package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// PhotosInput names photos and videos of the current round.
type PhotosInput struct {
	TaskInput

	Assets []string `json:"assets" label:"照片或视频" jsonschema:"Ids of uploaded photos or videos of the sample."`
}

// AddPhotos is for whoever holds the piece. It does not mark the round received: a factory sends photos before it ships.
var AddPhotos = action.DefineOn(action.Spec{
	Name: "add_sample_photos", Title: "添加样品照片", Who: action.Only(action.Member),
	Description: "Add photos or videos to the current round, until it has passed. It also restores one that was removed.",
}, find, func(c *action.Call, p *project, in PhotosInput) (SampleTask, error) {
	t, err := p.pickTask(c, in.TaskInput, task.underReview)
	if err != nil {
		return SampleTask{}, err
	}
	if err := t.checkUnderReview(); err != nil {
		return SampleTask{}, err
	}
	added, err := p.addPhotos(c, t, in.Assets)
	if err != nil {
		return SampleTask{}, err
	}
	if added == 0 {
		c.Say("这些照片已经在%s里了", t.roundName())
	} else {
		c.Record(action.Aside, "给%s添加了 %d 份照片或视频", t.roundName(), added)
	}
	v, err := p.view(c)
	return v.sampleTask(t.ID), err
})

// addPhotos attaches files to the current round, and returns how many were not there yet.
func (p *project) addPhotos(c *action.Call, t task, codes []string) (int, error) {
	files, err := asset.Find(c, codes)
	if err != nil {
		return 0, err
	}
	added, err := p.place(asset.Rounds.Of(t.round.ID)).AttachNew(c, files)
	if err != nil {
		return 0, err
	}
	for _, code := range added {
		if err := c.Reverse("remove_sample_photo", RemovePhotoInput{TaskInput: t.input(), Asset: code}); err != nil {
			return 0, err
		}
	}
	own, err := asset.UploadedBy(c, added...)
	if !own && !c.May("remove_sample_photo", p) {
		c.ForgoReversal()
	}
	return len(added), err
}

// RemovePhotoInput names one photo or video of the current round.
type RemovePhotoInput struct {
	TaskInput

	Asset string `json:"asset" label:"照片或视频" jsonschema:"Its id, such as A-3."`
}

func (in RemovePhotoInput) isOwn(c *action.Call, _ *project) (bool, error) {
	own, err := asset.UploadedBy(c, in.Asset)
	if action.Refusal(err) != nil { // The verb says what is wrong with the code.
		return false, nil
	}
	return own, err
}

// RemovePhoto takes back a wrong upload. A revision that shows the photo keeps it.
var RemovePhoto = action.DefineOn(action.Spec{
	Name: "remove_sample_photo", Title: "移除样品照片", Who: samplers, HighRisk: true,
	Description: "Remove a photo or a video from the current round, while it has no verdict. Its uploader may too.",
}, findWithOwn, func(c *action.Call, p authored, in RemovePhotoInput) (SampleTask, error) {
	t, err := p.pickTask(c, in.TaskInput, task.underReview)
	if err != nil {
		return SampleTask{}, err
	}
	id, err := action.KindAsset.Parse(in.Asset)
	if err != nil {
		return SampleTask{}, err
	}
	if err := t.checkUnderReview(); err != nil {
		return SampleTask{}, err
	}
	removed, err := c.DB.Detach(c, db.DetachParams{
		Subject: p.Code(), Slot: string(asset.Rounds.Of(t.round.ID)), AssetID: id, RemovedAt: c.Stamp(),
	})
	if err != nil {
		return SampleTask{}, err
	}
	if removed == 0 {
		return SampleTask{}, action.Refused("%s里没有 %s，可能已经移除了。", t.roundName(), action.KindAsset.Code(id))
	}
	// Unconfirmed, the runner rolls the removal back.
	if err := c.Confirm("从%s移除 %s，之后可以重新添加", t.roundName(), action.KindAsset.Code(id)); err != nil {
		return SampleTask{}, err
	}
	c.Record(action.Aside, "从%s移除了一份照片或视频", t.roundName())
	if err := c.Reverse("add_sample_photos", PhotosInput{TaskInput: t.input(), Assets: []string{in.Asset}}); err != nil {
		return SampleTask{}, err
	}
	v, err := p.view(c)
	return v.sampleTask(t.ID), err
})
