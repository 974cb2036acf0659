package verbs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

var (
	called  = pattern(`(?:叫做?|名为|命名为?|取名|起名|名字|名称|项目名|标题)_(?:就|先|暂时?|暂定)?(?:[叫是为:]|定为)?_([^ ,;。]+?)_(?:的(?:新?项目|产品)|[吧呗啦]|好了|[ ,;。!]|$)`)
	renamed = pattern(`(?:(?:改|换|更)个?名字?|重命名|rename|(?:名字|名称|标题|项目名)[^ ,;]{0,3}[改换变]更?|[改换](?:[叫喊]|成|为)|以后叫|就叫|
		(?:名字?|标题)[打写说]错了?[ ,]*(?:应该)?是?)
		(?:一下)?[啦吧]?[ ,]*(?:[叫喊成为做到:]|to)*_([^ ,;。]+?)_(?:[吧呗啦]|好了|[ ,;。!]|$)`)
	isPrivate = pattern(`保密|私密|私有|机密|隐藏|秘密|private|不公开|不对外|(?:别|不要?|不能)[让给][^ ,;]{0,5}(?:看|知道)|仅[^ ,;]{0,5}可见|只有[^ ,;]{0,6}[能可][看见]`)
	isPublic  = pattern(`(?:不用?|不再|不需要|取消|解除|无需)(?:保密|私密)|解密|(?:^|[^不])公开|(?:大家|全员|所有人)都?(?:能|可以?)[看见]`)
	launches  = pattern(`({日期})[^ ,;]{0,4}(?:上市|发售|首发|上线|开售|上架|开卖|发布)|(?:上市|发售|首发|上线|开售|上架|档期|launch)[^;。]*({日期})`)
)

// nameIn returns the name that a pattern captures, without its quotation marks. Of several, the last stands.
func nameIn(words intent.Phrase, form intent.Pattern) string {
	for _, name := range view.Tail(words.FindAll(form), 1) {
		return cmp.Or(name.First(intent.Quotation).Text, name.String())
	}
	return ""
}

func launchIn(words intent.Phrase) string {
	return words.Find(launches).First(intent.Date, intent.Numbered).Text
}

// peopleIn returns the colleagues that the words name, in order. 我 is none of them.
func peopleIn(s *dialog.Scene, words intent.Phrase) (people []string) {
	for _, person := range words.All(intent.Person) {
		people = append(people, person.Text)
	}
	if len(people) > 0 {
		return view.Union(people)
	}
	// A name that is also a word, such as 设计师, has not been masked.
	typed := words.String()
	roster := slices.DeleteFunc(slices.Clone(s.Names.People), func(user team.User) bool { return !strings.Contains(typed, user.Name) })
	slices.SortFunc(roster, func(a, b team.User) int { return strings.Index(typed, a.Name) - strings.Index(typed, b.Name) })
	for _, user := range roster {
		people = append(people, s.Names.PersonCode(user))
	}
	return people
}

// factoryIn returns the factory that the words name: its full name if the studio knows it, and else the name as typed.
func factoryIn(s *dialog.Scene) string {
	factories := s.Words.All(intent.Factory)
	if len(factories) == 0 {
		return ""
	}
	first := factories[0]
	if slices.ContainsFunc(factories, func(other intent.Value) bool { return other.Text != first.Text }) {
		s.Doubt()
	}
	switch {
	case len(first.Names) == 0, first.Faint && len([]rune(first.Typed)) > 2:
		return first.Typed
	case first.Faint, len(first.Names) > 1:
		s.Doubt()
	}
	return first.Names[0].Code
}

// knownFactoryIn returns the first factory that the words name and the studio knows, or "".
func knownFactoryIn(s *dialog.Scene) string {
	first := s.Words.First(intent.Factory)
	if len(first.Names) == 0 {
		return ""
	}
	if first.Faint || len(first.Names) > 1 {
		s.Doubt()
	}
	return first.Names[0].Code
}

// onFactory returns a request on the factory that the words name.
func onFactory(s *dialog.Scene, fields view.Input) ([]view.Request, error) {
	name := knownFactoryIn(s)
	if name == "" {
		s.Unlikely()
	}
	return one(s.Request(fields).With("factory", name))
}

// replaceProjects returns the words as typed, with something else in the place of each project's name.
func replaceProjects(words intent.Phrase, with string) string {
	typed := words.String()
	for _, project := range words.All(intent.Project) {
		typed = strings.ReplaceAll(typed, project.Typed, with)
	}
	return typed
}
