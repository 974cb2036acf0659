package web_test

import (
	"encoding/base64"
	"image"
	"image/jpeg"
	"math"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

// longPictures makes the long picture, and returns its sheets and every text that was drawn on them.
func longPictures(t *testing.T, s sampling) (sheets []image.Image, drawn string) {
	t.Helper()
	tab := s.Tab(s.Manager, webtest.Phone)
	tab.Open(s.page)
	webtest.Eval[bool](tab, `window.drawn = ""; {
		const pen = CanvasRenderingContext2D.prototype, { fillText } = pen;
		pen.fillText = function (...args) { window.drawn += args[0]; fillText.apply(this, args); };
	}; true`)
	tab.Click("发给工厂")
	tab.Click("生成长图")
	tab.Sees("长按图片")
	for _, address := range webtest.Eval[[]string](tab, `[...document.querySelectorAll(".long-picture img")].map((img) => img.src)`) {
		encoded := strings.NewReader(strings.TrimPrefix(address, "data:image/jpeg;base64,"))
		sheet, err := jpeg.Decode(base64.NewDecoder(base64.StdEncoding, encoded))
		if err != nil {
			t.Fatal(err)
		}
		sheets = append(sheets, sheet)
	}
	return sheets, webtest.Eval[string](tab, "window.drawn")
}

// extent is the smallest rectangle around the pixels within an area whose colour fits.
func extent(picture image.Image, area image.Rectangle, fits func(r, g, b uint32) bool) (found image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y += 2 {
		for x := area.Min.X; x < area.Max.X; x += 2 {
			if r, g, b, _ := picture.At(x, y).RGBA(); fits(r>>8, g>>8, b>>8) {
				found = found.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return found
}

func TestTheLongPictureDrawsPinsAndOnlyWhatTheFactorySees(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	s.raise(revision.RecordInput{
		Text: "耳朵太长", RevisionDetails: product.RevisionDetails{Wanted: "缩短 2 mm", Cause: "内部归因"},
		PinInput: product.PinInput{Photo: s.addPhoto(800, 600), X: 0.25, Y: 0.6},
	})
	waived := s.raise(revision.RecordInput{Text: "内部放过的"})
	backendtest.Do(s.Studio, s.Owner, revision.Send, s.task)
	backendtest.Do(s.Studio, s.Owner, revision.Waive, revision.WaiveInput{Input: waived, Reason: "内部理由"})
	s.raise(revision.RecordInput{Text: "内部草稿"})

	sheets, drawn := longPictures(t, s)
	if !strings.Contains(drawn, "耳朵太长希望改成：缩短 2 mm") || !strings.Contains(drawn, "仅供 东莞一厂") ||
		strings.Contains(drawn, "内部") || strings.Contains(drawn, s.Owner.Name) {
		t.Errorf("it says %q", drawn)
	}
	photo := extent(sheets[0], sheets[0].Bounds(), func(r, g, b uint32) bool { return r < 40 && g > 130 && b < 40 })
	pin := extent(sheets[0], photo, func(r, g, b uint32) bool { return r > 170 && g < 70 && b < 70 })
	middle := pin.Min.Add(pin.Max).Div(2).Sub(photo.Min)
	if x, y := float64(middle.X)/float64(photo.Dx()), float64(middle.Y)/float64(photo.Dy()); pin.Empty() || math.Hypot(x-0.25, y-0.6) > 0.01 {
		t.Errorf("the pin is drawn at %.3f, %.3f", x, y)
	}
}

func TestAListTooLongForAPhonesCanvasGoesOnInAnotherPicture(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	words := strings.Repeat("这一处的颜色和色板不一样。", 500) + "完"
	s.raise(revision.RecordInput{Text: words})
	backendtest.Do(s.Studio, s.Owner, revision.Send, s.task)

	sheets, drawn := longPictures(t, s)
	if len(sheets) < 2 || strings.Count(drawn, "色") != 1000 || !strings.HasSuffix(drawn, "完") {
		t.Errorf("got %d sheets, with %d of 1000 marks", len(sheets), strings.Count(drawn, "色"))
	}
	for _, sheet := range sheets {
		if size := sheet.Bounds().Size(); size.X*size.Y > 4096*4096 {
			t.Errorf("a sheet is %v, more than iOS draws", size)
		}
	}
}
