package asset

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Input names a file.
type Input struct {
	Asset string `json:"asset" label:"文件" jsonschema:"The file's id, such as A-12."`
}

// Get describes a file.
var Get = action.Define(action.Spec{
	Name: "get_asset", Title: "查看文件", Who: action.Only(action.Member), Reads: true,
	Description: "Show a file with its previews; a 3D file, once it has been read, also with its size, triangles and volume.",
}, func(c *action.Call, in Input) (Asset, error) {
	row, err := visible(c, in.Asset)
	if err != nil {
		return Asset{}, err
	}
	c.Say("%s", row.Name)
	return newAsset(c, row), nil
})
