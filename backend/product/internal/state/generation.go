package state

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// Generation shows a generation task.
func (v View) Generation(row db.Generation) product.Generation {
	return product.Generation{
		ID: action.KindGeneration.Code(row.ID), Prompt: row.Prompt, Parent: action.KindConcept.Code(int64(row.ParentID)),
		Variation: row.Variation, References: v.Files(asset.Generations.Of(row.ID)), Count: int(row.Wanted),
		Made:  int(row.Made),
		Model: row.Model, Status: product.GenerationStatus(row.Status), Failure: row.Failure,
		RequestedBy: v.NameOf(row.RequestedBy),
		CreatedAt:   v.Call.Local(row.CreatedAt),
	}
}

// GenerationRow returns a generation task by its id, or the zero row.
func (p *Project) GenerationRow(id int64) db.Generation {
	row, _ := seq.Last(p.Generations, func(g db.Generation) bool { return g.ID == id })
	return row
}

// FindPictures returns the files with the given codes, and refuses any that is no picture.
func FindPictures(c *action.Call, codes []string) ([]asset.Asset, error) {
	files, err := asset.Find(c, codes)
	if other, found := seq.Last(files, func(a asset.Asset) bool { return !a.IsPicture() }); found {
		return nil, action.Invalid("「%s」不是图片，请换成图片；其他文件可以作为参考资料添加。", other.Name).In("assets")
	}
	return files, err
}
