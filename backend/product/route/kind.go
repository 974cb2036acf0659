package route

import "strings"

// Kind is what sort of product a project makes. A project need not have one.
type Kind string

// The kinds.
const (
	Figure Kind = "figure"
	Plush  Kind = "plush"
	Flat   Kind = "flat"
)

// Kinds lists every kind.
func Kinds() []Kind { return []Kind{Figure, Plush, Flat} }

// Label is the kind's Chinese name, or "" if it is no kind.
func (k Kind) Label() string {
	return map[Kind]string{Figure: "手办", Plush: "毛绒", Flat: "平面周边"}[k]
}

// Named returns the kind with that name or label, or "".
func Named(name string) Kind {
	for _, kind := range Kinds() {
		if name == kind.Label() || strings.EqualFold(name, string(kind)) {
			return kind
		}
	}
	return ""
}

// Modeled reports whether a 3D model may come between the concept and the sample. Other kinds are made from their artwork.
func (k Kind) Modeled() bool { return k != Plush && k != Flat }

var artworkWords = strings.NewReplacer(
	"建模需求", "需求", "建模师", "设计师", "建模", "定稿", "模型文件和渲染图", "稿件", "模型文件", "稿件", "渲染图", "效果图", "模型", "稿件",
)

// Reword fits one of the program's own phrases to the kind, so that nobody who makes a magnet reads of modeling.
// Never give it what a person wrote.
func (k Kind) Reword(phrase string) string {
	if k.Modeled() {
		return phrase
	}
	return artworkWords.Replace(phrase)
}

// BriefName is what the kind calls its brief.
func (k Kind) BriefName() string { return k.Reword("建模需求单") }
