package web

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/draft"
)

// waitingDraft returns the visitor's latest draft of those kinds about the page's project, or nil if it has been used up.
// One that came out empty still waits, so that its words can be tried again.
func (v *visit) waitingDraft(kinds ...string) (*draft.Draft, error) {
	drafts, err := read(v, draft.List, draft.ListInput{Of: v.link.Subject})
	i := slices.IndexFunc(drafts.Items, func(d draft.Draft) bool { return d.Author == v.actor.String() && slices.Contains(kinds, d.Kind) })
	if i < 0 || len(drafts.Items[i].Accept) == 0 && len(drafts.Items[i].Items) > 0 {
		return nil, err
	}
	return &drafts.Items[i], err
}
