package dialog

import "github.com/lingxi-zaowu/lingxi/bot/internal/intent"

var projectWithDate = intent.MustPattern(`{项目}[^,;。]*?{日期}`)

// datedApart returns the words once for each project that they give a date of its own: 月兔改到周五，醒狮下周一.
func datedApart(words intent.Phrase) (each []intent.Phrase) {
	pairs := words.FindAll(projectWithDate)
	if len(pairs) < 2 || len(words.All(intent.Project)) != len(pairs) || len(words.All(intent.Date)) != len(pairs) {
		return nil
	}
	first := words.Find(firstDated)
	for _, pair := range pairs {
		own := first.Replace(first.First(intent.Project), pair.First(intent.Project))
		each = append(each, own.Replace(first.First(intent.Date), pair.First(intent.Date)))
	}
	return each
}

var firstDated = intent.MustPattern(`^.*?{项目}.*?{日期}(?:[交给出]样?|上市)?`)

// fillApart fills a verb in on each project with that project's own words.
func (t *turn) fillApart(o option, each []intent.Phrase) (option, error) {
	var fillings []filling
	for _, words := range each {
		f, err := t.fill(o.verb, words, words.First(intent.Project).Text)
		if err != nil {
			return o, err
		}
		fillings = append(fillings, f)
	}
	o.fillings = []filling{joined(fillings)}
	return o, nil
}
