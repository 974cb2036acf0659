package asset

import (
	"context"

	"golang.org/x/sync/semaphore"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/mesh"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// Spot is a point on a 3D model, with the view in which it was chosen. Its numbers are millimetres along the file's own axes.
type Spot struct {
	// Model is the 3D file's asset id.
	Model string     `json:"model"`
	At    [3]float64 `json:"at"`
	// The camera was at Eye and looked at Target, with the axis Up, "y" or "z", upright.
	Eye    [3]float64 `json:"eye"`
	Target [3]float64 `json:"target"`
	Up     string     `json:"up"`
}

// Still draws a model that the actor may see from a spot's eye, with the spot in the middle, and makes that picture
// an asset of the actor's. A spot with no eye gets one. It calls [action.Prepare].
func Still(c *action.Call, model Asset, spot *Spot) (Asset, error) {
	_, id := action.ParseCode(model.ID)
	row, err := c.DB.Asset(c, id)
	if err != nil {
		return Asset{}, err
	}
	type drawn struct {
		still Staged
		spot  Spot
	}
	library := NewLibrary(c.Runner(), c.Blobs())
	done, err := action.Prepare(c, func(ctx context.Context) (d drawn, err error) {
		d.spot = *spot
		d.still, err = library.drawSpot(ctx, row.LightHash, model.Name, &d.spot)
		return d, err
	})
	if err != nil {
		return Asset{}, err
	}
	*spot = done.spot
	return done.still.Record(c)
}

// drawingStills bounds the memory that the pictures of pins take while they are made.
var drawingStills = semaphore.NewWeighted(2)

func (l *Library) drawSpot(ctx context.Context, lightHash, name string, spot *Spot) (Staged, error) {
	if err := drawingStills.Acquire(ctx, 1); err != nil {
		return Staged{}, err
	}
	defer drawingStills.Release(1)
	shape, err := l.openMesh(ctx, lightHash, mesh.LightFormat())
	if err != nil {
		return Staged{}, err
	}
	camera, onModel := shape.Facing(spot.At, spot.Eye, spot.Up)
	if !onModel {
		return Staged{}, action.Invalid("标注的位置不在「%s」上。请用原文件的坐标，单位是毫米。", text.Clip(name, 30)).In("pin_at")
	}
	spot.Eye = camera.Eye
	picture := shape.Draw(camera)
	mesh.Ring(picture)
	content, err := encodeJPEG(picture)
	if err != nil {
		return Staged{}, err
	}
	return l.Stage(ctx, "标注.jpg", content)
}
