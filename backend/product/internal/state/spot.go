package state

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// PinOnModel returns a pin on one of the files, and the still picture that it draws for it. It calls [action.Prepare].
func PinOnModel(c *action.Call, in product.SpotInput, files []asset.Asset) (*product.Pin, asset.Asset, error) {
	model, found := seq.Last(files, func(a asset.Asset) bool { return a.ID == action.KindAsset.Code(IDIn(in.Model)) })
	switch {
	case !found:
		return nil, model, action.NotFound("要看的模型里没有「%s」，请核对编号。", text.Clip(in.Model, 30)).In("pin_model")
	case !model.IsModel():
		return nil, model, action.Invalid("「%s」不是 3D 文件，或还没有读完，不能标注。请截一张图，标在截图上。", text.Clip(model.Name, 30)).In("pin_model")
	}
	spot, err := spotOn(model, in)
	if err != nil {
		return nil, model, err
	}
	still, err := asset.Still(c, model, &spot)
	return &product.Pin{Photo: still.ID, X: 0.5, Y: 0.5, Spot: &spot}, still, err
}

func spotOn(model asset.Asset, in product.SpotInput) (asset.Spot, error) {
	at, atErr := parsePoint("pin_at", in.At)
	eye, eyeErr := parsePoint("pin_eye", cmp.Or(in.Eye, in.At))
	target, targetErr := parsePoint("pin_target", cmp.Or(in.Target, in.At))
	spot := asset.Spot{Model: model.ID, At: at, Eye: eye, Target: target, Up: cmp.Or(in.Up, model.Mesh.Up)}
	if spot.Up != "y" && spot.Up != "z" {
		return spot, action.Invalid("朝上的轴只能是 y 或 z。").In("pin_up")
	}
	return spot, cmp.Or(atErr, eyeErr, targetErr)
}

func parsePoint(field, typed string) (point [3]float64, _ error) {
	const farthest = 1e12
	numbers := strings.Split(typed, ",")
	for axis, number := range numbers {
		value, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
		if len(numbers) != len(point) || err != nil || !(math.Abs(value) < farthest) { // Also NaN.
			return point, action.Invalid("模型上的位置要用逗号隔开的三个数，如 0,-12.5,60。").In(field)
		}
		point[axis] = value
	}
	return point, nil
}
