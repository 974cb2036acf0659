package web_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset/meshtest"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

// modelDesk is a project in modeling, whose confirmed brief asks for 80 mm.
type modelDesk struct {
	*webtest.Site
	project product.Input
}

func newModelDesk(t *testing.T) modelDesk {
	t.Helper()
	site := webtest.NewSite(t, backend.Config{})
	site.RunJobs()
	in := product.Input{Project: site.ProjectAt("醒狮", flow.Modeling)}
	spec := product.BriefSpec{Size: "高 80 mm", Material: "PVC", Quantity: "3000 件"}
	backendtest.Do(site.Studio, site.Owner, brief.Write, brief.WriteInput{Input: in, BriefSpec: spec})
	backendtest.Do(site.Studio, site.Owner, brief.Confirm, in)
	return modelDesk{site, in}
}

func (d modelDesk) deliver(files ...string) {
	backendtest.Do(d.Studio, d.Modeler, modeling.Deliver, modeling.DeliverInput{Input: d.project, Assets: files})
}

func (d modelDesk) open(actor action.Actor, screen webtest.Screen, page link.Page) *webtest.Tab {
	tab := d.Tab(actor, screen)
	tab.Open(d.Link(page, d.project.Project))
	return tab
}

const loadedThree = `performance.getEntriesByType("resource").some(({name}) => name.endsWith("/three.js"))`

// showsModels waits until so many canvases have something drawn in their middle.
func showsModels(tab *webtest.Tab, count int) {
	tab.Wait(fmt.Sprint(count, " models"), fmt.Sprintf(`!document.querySelector(".viewer[aria-busy]") &&
		[...document.querySelectorAll("canvas")].filter((c) =>
		c.getContext("2d").getImageData(c.width / 2, c.height / 2, 1, 1).data[3] > 0).length === %d`, count))
}

// tapModel taps the first canvas at a place that is given as fractions of it.
func tapModel(tab *webtest.Tab, x, y float64) {
	at := webtest.Eval[[2]float64](tab, fmt.Sprintf(`(() => {
		const canvas = document.querySelector("canvas");
		canvas.scrollIntoView({block: "center", behavior: "instant"});
		const box = canvas.getBoundingClientRect();
		return [box.x + %f * box.width, box.y + %f * box.height];
	})()`, x, y))
	tab.Do(chromedp.TapXY(at[0], at[1]))
	tab.Sees("已在模型上标了一处")
}

func seesPinAt(tab *webtest.Tab, x, y float64) {
	tab.Wait(fmt.Sprint("a pin at ", x, y), fmt.Sprintf(`[...document.querySelectorAll(".viewer-pins button:not(.behind)")].some((pin) => {
		const [own, canvas] = [pin.getBoundingClientRect(), pin.parentElement.getBoundingClientRect()];
		return Math.hypot(own.x + own.width / 2 - canvas.x - %f * canvas.width, own.y + own.height / 2 - canvas.y - %f * canvas.height) < 2;
	})`, x, y))
}

func TestARemarkPinnedOnAMeshIsAtTheSameSpotAfterAReload(t *testing.T) {
	t.Parallel()
	webtest.EachScreen(t, func(t *testing.T, screen webtest.Screen) {
		d := newModelDesk(t)
		d.deliver(d.Toy(d.Modeler, "醒狮.stl", 86).ID, d.Picture(d.Modeler).ID)
		tab := d.open(d.Owner, screen, link.ModelBrief)
		tab.Sees("高 86 mm，需求是 80 mm", "文件没写单位，按毫米算", "体积")
		if webtest.Eval[bool](tab, loadedThree) {
			t.Error("three.js was loaded before a model was opened")
		}
		tab.Click("打开 3D")
		showsModels(tab, 1)
		tab.Click("背面")
		tapModel(tab, 0.55, 0.3)
		tab.Fill("哪里要改", "后脑勺太平")
		tab.Click("添加意见")
		showsModels(tab, 1)
		seesPinAt(tab, 0.55, 0.3)
		tab.Check("viewer")

		// Seen from behind, the right of the screen is -x, and the back of the head is +y.
		if at := d.Status(d.project.Project).ModelNotes[1].Pin.Spot.At; at[0] >= 0 || at[1] < 15 || math.Abs(at[2]-61) > 4 {
			t.Errorf("the pin is at %v", at)
		}
		tab.Do(chromedp.Reload())
		tab.Click("在模型上看")
		showsModels(tab, 1)
		seesPinAt(tab, 0.55, 0.3)
		tab.Click("正面")
		tab.Wait("the pin to be behind", `document.querySelector(".viewer-pins .behind")`)
		tab.Click("生成长图")
		tab.Wait("the long picture", `document.querySelector(".long-picture img")?.naturalHeight > 0`)

		tab.Click("交付新的一版")
		tab.Upload("选择模型文件", "醒狮.stl", meshtest.Toy(80, 2000))
		tab.Click("交付模型")
		tab.Sees("高 80 mm，符合需求的 80 mm", "之前提的意见")
		tab.Click("在模型上看")
		showsModels(tab, 2)
		tab.Wait("the old pin beside the new model", `document.querySelector(".viewer-pane:nth-child(2) .viewer-pins button:not(.behind)")`)
		tab.Shoot("viewer-compare")
		tab.Click("正面")
		tab.Wait("both to turn", `document.querySelector(".viewer-pane:nth-child(2) .behind")`)
		tab.Click("改好了")
		tab.Sees("确认模型的第 1 条意见改好了")
	})
}

