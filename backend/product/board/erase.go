package board

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Erase removes a project that nobody has worked on, so that neither the board nor the statistics know of it.
// It is for undoing an import. The caller holds the project's lock, and has checked the right.
func Erase(c *action.Call, id int64) error {
	entry, err := c.DB.BoardEntry(c, id)
	if err != nil {
		return err
	}
	if err := unfile(c, entry); err != nil {
		return err
	}
	return c.DB.EraseProject(c, id, action.KindProject.Code(id))
}
