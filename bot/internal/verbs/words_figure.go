package verbs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

var (
	theSecretOne = pattern(`隐藏`)
	otherFigures = pattern(`其[他它余]|剩[下余]|别的|另外|余下`)
	exceptFigure = pattern(`除了?_{项目}`)
	wholeSeries  = pattern(`都|全|整|所有|[这本]一?[轮批版]|{数}_款|其[他它余]|剩[下余]|别的`)
)

// figuresIn returns the figures of the scene's project that the words name: by name, as 第三款, or as 隐藏款.
func figuresIn(s *dialog.Scene, words intent.Phrase) (names []string) {
	secret := slices.DeleteFunc(slices.Clone(s.Project.Figures), func(f product.Figure) bool { return !f.Secret })
	for i, f := range s.Project.Figures {
		byPlace := slices.ContainsFunc(words.All(intent.Ordinal), func(v intent.Value) bool {
			return v.Number == i+1 && strings.HasSuffix(v.Typed, "款")
		})
		bySecrecy := f.Secret && len(secret) == 1 && words.Has(theSecretOne)
		if byPlace || bySecrecy || slices.Contains(words.Figures(), f.Name) {
			names = append(names, f.Name)
		}
	}
	return names
}

// figureIn returns the one figure that the words name, or "". Several leave the request in doubt.
func figureIn(s *dialog.Scene) string {
	names := figuresIn(s, s.Words)
	if len(names) > 1 {
		s.Doubt()
	}
	return cmp.Or(names...)
}

// forEachFigure returns a request for each figure that the words name, or else one for the whole project.
func forEachFigure(s *dialog.Scene, whole view.Request) (requests []view.Request) {
	for _, name := range figuresIn(s, s.Words) {
		requests = append(requests, whole.With("figure", name))
	}
	if len(requests) == 0 {
		return []view.Request{whole}
	}
	return requests
}

// expectWholeSeries doubts a verdict on all of a series that does not say so: it may name one figure in a way that was not understood.
func expectWholeSeries(s *dialog.Scene) {
	if len(s.Project.Figures.Pending()) > 1 && !s.Words.Has(wholeSeries) {
		s.Doubt()
	}
}

const (
	remakeWords = `重新?[打做来出]|再[打做]|[打退驳]回|不通?过|没过|过不了|不行|不合格|不能过|不ok|返工`
	passWords   = `通过|过了?|ok|可以|没问题|合格|pass`
)

var (
	remakes = pattern(remakeWords)
	passes  = pattern(passWords)
	// nextVerdict matches where a second verdict starts with no punctuation before it.
	nextVerdict = pattern(`^.*?(?:{项目}|款|的).*?(?:` + remakeWords + `|` + passWords + `)_((?:{项目}|其[他它余]|剩|别的|隐藏).*)$`)
)

// verdicts says which figures the words pass, and which they send back.
type verdicts struct{ passing, remaking []string }

func (v verdicts) mixed() bool { return len(v.passing) > 0 && len(v.remaking) > 0 }

// verdictsIn reads 鼓手和采青重打，其他五款过. A figure waits for the next verdict that is spoken.
func verdictsIn(s *dialog.Scene) (v verdicts) {
	var waiting, excepted []string
	var restGoes *[]string
	meansRest := false
	for _, clause := range verdictClauses(s.Words) {
		if clause.Has(exceptFigure) || len(excepted) > 0 && len(waiting) == 0 && restGoes == nil {
			excepted = append(excepted, figuresIn(s, clause)...)
			meansRest = true
		} else {
			waiting = append(waiting, figuresIn(s, clause)...)
		}
		meansRest = meansRest || clause.Has(otherFigures)
		into := &v.passing
		if clause.Has(remakes) {
			into = &v.remaking
		} else if !clause.Has(passes) || clause.Has(fault) {
			continue
		}
		*into = view.Union(*into, waiting)
		if meansRest {
			restGoes = into
		}
		waiting = nil
		meansRest = false
	}
	judged := slices.Concat(v.passing, v.remaking, excepted, waiting)
	for _, f := range s.Project.Figures.Pending() {
		if restGoes != nil && !slices.Contains(judged, f.Name) {
			*restGoes = append(*restGoes, f.Name)
		}
	}
	return v
}

func verdictClauses(words intent.Phrase) (clauses []intent.Phrase) {
	for _, clause := range words.Clauses() {
		for len(clause) > 0 {
			next := clause.Find(nextVerdict)
			clauses = append(clauses, clause[:len(clause)-len(next)])
			clause = next
		}
	}
	return clauses
}

var figureLead = pattern(`^(?:_(?:{项目}|隐藏款|[和跟与及、,的都]|[这那][一两]?[款个]))+`)

// complaintsByFigure returns a request for each complaint about each figure: 鼓手耳朵太长，采青掉漆.
// framing matches the words that only say that it is a complaint.
func complaintsByFigure(s *dialog.Scene, whole view.Request, framing intent.Pattern) (requests []view.Request, err error) {
	if len(figuresIn(s, s.Words)) == 0 {
		return eachComplaint(s, whole)
	}
	var runs []intent.Phrase
	for _, clause := range s.Words.Clauses() {
		last := len(runs) - 1
		if last < 0 || len(figuresIn(s, clause)) > 0 && len(figuresIn(s, runs[last])) > 0 && runs[last].Has(fault) {
			runs = append(runs, clause)
		} else {
			runs[last] = slices.Concat(runs[last], clause)
		}
	}
	for _, run := range runs {
		text := run[len(run.Find(figureLead)):].Rest(framing)
		for _, name := range figuresIn(s, run) {
			for _, complaint := range complaintsIn(s, text) {
				requests = append(requests, whole.With("text", complaint).With("figure", name))
			}
		}
	}
	if len(requests) == 0 {
		return forEachFigure(s, whole), nil
	}
	return requests, nil
}
