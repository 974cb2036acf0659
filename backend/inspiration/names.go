package inspiration

import "github.com/lingxi-zaowu/lingxi/backend/action"

// LoadNames returns the code and the title of each of the latest inspirations.
func LoadNames(c *action.Call) ([]action.Choice, error) {
	rows, err := c.DB.InspirationNames(c)
	names := make([]action.Choice, len(rows))
	for i, row := range rows {
		names[i] = action.Choice{Value: action.KindInspiration.Code(row.ID), Label: row.Title}
	}
	return names, err
}
