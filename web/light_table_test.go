package web_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

// sampling is a site with one project whose first sample is being made.
type sampling struct {
	*webtest.Site

	t    *testing.T
	task product.TaskInput
	page string
}

func newSampling(t *testing.T) sampling {
	t.Helper()
	site := webtest.NewSite(t, backend.Config{})
	code := site.ProjectAt("醒狮盲盒", flow.Sampling)
	return sampling{Site: site, t: t, task: product.TaskInput{Project: code}, page: site.Link(link.SampleFeedback, code)}
}

// greenPNG is a plain picture, on which anything drawn stands out.
func greenPNG(t *testing.T, width, height int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{color.RGBA{G: 160, A: 255}})); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func (s sampling) addPhoto(width, height int) string {
	s.t.Helper()
	photo, err := s.Files.Upload(s.t.Context(), action.Request{Actor: s.Owner}, "sample.png", bytes.NewReader(greenPNG(s.t, width, height)))
	if err != nil {
		s.t.Fatal(err)
	}
	backendtest.Do(s.Studio, s.Owner, sample.AddPhotos, sample.PhotosInput{TaskInput: s.task, Assets: []string{photo.Result.ID}})
	return photo.Result.ID
}

func (s sampling) raise(in revision.RecordInput) revision.Input {
	s.t.Helper()
	in.TaskInput = s.task
	return revision.Input{Revision: backendtest.Do(s.Studio, s.Owner, revision.Record, in).ID}
}

func (s sampling) revisions() []product.Revision { return s.Status(s.task.Project).Tasks[0].Revisions }

const shownSlide = `document.querySelector(".pane.own .slide.current")`

// onPicture returns the place on the screen of a spot on the picture under review.
func onPicture(tab *webtest.Tab, x, y float64) [2]float64 {
	return webtest.Eval[[2]float64](tab, fmt.Sprintf(`(() => {
		%[1]s.parentElement.scrollIntoView({block: "center"});
		const box = %[1]s.querySelector("img").getBoundingClientRect();
		return [box.x + box.width * %[2]v, box.y + box.height * %[3]v];
	})()`, shownSlide, x, y))
}

// tapPicture uses a finger on a phone, and the mouse on a desk.
func tapPicture(tab *webtest.Tab, screen webtest.Screen, x, y float64) {
	if at := onPicture(tab, x, y); screen == webtest.Phone {
		tab.Do(chromedp.TapXY(at[0], at[1]))
	} else {
		tab.Do(chromedp.MouseClickXY(at[0], at[1]))
	}
	tab.Sees("已标好位置")
}

func dragBox(t *testing.T, tab *webtest.Tab, screen webtest.Screen, box product.Pin) {
	t.Helper()
	if screen == webtest.Phone {
		tab.Click("框选")
	}
	from, to := onPicture(tab, box.X+box.Width, box.Y+box.Height), onPicture(tab, box.X, box.Y)
	if screen == webtest.Desk {
		tab.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, from[0], from[1], chromedp.ButtonLeft),
			chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, to[0], to[1], chromedp.ButtonLeft),
			chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, to[0], to[1], chromedp.ButtonLeft))
	} else {
		for _, touch := range []input.DispatchTouchEventParams{
			{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: from[0], Y: from[1]}}},
			{Type: input.DispatchTouchEventTypeTouchMove, TouchPoints: []*input.TouchPoint{{X: to[0], Y: to[1]}}},
			{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}},
		} {
			if _, err := chromedp.Call(tab.Context, input.DispatchTouchEvent, touch); err != nil {
				t.Fatal(err)
			}
		}
	}
	tab.Sees("已框出")
}

func wantPinNear(t *testing.T, got *product.Pin, want product.Pin) {
	t.Helper()
	if got == nil || got.Photo != want.Photo ||
		max(math.Abs(got.X-want.X), math.Abs(got.Y-want.Y), math.Abs(got.Width-want.Width), math.Abs(got.Height-want.Height)) > 0.01 {
		t.Errorf("the pin is %+v, want %+v", got, want)
	}
}

// pinDrawnAt is true once the circle that the selector names is centred on that spot of its picture.
func pinDrawnAt(selector string, x, y float64) string {
	return fmt.Sprintf(`(() => {
		const circle = document.querySelector(%q);
		const [pin, box] = [circle, circle.closest(".pinned").querySelector("img")].map((part) => part.getBoundingClientRect());
		return pin.width > 0 && Math.hypot(pin.x + pin.width / 2 - box.x - box.width * %v, pin.y + pin.height / 2 - box.y - box.height * %v) < 2;
	})()`, selector, x, y)
}

