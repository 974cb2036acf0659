// Package route says what each kind of product goes through. It does no I/O.
package route

import "slices"

// Route is what a kind of product goes through.
type Route struct {
	Kind Kind `json:"kind"`
	// Fields are those of [OptionalFields] that its brief asks for, and Deliverables is what a new brief starts with.
	Fields       []string `json:"fields"`
	Deliverables string   `json:"deliverables"`
	// SampleTypes follow one another. The last is the default, and can be submitted for approval.
	SampleTypes []SampleType `json:"sample_types"`
	// Alongside names the samples that are ordered on their own, such as the box. They lead to no other, and hold none up.
	Alongside []string `json:"alongside"`
	// SignOffs must be given or waived before final approval. The licensor's counts only when the brief names one.
	SignOffs []SignOff `json:"sign_offs"`
}

// SampleType is a kind of sample.
type SampleType struct {
	Name       string `json:"name" label:"样品类型" max:"30" jsonschema:"What the studio calls it."`
	Approvable bool   `json:"sign_off,omitempty" jsonschema:"Whether a passed round of this type can be submitted for approval."`
}

// Default returns a kind's route as it is until the admin edits it. With no kind, it needs no sign-off.
func Default(kind Kind) Route {
	sculpted := Route{
		Kind: kind, Fields: []string{"shape", "parts", "tolerances", "stamp", "finish"}, Deliverables: "STL 或 OBJ、源文件、三视图渲染",
	}
	switch kind {
	case Figure:
		sculpted.SampleTypes = ending("白模", "彩样", "试模样")
		sculpted.Alongside = []string{"色板", "包装样"}
		sculpted.SignOffs = []SignOff{Mould, Licensor, Safety}
	case Plush:
		return Route{
			Kind: kind, Fields: []string{"shape", "filling", "embroidery"}, Deliverables: "三视图、面料色卡、绣花稿",
			SampleTypes: ending("初样"), Alongside: []string{"色板", "包装样"}, SignOffs: []SignOff{Licensor, Safety},
		}
	case Flat:
		return Route{
			Kind: kind, Fields: []string{"die_line", "backing", "finish"}, Deliverables: "印刷源文件、刀模图",
			SampleTypes: ending(), Alongside: []string{"色板", "包装样"}, SignOffs: []SignOff{Licensor},
		}
	default:
		sculpted.SampleTypes = ending("白模", "色板", "包装样")
	}
	return sculpted
}

// ending returns the early types, and then the two that every default route ends with.
func ending(early ...string) (types []SampleType) {
	for _, name := range early {
		types = append(types, SampleType{Name: name})
	}
	return append(types, SampleType{Name: "产前样", Approvable: true}, SampleType{Name: "样品", Approvable: true})
}

// OptionalFields names the fields of a brief that a route may take or leave.
func OptionalFields() []string {
	return []string{"shape", "parts", "tolerances", "stamp", "filling", "embroidery", "die_line", "backing", "finish"}
}

// Asks reports whether the route's brief asks for the named field.
func (r Route) Asks(field string) bool {
	switch field {
	case "modeler", "due":
		return r.Kind.Modeled()
	case "licensor":
		return slices.Contains(r.SignOffs, Licensor)
	}
	return slices.Contains(r.Fields, field) || !slices.Contains(OptionalFields(), field)
}

// Orderable lists every type that can be ordered: those that follow one another, then those made alongside.
func (r Route) Orderable() []SampleType {
	types := slices.Clone(r.SampleTypes)
	for _, name := range r.Alongside {
		types = append(types, SampleType{Name: name})
	}
	return types
}

// Usual is the type that is ordered when none is named.
func (r Route) Usual() SampleType { return r.SampleTypes[len(r.SampleTypes)-1] }

// After returns the type that follows the named one, or the usual one when the route does not hold that.
func (r Route) After(name string) SampleType {
	i := slices.IndexFunc(r.SampleTypes, func(t SampleType) bool { return t.Name == name })
	if i < 0 || i == len(r.SampleTypes)-1 {
		return r.Usual()
	}
	return r.SampleTypes[i+1]
}
