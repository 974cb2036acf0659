package dialog

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/internal/inbox"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

const correctedTitle = "已改正"

var (
	corrects = intent.MustPattern(`^_(?:[啊哦噢额呃诶哎呀]|等等|等一?下|sorry|不好意思|抱歉|,| )*(?:不对|错了|不是)|
		[说讲搞弄听写打记看发报填选]错|说反了|口误|笔误|手滑|手误|更正|纠正|我是说|说的是|应该是|不是.{1,10}[, ]_是|^_是_(?:{项目}|{工厂})(?:那[个家]|的)*[ 。!]*$|
		^_{项目}(?:那个)?的[ 。!]*$|^_(?:再?往[前后][^ ,;]{0,3}|还是|算了)[ ,]*[改换定]?[成到]?_{日期}吧?[ 。!]*$`)
	// wrongValue matches the value that a correction takes back, and stands alone in its own clause.
	wrongValue = intent.MustPattern(`(?:不是|不要|不选|别动)_([^ ,;是]+)|([^ ,;]+)_(?:照常|不动|不变|别动|不用|继续|恢复|不停)`)
	// repeats matches 狐狸呢 and 狐狸也一样.
	repeats    = intent.MustPattern(`^_(?:那么?|还有)?_(?:{项目}|{工厂})(?:那[个边])?的?_(?:呢|也是|也一样|一样|也要|同样|同上|也这样)[ ,.。!?]*$`)
	valueKinds = [][]intent.Kind{
		{intent.Factory}, {intent.Person}, {intent.Ordinal, intent.Concept}, {intent.Revision}, {intent.Date, intent.Numbered},
		{intent.Number, intent.Money}, {intent.Tracking}, {intent.Phone},
	}
)

// repair redoes the last request with another project or value: 不对，是月兔, 说错了，15.5, or 狐狸呢.
func (t *turn) repair(options ranking) (*view.View, error) {
	last := t.memory.lastReply()
	heard := t.memory.heard()
	if q := last.View.Question; heard.Said == "" && q != nil {
		heard = q.Request
	}
	verb := t.verbOf(heard)
	repeated := t.words.Has(repeats)
	if heard.Said == "" || verb.Action == nil || !repeated && !t.words.Has(corrects) {
		return nil, nil
	}
	top := options[0]
	another := top.writes() && top.verb != verb && top.chance > sureShare && t.words.Has(top.verb.Cue)
	if another && !repeated && top.verb.Action != project.Resume.Definition {
		return t.replaceLast(last, options)
	}
	words, project, err := t.corrected(heard)
	if err != nil {
		return nil, err
	}
	moved := project != heard.Project()
	// A correction that says a whole new request needs no redoing, unless the last one hit the wrong record.
	if !moved && words.String() == heard.Said {
		return t.replaceLast(last, options)
	}
	f, err := t.fill(verb, words, project)
	if err != nil {
		return nil, err
	}
	o := option{verb: verb, mood: intent.Ordered, share: 1, subjects: subjects{source: named}, fillings: []filling{f}}
	// The write that is corrected may itself be what stands in the way: 选第一张，不对，是第四张.
	inItsWay := !moved && last.View.Undo != nil && len(f.requests) > 0 && !sameTarget(heard, f.requests)
	if repeated || !last.View.Wrote || f.refusal != nil && !inItsWay {
		return taken(t.obey(o, ranking{o}))
	}
	if !moved && sameTarget(heard, f.requests) {
		return t.amend(verb, heard, f, words)
	}
	return taken(t.redo(last, f.requests, f.doubtful))
}

// corrected returns the last request's words with the new values in them, and its project.
func (t *turn) corrected(heard view.Request) (intent.Phrase, string, error) {
	words := t.phrase(heard.Said)
	wrong := slices.Concat(t.words.FindAll(wrongValue)...)
	isWrong := func(v intent.Value) bool {
		return slices.ContainsFunc(wrong.All(v.Kind), func(w intent.Value) bool { return w.Typed == v.Typed })
	}
	project := heard.Project()
	right := slices.DeleteFunc(t.words.All(intent.Project), func(v intent.Value) bool {
		return isWrong(v) || v.Text == project && len(v.Figures) == 0
	})
	if len(right) > 0 {
		project = cmp.Or(right[0].Text, project)
		words = words.Replace(words.First(intent.Project), right[0])
	}
	for _, kinds := range valueKinds {
		for _, right := range slices.DeleteFunc(t.words.All(kinds...), isWrong) {
			old := t.replaced(words, right, wrong.First(kinds...), kinds)
			if old.Kind == 0 {
				words = t.phrase(words.String() + " " + right.Typed)
			} else {
				words = words.Replace(old, right)
			}
		}
	}
	if code := words.First(intent.Revision, intent.Concept).Text; code != "" {
		owner, err := t.ProjectOfCode(code)
		return words, cmp.Or(owner, project), err
	}
	return words, project, nil
}

