package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/product/signoff"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Name:     "invite_licensor",
		Title:    "给监修方发链接",
		Action:   invitation.CreateLink.Definition,
		Topic:    "签核",
		Says:     []string{"给省博发月兔的监修链接"},
		Done:     "监修链接",
		About:    dialog.OneProject,
		Factory:  dialog.NewFactory,
		Cue:      pattern(linkWords),
		Implies:  []*action.Definition{signoff.Request.Definition},
		Attaches: true,
		Private:  true,
		Asks:     map[string]string{"name": "监修方叫什么？"},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if !s.Words.Has(forLicensor) {
				s.Unlikely()
			}
			req := invite(s, product.ForReview)
			if !req.Has("name") {
				req = req.With("name", s.Project.Brief().Licensor)
			}
			return one(req.Spending(s.Fresh.Assets())) // Pictures that were sent earlier were not meant for an outsider.
		},
		Report: reportLink,
	})
}

var forLicensor = pattern(`监修|版权方|授权方|ip方|licensor`)
