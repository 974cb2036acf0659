// Package asset keeps pictures and other files, and where they are attached.
//
// The original is kept as it came. A picture also gets three upright JPEG previews with no metadata.
// A 3D file gets those too, and a light copy, once a job has read it.
// A file is seen by whoever uploaded it, and by whoever sees an object that it is attached to.
package asset

import (
	"encoding/json"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// Variant is one form of an asset.
type Variant string

// The variants. A picture has a Preview (1600 px), a Medium one for phones (800 px) and a Thumbnail (400 px);
// a long picture's are longer. A model has those, and a Light copy, which is a GLB.
const (
	Original  Variant = "original"
	Preview   Variant = "preview"
	Medium    Variant = "medium"
	Thumbnail Variant = "thumbnail"
	Light     Variant = "light"
)

// Asset is a stored file.
type Asset struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	MediaType string `json:"media_type"`
	Size      int64  `json:"size"`
	// Width and Height are those of the upright picture or of a model's preview, and 0 for another file.
	Width        int    `json:"width"`
	Height       int    `json:"height"`
	URL          string `json:"url"`
	PreviewURL   string `json:"preview_url,omitempty"`
	ThumbnailURL string `json:"thumbnail_url,omitempty"`
	// NoPreview says why a picture or a 3D file was kept as a plain file. Of a picture, only the upload's result has it.
	NoPreview string `json:"no_preview,omitempty"`
	// Mesh is set once a 3D file has been read, and Reading until then.
	Mesh    *Mesh `json:"mesh,omitempty"`
	Reading bool  `json:"reading,omitempty"`
}

// IsPicture reports whether the asset is a picture with previews.
func (a Asset) IsPicture() bool { return a.PreviewURL != "" && a.Mesh == nil }

// IsModel reports whether the asset is a 3D file that can be viewed.
func (a Asset) IsModel() bool { return a.Mesh != nil }

// IsViewable reports whether a page can show the asset, or soon will.
func (a Asset) IsViewable() bool { return a.IsPicture() || a.IsModel() || a.Reading || a.isMovie() }

// Path is where the server serves a variant of the asset.
func (a Asset) Path(v Variant) string { return "/files/" + a.ID + "/" + string(v) }

func newAsset(c *action.Call, row db.Asset) Asset {
	a := Asset{
		ID: action.KindAsset.Code(row.ID), Name: row.Name, MediaType: row.MediaType, Size: row.Size,
		Width: int(row.Width), Height: int(row.Height),
	}
	if row.Mesh != "" {
		var found reading
		_ = json.Unmarshal([]byte(row.Mesh), &found) // A damaged text was refused when it was loaded.
		a.Mesh = found.Mesh
		a.NoPreview = found.Fault
		a.Reading = awaitsReading(row)
	}
	return a.addressed(c.Site, row.Width > 0)
}

// On returns an asset that was stored as JSON with the addresses that it has on the site today.
func (a Asset) On(site action.Site) Asset { return a.addressed(site, a.PreviewURL != "") }

func (a Asset) addressed(site action.Site, previewed bool) Asset {
	a.URL = site.PublicURL + a.Path(Original)
	if previewed {
		a.PreviewURL = site.PublicURL + a.Path(Preview)
		a.ThumbnailURL = site.PublicURL + a.Path(Thumbnail)
	}
	return a
}

// Find returns the assets with the given codes, each once, if the actor may see them all.
func Find(c *action.Call, codes []string) ([]Asset, error) {
	var assets []Asset
	listed := map[int64]bool{}
	for _, code := range codes {
		row, err := visible(c, code)
		if err != nil {
			return nil, err
		}
		if !listed[row.ID] {
			listed[row.ID] = true
			assets = append(assets, newAsset(c, row))
		}
	}
	return assets, nil
}

// ByID returns assets that the caller already knows the actor may see.
func ByID(c *action.Call, ids []int64) (map[int64]Asset, error) {
	rows, err := c.DB.Assets(c, ids)
	assets := make(map[int64]Asset, len(rows))
	for _, row := range rows {
		assets[row.ID] = newAsset(c, row)
	}
	return assets, err
}

func visible(c *action.Call, code string) (db.Asset, error) {
	id, err := action.KindAsset.Parse(code)
	if err != nil {
		return db.Asset{}, err
	}
	row, err := c.DB.Asset(c, id)
	if db.Missing(err) {
		return row, action.KindAsset.NotFound(id)
	}
	switch {
	case err != nil || row.Uploader == c.Actor.Caller():
		return row, err
	case !c.Actor.Has(action.Member): // A guest uses its own uploads alone.
		return db.Asset{}, action.KindAsset.NotFound(id)
	}
	places, err := c.DB.PlacesOfAsset(c, id)
	if err != nil {
		return db.Asset{}, err
	}
	// Or nobody could confirm a team agent's proposal to use its file.
	if len(places) == 0 && strings.HasPrefix(row.Uploader, "team:") {
		return row, nil
	}
	for _, place := range places {
		if !Slot(place.Slot).visibleTo(c.Actor) {
			continue
		}
		sees, err := c.Sees(c.Actor, place.Subject)
		if sees || err != nil {
			return row, err
		}
	}
	return db.Asset{}, action.KindAsset.NotFound(id)
}