var labels = intent.MustPattern(`单价|模具|模费|开模|打样费|样品?费|起订|数量|尺寸|成本`)

// replaced returns which of the old values a new one stands for: the one that is denied, the one with the same label,
// or else the nearest in size.
func (t *turn) replaced(words intent.Phrase, right, denied intent.Value, kinds []intent.Kind) intent.Value {
	old := words.All(kinds...)
	if i := slices.IndexFunc(old, func(v intent.Value) bool { return denied.Kind != 0 && v.Text == denied.Text }); i >= 0 {
		return old[i]
	}
	if label := t.words.Find(labels).String(); label != "" && kinds[0] == intent.Number {
		if _, after := words.Cut(intent.MustPattern(label)); after.Holds(kinds...) {
			return after.First(kinds...)
		}
	}
	if len(old) == 0 {
		return intent.Value{}
	}
	distance := func(v intent.Value) float64 {
		a, _ := strconv.ParseFloat(v.Text, 64) // What is no number is as near as any other.
		b, _ := strconv.ParseFloat(right.Text, 64)
		return math.Abs(math.Log1p(a) - math.Log1p(b))
	}
	return slices.MinFunc(old, func(a, b intent.Value) int { return cmp.Compare(distance(a), distance(b)) })
}

// sameTarget reports requests that are about the very record that an earlier one was.
func sameTarget(done view.Request, requests []view.Request) bool {
	targets := []string{"concept", "revision", "task", "factory", "inspiration", "user", "name", "figure"}
	if len(requests) != 1 || !slices.Equal(done.List("figures"), requests[0].List("figures")) {
		return false
	}
	return !slices.ContainsFunc(targets, func(field string) bool {
		return done.Text(field) != requests[0].Text(field)
	})
}

// amend puts a value right. Most verbs simply run again, since their new value replaces the old.
func (t *turn) amend(verb *Verb, done view.Request, f filling, words intent.Phrase) (*view.View, error) {
	requests := f.requests
	if verb.Amend != nil {
		s, err := t.newScene(verb, words, done.Project())
		if err != nil {
			return nil, err
		}
		requests = verb.Amend(s, requests[0])
	}
	if len(requests) == 0 {
		return taken(t.redo(t.memory.lastReply(), f.requests, f.doubtful))
	}
	req, err := t.bundle(requests)
	if err != nil {
		return nil, err
	}
	return taken(t.perform(req))
}

// redo takes the last write back and makes others in its place, all or none.
func (t *turn) redo(last inbox.Card, requests []view.Request, doubtful bool) (view.View, error) {
	if last.View.Undo == nil {
		t.in.Remark("上一步（" + last.View.Title + "）不能撤销，它还在。")
		return t.offerChecklist(requests, nil)
	}
	back := last.View.Undo.Steps
	if len(back) == 0 {
		back = []view.Request{*last.View.Undo}
		back[0].Title = ""
	}
	if doubtful {
		return t.offerChecklist(slices.Concat(back, requests), nil)
	}
	req, err := t.bundle(slices.Concat(back, requests))
	if err != nil {
		return view.View{}, err
	}
	req.Title = correctedTitle
	v, err := t.perform(req)
	if v.Wrote {
		t.closes = append(t.closes, last)
	}
	return v, err
}

var correctionLead = intent.MustPattern(`^_(?:[啊哦噢额呃诶哎呀]|,| )*(?:不对|错了|[说讲搞弄]错了?)[ ,;]*(?:我?是要?)?`)

// replaceLast takes 不对，是取消 for another verb on the same subject, and offers it in the place of the last write.
func (t *turn) replaceLast(last inbox.Card, options ranking) (*view.View, error) {
	top := options[0]
	same := top.verb != nil && top.verb.Name == t.memory.heard().Verb
	if !last.View.Wrote || last.View.Undo == nil || same || !t.words.Has(correctionLead) {
		return nil, nil
	}
	if top.writes() && top.verb.Action.Name == last.View.Undo.Action { // 搞错了，恢复 asks for the reversal itself.
		return nil, nil
	}
	if top.writes() && top.share > harmlessShare && top.best().refusal == nil && len(top.rivals()) == 1 {
		return taken(t.redo(last, top.best().requests, true))
	}
	v, err := t.offer(options)
	v.Buttons = slices.Insert(v.Buttons, 0, view.Personal("撤销上一步", *last.View.Undo))
	return &v, err
}
