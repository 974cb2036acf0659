package asset

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
)

const maxHolders = 5

// DuplicatesInput names files to look for.
type DuplicatesInput struct {
	Assets []string `json:"assets" label:"图片" jsonschema:"Ids of uploaded files, such as A-3."`
}

// Duplicate says that an inspiration or a project already holds a file.
type Duplicate struct {
	Asset string `json:"asset"`
	// Holder is the code of the inspiration or project, and Label its code and name.
	Holder string `json:"holder"`
	Label  string `json:"label"`
	// Similar marks a picture that only looks the same.
	Similar bool `json:"similar,omitempty"`
}

// DuplicateList holds, for each file, its first few holders.
type DuplicateList struct {
	Items []Duplicate `json:"items"`
}

// FindDuplicates looks for the same content, or the same pixels under other metadata, in what the caller may see.
var FindDuplicates = action.Define(action.Spec{
	Name: "find_duplicate_assets", Title: "查重", Who: action.Only(action.Member), Reads: true,
	Description: "List the inspirations and projects that already hold the same pictures.",
}, func(c *action.Call, in DuplicatesInput) (DuplicateList, error) {
	files, err := Find(c, in.Assets)
	if err != nil {
		return DuplicateList{}, err
	}
	list := DuplicateList{Items: []Duplicate{}}
	for _, file := range files {
		_, id := action.ParseCode(file.ID)
		holders, err := holdersOf(c, id)
		if err != nil {
			return DuplicateList{}, err
		}
		list.Items = append(list.Items, holders...)
	}
	c.Say("找到 %d 处重复", len(list.Items))
	return list, nil
})

func holdersOf(c *action.Call, id int64) (holders []Duplicate, err error) {
	codes, err := c.DB.HoldersOfContent(c, id)
	if err != nil {
		return nil, err
	}
	for _, code := range codes {
		holder, err := c.Find(code)
		if action.HasCode(err, action.CodeNotFound) {
			continue
		} else if err != nil {
			return nil, err
		}
		holders = append(holders, Duplicate{Asset: action.KindAsset.Code(id), Holder: code, Label: holder.Label()})
		if len(holders) == maxHolders {
			break
		}
	}
	return holders, nil
}
