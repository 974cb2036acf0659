package verbs

import (
	"regexp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  invitation.RequestQuotes.Definition,
		Topic:   "工厂",
		Says:    []string{"月兔找东莞一厂询价"},
		Done:    "询价链接",
		About:   dialog.OneProject,
		Factory: dialog.NewFactory,
		Cue:     pattern(`询[一个下]*价|问[一问个下]*(?:[^ ,;]{1,8}的)?价|报[一个下]+价|rfq`),
		Implies: []*action.Definition{invitation.CreateLink.Definition},
		Private: true,
		Asks:    map[string]string{"factories": "找哪几家工厂询价？"},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if s.Words.Holds(intent.Money) {
				s.Unlikely()
			}
			req := s.Request(view.Input{"factories": factoriesIn(s)})
			if s.Words.Has(givesModel) && !s.Words.Has(keepsModel) {
				req = req.With("with_model", true)
			}
			return one(req)
		},
		Report: func(s *dialog.Scene, v *view.View, _ view.Request, reply action.Reply[any]) error {
			made, err := records.Result[product.GuestLinks](reply)
			if err != nil {
				return err
			}
			return showLinks(s, v, made.Items...)
		},
	})
}

var (
	givesModel = pattern(`[附带连含][上着]?(?:模型|3d)|(?:模型|3d)[也都一起并]*[给发附带]|给[^ ,;]{0,3}(?:模型|3d)`)
	keepsModel = pattern(`[不别没勿][^ ,;]{0,5}(?:模型|3d)|(?:模型|3d)[^ ,;]{0,3}[不别]`)

	askedFactories = regexp.MustCompile(`(?:[找向跟让请]|问[一问下]*|发?给)(.+?)(?:[这那]?[两三四五几\d]家)?(?:都|各|分别|一起|也|再|去)*(?:发|的价|[询问报][一问个下]*价)`)
	listSeparator  = regexp.MustCompile(`[、，,\s]+|还有|以及`)
	anyFactory     = regexp.MustCompile(`^(?:[这那]?[一两三四五几\d]家)?(?:工?厂家?|供应商|他们|大家)?$`)
)

// factoriesIn returns the factories in a list. One that the studio does not know is kept as typed, and only ever offered.
func factoriesIn(s *dialog.Scene) (names []string) {
	words := replaceProjects(s.Words, "")
	var listed string
	if m := askedFactories.FindStringSubmatch(words); m != nil {
		listed = m[1]
	}
	for _, factory := range s.Words.All(intent.Factory) {
		if len(factory.Names) == 1 && !factory.Faint {
			names = append(names, factory.Names[0].Code)
			listed = strings.ReplaceAll(listed, factory.Typed, "、")
		}
	}
	for _, part := range listSeparator.Split(listed, -1) {
		for _, name := range strings.FieldsFunc(part, func(r rune) bool { return strings.ContainsRune("和跟与及给的", r) }) {
			if !anyFactory.MatchString(name) {
				names = append(names, name)
				s.Doubt()
			}
		}
	}
	return view.Union(names)
}
