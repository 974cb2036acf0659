package verbs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  project.Create.Definition,
		Topic:   "项目",
		Says:    []string{"用这个灵感立项，叫醒狮盲盒", "建个保密项目，叫月兔"},
		Common:  true,
		Intent:  "create_project",
		Done:    "已立项",
		Cue:     pattern(startsProject),
		Manner:  intent.Dated,
		Implies: []*action.Definition{project.Update.Definition, inspiration.Review.Definition},
		Fill:    fillProject,
		Report:  reportKind,
		Prepare: needAny("title", "inspirations"),
		Amend: func(s *dialog.Scene, done view.Request) []view.Request {
			fields := view.Input{"project": s.Last.Made, "launch": done.Text("launch")}
			return []view.Request{view.NewRequest(project.Update.Name, fields)}
		},
	})
}

const startsProject = `[立力利]一?[个下]?[项相]目?|(?:新建|创建|新开|建立|新增|启动|发起|[建开起搞弄做加来转升整])(?:一?个|成|为|级成?)*
	(?:新的?)?(?:保密|私密|机密|私有|公开)?的?(?:毛绒|手办|平面(?:周边)?)?(?:新?项目|新品|新产品|project)|
	新项目|新品_:|新?[建立]一?个|开个新|new project|kick ?off|turn this idea into a project`

var (
	// aroundTitle matches what a message that starts a project says beside its title.
	aroundTitle = pattern(startsProject + `|^_(?:帮我|麻烦|请|给|把|用|拿|就|我想|我要|我们|咱们?|准备|可以|正式)+|(?:[这那][个条]|的)?(?:灵感|点子|方向|想法)|
		[这那][个条]|项目|{灵感}|可以|正式|就做了|[吧了啦呗]+[ ,。!]*$|:`)
	fromIdea = pattern(`灵感|点子|[这那][个条]|转|升级`)
)

// maxTitle is the longest run of words that is taken for a title unasked.
const maxTitle = 14

func fillProject(s *dialog.Scene) ([]view.Request, error) {
	title, rest := titleIn(s.Words, aroundTitle)
	req := s.Request(view.Input{"title": title, "launch": launchIn(s.Words), "kind": string(kindIn(s.Words.String()))})
	if s.Words.Has(isPrivate) && !s.Words.Has(isPublic) {
		req = req.With("private", true)
	}
	if sources := sourcesOf(s, title); len(sources) > 0 {
		s.Evident()
		req = req.With("inspirations", sources)
		if nameIn(s.Words, called) == "" {
			req = req.With("title", nil)
		}
	} else if title != "" {
		req = req.With("description", rest)
	}
	if len([]rune(req.Text("title"))) > maxTitle || s.Words.Holds(intent.Project) && nameIn(s.Words, called) == "" {
		s.Doubt()
	}
	if len(s.Given.Assets())+len(s.Given.Links) > 0 {
		req.Then = new(dialog.Attach(s.Given, ""))
		req.Spends = true
	}
	return one(req)
}

// sourcesOf returns the inspirations that a project starts from. A title that only shares a word with one is new.
func sourcesOf(s *dialog.Scene, title string) (codes []string) {
	if s.Words.Holds(intent.Inspiration) {
		return inspirationsIn(s, s.Words)
	}
	subject, _ := s.Words.Cut(called)
	for _, mention := range subject.Mentions(s.Names.Inspirations) {
		if !mention.Faint && (subject.Has(fromIdea) || mention.Typed == title) {
			codes = append(codes, mention.Names[0].Code)
		}
	}
	if len(codes) == 0 && (title == "" || s.Words.Has(saysInspiration) || s.Quoted != "") {
		codes = append(codes, inspirationInHand(s))
	}
	return view.Union(codes)
}

var aboutNewProject = pattern(`保密|私密|机密|公开|别让|不要让|可见|上市|发售|首发|上线|负责|品类`)

// titleIn returns a new project's title, and what else is said of it. around matches the words that are neither.
func titleIn(words intent.Phrase, around intent.Pattern) (title, rest string) {
	title = cmp.Or(nameIn(words, called), words.First(intent.Quotation).Text)
	var others []string
	for _, clause := range words.Clauses() {
		if clause.Has(called) || clause.Has(aboutNewProject) && !clause.Has(around) {
			continue
		}
		for _, piece := range clause.Split(around) {
			if (!piece.Bare() || piece.Holds(intent.Project)) && !piece.Has(aboutNewProject) && len([]rune(piece.Trim().String())) > 1 {
				others = append(others, piece.Trim().String())
			}
		}
	}
	if title != "" || len(others) == 0 {
		return title, strings.Join(others, "，")
	}
	// What follows the request is more likely its title than what leads up to it.
	_, after := words.Cut(around)
	i := max(0, slices.IndexFunc(others, func(text string) bool { return strings.Contains(after.String(), text) }))
	title = others[i]
	return title, strings.Join(slices.Delete(others, i, i+1), "，")
}
