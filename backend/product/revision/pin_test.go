package revision_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

func TestAPinIsKeptWithItsPhotoAndCanFollowTheWords(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		photo := b.Picture(b.Member).ID
		backendtest.Do(b.Studio, b.Member, revision.Record, revision.RecordInput{
			TaskInput: b.Task, Text: "合模线明显", Assets: []string{photo}, PinInput: product.PinInput{Y: 0.6, Width: 1, Height: 0.4},
		})
		words := revision.Input{Revision: b.Raise("耳朵太长").ID}
		backendtest.Do(b.Studio, b.Owner, revision.Send, b.Task)
		backendtest.Do(b.Studio, b.Member, revision.Pin, revision.PinInput{
			Input: words, PinInput: product.PinInput{Photo: strings.ToLower(photo), X: 0.3, Y: 0.1},
		})

		for i, want := range []product.Pin{{Photo: photo, Y: 0.6, Width: 1, Height: 0.4}, {Photo: photo, X: 0.3, Y: 0.1}} {
			got := b.Shown().Tasks[0].Revisions[i]
			if got.Pin == nil || *got.Pin != want || len(got.Photos) != 1 || got.Photos[0].ID != photo {
				t.Errorf("revision %d has pin %+v on %+v, want %+v", got.Number, got.Pin, got.Photos, want)
			}
		}
	})
}

func TestAPinMustLieOnAPictureThatItsAuthorSees(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		photo := b.Picture(b.Member).ID
		model, err := b.Files.Upload(t.Context(), action.Request{Actor: b.Member}, "lion.stl", strings.NewReader("solid lion"))
		if err != nil {
			t.Fatal(err)
		}
		feedback := func(pin product.PinInput) revision.RecordInput {
			return revision.RecordInput{TaskInput: b.Task, Text: "掉漆", PinInput: pin}
		}
		for pin, words := range map[product.PinInput]string{
			{Photo: photo, X: 120, Y: 40}:                   "超出了图片",
			{Photo: photo, X: -0.1, Y: 0.5}:                 "超出了图片",
			{Photo: photo, X: 0.8, Width: 0.3, Height: 0.1}: "超出了图片",
			{Photo: photo, X: 0.1, Width: 0.3}:              "一起给",
			{X: 0.5, Y: 0.5}:                                "哪张图",
			{Photo: model.Result.ID, X: 0.5, Y: 0.5}:        "不是图片",
		} {
			producttest.Refused(b, b.Member, revision.Record, feedback(pin), action.CodeInvalid, words)
		}
		producttest.Refused(b, b.Owner, revision.Record, feedback(product.PinInput{Photo: photo, X: 0.5}), action.CodeNotFound, photo)
		if task := b.Shown().Tasks[0]; len(task.Revisions) > 0 || task.Current().Status != product.Making {
			t.Errorf("refused feedback left %+v", task)
		}
	})
}

func TestPinningInANewRoundKeepsTheOldRoundsPin(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		before, after := b.Picture(b.Owner).ID, b.Picture(b.Owner).ID
		named := revision.Input{Revision: b.Raise("耳朵太长").ID}
		pin := func(photo string, x float64) {
			backendtest.Do(b.Studio, b.Owner, revision.Pin, revision.PinInput{Input: named, PinInput: product.PinInput{Photo: photo, X: x, Y: 0.5}})
		}
		pin(before, 0.1)
		pin(before, 0.2)
		backendtest.Do(b.Studio, b.Owner, sample.Reject, sample.RejectInput{NextRoundInput: sample.NextRoundInput{TaskInput: b.Task}})
		pin(after, 0.3)
		pin(after, 0.4)
		got := b.Shown().Tasks[0].Revisions[0]
		if !slices.Equal(got.EarlierPins, []product.Pin{{Photo: before, X: 0.2, Y: 0.5}}) ||
			*got.Pin != (product.Pin{Photo: after, X: 0.4, Y: 0.5}) {
			t.Errorf("its pin is %+v, and the earlier ones %+v", got.Pin, got.EarlierPins)
		}
	})
}
