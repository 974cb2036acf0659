package pages

import (
	"context"
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/product"
)

// viewerPane is what viewer.js is told of a [Pane].
type viewerPane struct {
	Label string       `json:"label"`
	Files []viewerFile `json:"files"`
	Pins  []viewerPin  `json:"pins"`
}

type viewerFile struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Light  string `json:"light"`
	Poster string `json:"poster"`
	Up     string `json:"up"`
}

type viewerPin struct {
	Number int         `json:"number"`
	Tone   string      `json:"tone"`
	Target string      `json:"target"`
	Spot   *asset.Spot `json:"spot"`
}

func viewerPanes(ctx context.Context, panes []Pane) (all []viewerPane) {
	for _, p := range panes {
		pane := viewerPane{Label: p.Label, Files: []viewerFile{}, Pins: []viewerPin{}}
		for _, file := range p.Models {
			pane.Files = append(pane.Files, viewerFile{
				ID: file.ID, Name: file.Name, Up: file.Mesh.Up,
				Light: FilePath(ctx, file, asset.Light), Poster: FilePath(ctx, file, asset.Preview),
			})
		}
		for _, pin := range p.Pins {
			if pin.Spot != nil {
				pane.Pins = append(pane.Pins, viewerPin{Number: pin.Number, Tone: pin.Tone, Target: pin.Target, Spot: pin.Spot})
			}
		}
		all = append(all, pane)
	}
	return all
}

// poster is what a pane shows until its model is opened. One with no model has a picture.
func (p Pane) poster() asset.Asset {
	if len(p.Models) > 0 {
		return p.Models[0]
	}
	return p.Pictures[0]
}

func meshFacts(m asset.Mesh) []string {
	size := fmt.Sprintf("%s × %s × %s mm", product.Millimetres(m.Size[0]), product.Millimetres(m.Size[1]), product.Millimetres(m.Size[2]))
	var assumed string
	if m.UnitAssumed {
		assumed = "文件没写单位，按毫米算"
	}
	triangles := fmt.Sprintf("%d 个面", m.Triangles)
	if m.Triangles >= 10_000 {
		triangles = fmt.Sprintf("%.1f 万面", float64(m.Triangles)/10_000)
	}
	volume := "没有封闭，算不出体积"
	if m.Volume > 0 {
		volume = "体积 " + product.Millimetres(m.Volume/1000) + " cm³"
	}
	return []string{size, assumed, volume, triangles}
}
