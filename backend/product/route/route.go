// Package route says what each kind of product goes through. It does no I/O.
package route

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

// Route is what a kind of product goes through. The zero Route is that of a project with no kind.
type Route struct {
	Kind Kind `json:"kind" label:"品类" jsonschema:"figure, plush or flat."`
	// SignOffs must be given or waived before final approval. The licensor's counts only when the brief names one.
	SignOffs []SignOff `json:"sign_offs,omitempty" label:"签核" jsonschema:"Those of mould, licensor and safety that final approval needs."`
}

// Default returns a kind's route as it is until the admin edits it.
func Default(kind Kind) Route {
	switch kind {
	case Figure:
		return Route{Kind: kind, SignOffs: []SignOff{Mould, Licensor, Safety}}
	case Plush:
		return Route{Kind: kind, SignOffs: []SignOff{Licensor, Safety}}
	case Flat:
		return Route{Kind: kind, SignOffs: []SignOff{Licensor}}
	}
	return Route{}
}