func TestWithoutWebGLAPinStillHasItsPicture(t *testing.T) {
	t.Parallel()
	d := newModelDesk(t)
	model := d.Toy(d.Modeler, "醒狮.stl", 80).ID
	d.deliver(model, d.Upload(d.Modeler, "半个.stl", meshtest.Toy(80, 100)[:900]).ID)
	backendtest.Do(d.Studio, d.Owner, modeling.Remark, modeling.RemarkInput{
		Input: d.project, Text: "鼻子太尖", SpotInput: product.SpotInput{Model: model, At: "0,-33,58"},
	})
	tab := d.open(d.Owner, webtest.Phone, link.ModelBrief)
	webtest.Eval[bool](tab, `HTMLCanvasElement.prototype.getContext = () => null, true`)
	tab.Click("在模型上看")
	tab.Sees("这台设备不能显示 3D", "「半个.stl」不完整")
	tab.Wait("the still", `document.querySelector("#remark-1 .pinned img") && !`+loadedThree)
	tab.Check("viewer-without-webgl")
}

// redSquare is a GLB of one square with a red texture.
func redSquare(t *testing.T) []byte {
	t.Helper()
	data, _ := binary.Append(nil, binary.LittleEndian, []float32{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 1, 1, 1})
	var texture bytes.Buffer
	if err := png.Encode(&texture, image.NewPaletted(image.Rect(0, 0, 2, 2), color.Palette{color.RGBA{R: 255, A: 255}})); err != nil {
		t.Fatal(err)
	}
	description := fmt.Sprintf(`{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
		"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "mode": 5, "material": 0}]}],
		"materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}], "textures": [{"source": 0}],
		"images": [{"bufferView": 1, "mimeType": "image/png"}], "buffers": [{"byteLength": 400}],
		"bufferViews": [{"buffer": 0, "byteLength": 80}, {"buffer": 0, "byteOffset": 80, "byteLength": %d}],
		"accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]},
			{"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC2"}]}`, texture.Len())
	data = append(append(data, texture.Bytes()...), make([]byte, 320-texture.Len())...)
	file, _ := binary.Append([]byte("glTF"), binary.LittleEndian, []uint32{2, 28 + 1000 + 400, 1000})
	file, _ = binary.Append(fmt.Appendf(file, "JSON%-1000s", description), binary.LittleEndian, uint32(400))
	return append(append(file, "BIN\x00"...), data...)
}

func TestAFactoryTurnsASmallGLBWithItsTexture(t *testing.T) {
	t.Parallel()
	d := newModelDesk(t)
	d.deliver(d.OnceRead(d.Modeler, d.Upload(d.Modeler, "红.glb", redSquare(t)).ID).ID)
	backendtest.Do(d.Studio, d.Buyer, sample.CreateTask, sample.CreateTaskInput{Input: d.project, Factory: "东莞一厂", Due: "2027-01-20"})
	tab := d.Tab(action.Actor{}, webtest.Phone)
	tab.Open(linkForFactory(d.Site, product.TaskInput{Project: d.project.Project}).URL)
	tab.Click("打开 3D")
	showsModels(tab, 1)
	middle := webtest.Eval[[4]int](tab, `((c) => [...c.getContext("2d").getImageData(c.width / 2, c.height / 2, 1, 1).data])(
		document.querySelector("canvas"))`)
	if middle[0] < middle[1]+80 {
		t.Errorf("the red square is drawn as %v", middle)
	}
}

func TestAfterASendBackTheApproverSeesTheOldModelBesideTheNew(t *testing.T) {
	t.Parallel()
	d := newModelDesk(t)
	task := product.TaskInput{Project: d.project.Project}
	submit := func(height float64) {
		d.deliver(d.Toy(d.Modeler, "醒狮.stl", height).ID)
		backendtest.Do(d.Studio, d.Owner, sample.Pass, sample.NextRoundInput{TaskInput: task})
		backendtest.Do(d.Studio, d.Owner, approval.Submit, approval.SubmitInput{TaskInput: task})
		d.Skip(time.Second)
	}
	backendtest.Do(d.Studio, d.Buyer, sample.CreateTask, sample.CreateTaskInput{Input: d.project, Factory: "东莞一厂", Due: "2027-01-20"})
	submit(86)
	backendtest.Do(d.Studio, d.Approver, approval.Reject, approval.RejectInput{
		ReturnInput: product.ReturnInput{Input: d.project, Stage: flow.Sampling, Reason: "太高"},
	})
	backendtest.Do(d.Studio, d.Owner, revision.Resolve, revision.Input{Revision: "F-1"})
	submit(80)

	tab := d.open(d.Approver, webtest.Phone, link.ApprovalReview)
	tab.Sees("第 2 版，待验收", "符合需求的 80 mm", "原来的第 1 版")
	tab.Click("打开 3D", "#rework")
	showsModels(tab, 2)
	tab.Check("approval-models")
}
