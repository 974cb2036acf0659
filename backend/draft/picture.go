package draft

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/draft/internal/palette"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/internal/services"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const (
	maxPictures = 4
	// describeTries is how often the queue asks a model that fails in a way that may pass.
	describeTries = 3
)

type pictureReply struct {
	Description string   `json:"description"`
	Tags        []string `json:"tags,omitempty"`
}

// PictureDescription describes an inspiration's pictures. It needs no accepting: the description and the tags
// are kept apart from what people wrote, and search finds them at once.
var PictureDescription = action.DefineOn(action.Spec{
	Name: "draft_picture_description", Title: "描述图片", Who: action.Only(action.Member), TeamMay: true,
	Irreversible: true,
	Description:  "Describe and tag an inspiration's pictures, so that search finds it by what they show.",
}, func(c *action.Call, in inspiration.Input) (action.Subject, error) {
	return inspiration.Find(c, in.Inspiration)
}, describePictures)

func describePictures(c *action.Call, subject action.Subject, in inspiration.Input) (Draft, error) {
	found, err := inspiration.Get.RunIn(c, in)
	if err != nil {
		return Draft{}, err
	}
	j := job[pictureReply]{
		title: "图片描述草稿", subject: subject, template: describeColours,
		check: func(r pictureReply, _ material) error { return needText("description", r.Description) },
		items: func(r pictureReply) []Item {
			return []Item{{Lines: filled(Line{"description", "描述", r.Description}, tagLine(tidyTags(r.Tags)))}}
		},
	}
	j.records.add("标题", found.Result.Title)
	j.records.add("备注", excerpt(found.Result.Note))
	j.pictures = firstPictures(found.Result)
	if len(j.pictures) == 0 {
		return Draft{}, action.Refused("%s 还没有图片，请先加一张。", subject.Label())
	}
	d, err := j.run(c)
	if err != nil {
		return Draft{}, err
	}
	earlier := found.Result.Description
	if d.Model == "" && earlier != "" && !strings.HasPrefix(earlier, coloursOnly) {
		c.Say("原来的描述更详细，没有替换")
		return d, nil
	}
	c.Say("现在可以按它搜索了")
	tags := strings.FieldsFunc(d.Items[0].Value("tags"), func(r rune) bool { return r == '、' })
	return d, inspiration.Describe(c, subject.Code(), d.Items[0].Value("description"), tags)
}

func firstPictures(i inspiration.Inspiration) []asset.Asset {
	pictures := i.Pictures()
	return pictures[:min(len(pictures), maxPictures)]
}

const coloursOnly = "只统计了颜色："

func describeColours(m material) pictureReply {
	var pictures []image.Image
	for _, preview := range m.pictures {
		if picture, err := jpeg.Decode(bytes.NewReader(preview)); err == nil {
			pictures = append(pictures, picture)
		}
	}
	colours := palette.Colours(pictures...)
	if len(colours) == 0 {
		return pictureReply{Description: coloursOnly + "没有明显的主色。"}
	}
	return pictureReply{Description: coloursOnly + "画面以" + strings.Join(colours, "、") + "为主。", Tags: colours}
}

// Serve makes the queue describe an inspiration's new pictures, when a model is set.
func Serve(queue *storage.Queue, runner *action.Runner) {
	storage.Handle(queue, func(ctx context.Context, captured inspiration.Captured, attempt storage.Attempt) error {
		if services.Of(runner.Site).Model == nil {
			return nil
		}
		err := describeCaptured(ctx, runner, inspiration.Input{Inspiration: captured.Code}, attempt.Number)
		if _, refused := errors.AsType[*action.Error](err); refused { // It was deleted meanwhile, or its pictures were.
			return nil
		}
		return err
	})
}

func describeCaptured(ctx context.Context, runner *action.Runner, in inspiration.Input, try int) error {
	found, err := inspiration.Get.Read(ctx, runner, action.System(), in)
	if err != nil {
		return err
	}
	// Pictures that arrive one by one leave several jobs. Those that see the same pictures pay once.
	key := fmt.Sprint(found.ID, " try ", try)
	for _, picture := range firstPictures(found) {
		key += " " + picture.ID
	}
	reply, err := PictureDescription.Run(ctx, runner, action.Request{Actor: action.System(), Via: action.ViaJob, Key: key}, in)
	if err == nil && reply.Result.Retry && !reply.Replayed && try < describeTries {
		return fmt.Errorf("describe %s: %s", found.ID, reply.Result.Fallback)
	}
	return err
}
