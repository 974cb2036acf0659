package verbs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Name:    "revoke_guest_link",
		Title:   "作废链接",
		Action:  link.Revoke.Definition,
		Topic:   "工厂",
		Says:    []string{"作废月兔的工厂链接"},
		About:   dialog.OneProject,
		Cue:     endsLink,
		Private: true,
		Fill: func(s *dialog.Scene) (requests []view.Request, _ error) {
			links, err := linksMeant(s)
			for _, guest := range links {
				requests = append(requests, s.Request(view.Input{"link": guest.ID}))
			}
			if len(requests) == 0 && err == nil {
				err = action.Refused("%s 没有有效的%s链接，或没有发给这一位的。", s.Project.Label(), cmp.Or(purposeIn(s), product.ForSample).Label())
			}
			return requests, err
		},
	})
}

// linksMeant returns the links of the kind that the words name, or only the named guest's.
func linksMeant(s *dialog.Scene) (links []product.GuestLink, _ error) {
	in := product.Input{Project: s.Project.ID}
	purpose := purposeIn(s)
	if purpose == "" && len(s.Project.OpenTasks()) > 0 {
		ofTasks, err := invitation.ListLinks.Read(s, s.Runner, s.Speaker, in)
		named := taskIn(s).ID
		return slices.DeleteFunc(ofTasks.Items, func(l product.GuestLink) bool { return named != "" && l.Task != named }), err
	}
	all, err := invitation.List.Read(s, s.Runner, s.Speaker, in)
	var named []product.GuestLink
	factory := s.Words.First(intent.Factory)
	for _, invited := range all.For(cmp.Or(purpose, product.ForQuote)) {
		if invited.Link == nil {
			continue
		}
		links = append(links, *invited.Link)
		if factory.Means(invited.Guest) || strings.Contains(s.Words.String(), invited.Guest) {
			named = append(named, *invited.Link)
		}
	}
	if len(named) > 0 || factory.Kind != 0 || guestIn(s) != "" {
		return named, err
	}
	return links, err
}
