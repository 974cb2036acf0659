package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  brief.Write.Definition,
		Topic:   "建模",
		Says:    []string{"把这张图转成建模打样需求", "月兔的材质改成 ABS"},
		Common:  true,
		Intent:  "create_brief",
		Done:    "需求单已更新",
		About:   dialog.OneProject,
		Cue:     pattern(`(?:[转生写建做开下出]成?一?[个份]?)?(?:建模)?(?:打样)?需求单?|建模单|brief|[转进]入?建模|` + briefCues()),
		Manner:  intent.Dictated | intent.Dated | intent.Staffed,
		Loose:   true,
		Implies: []*action.Definition{modeling.Remark.Definition, revision.Record.Definition, factory.PromiseDate.Definition},
		Fill:    fillBrief,
	})
}

func fillBrief(s *dialog.Scene) ([]view.Request, error) {
	fields := briefFieldsIn(s)
	req := s.Request(fields)
	if len(fields) > 0 {
		s.Evident()
	}
	// A confirmed brief gets a new version, which the samples in progress were not made from.
	if s.Project.Brief().Confirmed && (len(fields) == 0 || !s.Words.Has(saysBriefChange)) {
		s.Doubt()
	}
	if s.Project.Stage != flow.Collecting && s.Project.Stage != flow.Concept {
		return one(req)
	}
	// "This picture" is not the chosen one yet, so choosing it comes first.
	theConcept, err := conceptIn(s)
	if !s.Words.Has(saysBrief) {
		return []view.Request{req}, err
	}
	choose := s.RequestFor(concept.Select.Definition, view.Input{"concept": theConcept})
	choose.Then = &req
	if theConcept != "" || len(s.Given.Pictures) != 1 {
		return []view.Request{choose}, err
	}
	upload := s.RequestFor(concept.Add.Definition, nil).Spending(s.Given.Pictures)
	upload.Then = &choose
	return one(upload)
}

var (
	saysBrief       = pattern(`需求|建模|brief`)
	saysBriefChange = pattern(`需求|建模单|brief|[改换][成为用到]`)
)
