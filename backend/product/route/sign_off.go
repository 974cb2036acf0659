package route

// SignOff names a decision that is taken before final approval.
type SignOff string

// The sign-offs.
const (
	Mould    SignOff = "mould"
	Licensor SignOff = "licensor"
	Safety   SignOff = "safety"
)

// SignOffs lists every sign-off, in the order that a product meets them.
func SignOffs() []SignOff { return []SignOff{Mould, Licensor, Safety} }

// Label is the sign-off's Chinese name, or "" if it is none.
func (s SignOff) Label() string {
	return map[SignOff]string{Mould: "开模", Licensor: "监修", Safety: "安规"}[s]
}

// Title names the sign-off in a sentence.
func (s SignOff) Title() string { return s.Label() + "签核" }