func TestAPinKeepsItsSpotAtAnyZoomAndOrientation(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	photo := s.addPhoto(600, 900)
	s.raise(revision.RecordInput{Text: "掉漆", PinInput: product.PinInput{Photo: photo, X: 0.2, Y: 0.7}})
	tab := s.Tab(s.Owner, webtest.Phone)
	tab.Open(s.page)
	onItsSpot := pinDrawnAt(".pane .pin.must circle", 0.2, 0.7)
	tab.Wait("the pin on its spot", onItsSpot)
	width := shownSlide + `.querySelector("img").width`
	whole := webtest.Eval[int](tab, width)
	tab.Click("放大")
	tab.Click("放大")
	tab.Wait("the pin on its spot, enlarged", fmt.Sprintf("%s && %s > %d", onItsSpot, width, 3*whole))

	tapPicture(tab, webtest.Phone, 0.55, 0.45)
	tab.Resize(webtest.Screen{Width: 844, Height: 390})
	tab.Wait("the pin on its spot, sideways", onItsSpot)
	tab.Fill("哪里不对", "有划痕")
	tab.Click("添加意见")
	wantPinNear(t, s.revisions()[1].Pin, product.Pin{Photo: photo, X: 0.55, Y: 0.45})
}

func TestAKeyboardPinsABoxAndPinsWordsFromTheChat(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	photo := s.addPhoto(800, 600)
	s.raise(revision.RecordInput{Text: "站不稳"})
	tab := s.Tab(s.Owner, webtest.Desk)
	tab.Open(s.page)
	webtest.Eval[bool](tab, `document.querySelector(".masthead a").focus(), true`)
	tab.Do(chromedp.KeyEvent(kb.Tab))
	tab.Sees("回车放下标记")
	tab.Do(chromedp.KeyEvent(kb.Enter+kb.ArrowLeft+kb.ArrowLeft+kb.ArrowUp),
		chromedp.KeyEvent(kb.ArrowRight+kb.ArrowRight+kb.ArrowDown+kb.ArrowDown+kb.ArrowDown, chromedp.KeyModifiers(chromedp.ModifierShift)),
		chromedp.KeyEvent(kb.Enter+"seam"))

	tab.Click("关闭")
	tab.Click("站不稳")
	tab.Click("标在这一轮的照片上")
	tab.Do(chromedp.KeyEvent(kb.Enter + kb.ArrowDown + kb.Enter + kb.Enter))
	tab.Sees("更新了意见")
	tab.Click("写意见")
	tab.Click("添加意见")
	revisions := s.revisions()
	wantPinNear(t, revisions[0].Pin, product.Pin{Photo: photo, X: 0.5, Y: 0.52})
	if len(revisions) != 2 || revisions[1].Text != "seam" {
		t.Fatalf("got %+v", revisions)
	}
	wantPinNear(t, revisions[1].Pin, product.Pin{Photo: photo, X: 0.46, Y: 0.48, Width: 0.04, Height: 0.06})
}

func TestWordsAndTheirPinOutlastALostConnectionAVerdictAndAnExpiredLink(t *testing.T) {
	t.Parallel()
	s := newSampling(t)
	s.addPhoto(800, 600)
	second := s.addPhoto(600, 800)
	tab := s.Tab(s.Member, webtest.Phone)
	tab.Open(s.page)
	tab.Click("看第 1 轮第 2 张")
	tapPicture(tab, webtest.Phone, 0.25, 0.75)
	tab.Fill("哪里不对", "左脚悬空")
	tab.SetOffline(true)
	tab.Click("添加意见")
	tab.Sees("网络不通")
	tab.SetOffline(false)

	tab.Open(s.page)
	tab.Wait("the pin back on the second photo", pinDrawnAt(".slide.current .pin.fresh circle", 0.25, 0.75))
	backendtest.Do(s.Studio, s.Owner, sample.Pass, sample.NextRoundInput{TaskInput: s.task})
	tab.Click("添加意见")
	tab.Sees("在你查看之后有变化：负责人 通过了")

	s.Skip(8 * 24 * time.Hour)
	tab.Click("添加意见")
	tab.Click("续期并提交")
	tab.Sees("左脚悬空")
	tab.Click("写意见")
	revisions := s.revisions()
	if len(revisions) != 1 || tab.Value("哪里不对") != "" {
		t.Fatalf("got %+v, want it sent once and the form empty", revisions)
	}
	wantPinNear(t, revisions[0].Pin, product.Pin{Photo: second, X: 0.25, Y: 0.75})
}
