package product

// Note is what someone wrote on a project's timeline. No guest sees it.
type Note struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}
