package product

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// BriefSpec is what a modeling brief says. Only the size and the material are needed to confirm it.
type BriefSpec struct {
	Size         string `json:"size,omitempty" label:"尺寸" jsonschema:"Height in mm, and whether that includes the base."`
	Material     string `json:"material,omitempty" label:"材质与工艺" jsonschema:"Material and process, such as PVC injection."`
	MustKeep     string `json:"must_keep,omitempty" label:"不可改动点" jsonschema:"What must not change from the concept."`
	Modeler      string `json:"modeler,omitempty" label:"建模师" jsonschema:"Who models it. A member of that name is told."`
	Due          string `json:"due,omitempty" label:"建模交期" jsonschema:"When the model is due, as YYYY-MM-DD."`
	Shape        string `json:"shape,omitempty" label:"造型与姿态" jsonschema:"Views, proportions, pose, and whether it stands unaided."`
	Parts        string `json:"parts,omitempty" label:"拆件与配件" jsonschema:"Parts, joints, magnets and accessories."`
	Tolerances   string `json:"tolerances,omitempty" label:"壁厚、缩水与公差" jsonschema:"Wall thickness, shrinkage and tolerance."`
	Stamp        string `json:"stamp,omitempty" label:"底标" jsonschema:"The copyright stamp and its place."`
	Filling      string `json:"filling,omitempty" label:"填充" jsonschema:"A plush's stuffing and its weight."`
	Embroidery   string `json:"embroidery,omitempty" label:"绣花" jsonschema:"What is embroidered, by part."`
	DieLine      string `json:"die_line,omitempty" label:"刀模与出血" jsonschema:"A flat good's outline and bleed."`
	Backing      string `json:"backing,omitempty" label:"背面配件" jsonschema:"Its magnet, pin or glue."`
	Colors       string `json:"colors,omitempty" label:"颜色" jsonschema:"Pantone codes, by part."`
	Finish       string `json:"finish,omitempty" label:"表面处理" jsonschema:"Matte, gloss, clear, plated, flocked or printed, by part."`
	Variants     string `json:"variants,omitempty" label:"款式" jsonschema:"The figures of the series, with any secret one."`
	Quantity     string `json:"quantity,omitempty" label:"数量" jsonschema:"How many will be made: a number with its unit, such as 3000 件 or 500 套."`
	TargetCost   string `json:"target_cost,omitempty" label:"目标成本" jsonschema:"The unit cost to aim for. Only for the owner and those who see prices."`
	Packaging    string `json:"packaging,omitempty" label:"包装" jsonschema:"The box and its size."`
	AgeGrade     string `json:"age_grade,omitempty" label:"适用年龄" jsonschema:"The age grade."`
	Licence      string `json:"licence,omitempty" label:"版权与监修" jsonschema:"Who owns the IP, and whether a licensor must review."`
	Licensor     string `json:"licensor,omitempty" label:"监修方" jsonschema:"Who must review it as the licensor. Naming one calls for their sign-off."`
	Deliverables string `json:"deliverables,omitempty" label:"交付物" jsonschema:"The files and renders expected."`
	Notes        string `json:"notes,omitempty" label:"其他说明" jsonschema:"Anything else that the factory should know."`

	InternalNotes string `json:"internal_notes,omitempty" label:"内部备注" jsonschema:"For colleagues. No factory sees it."`
}

// ForFactory is the part that a factory reads. A field that is not listed here stays in the studio.
func (s BriefSpec) ForFactory() BriefSpec {
	return BriefSpec{
		Size: s.Size, Material: s.Material, MustKeep: s.MustKeep, Shape: s.Shape, Parts: s.Parts,
		Tolerances: s.Tolerances, Stamp: s.Stamp, Colors: s.Colors, Finish: s.Finish, Variants: s.Variants,
		Quantity: s.Quantity, Packaging: s.Packaging, AgeGrade: s.AgeGrade, Licence: s.Licence, Notes: s.Notes,
		Filling: s.Filling, Embroidery: s.Embroidery, DieLine: s.DieLine, Backing: s.Backing,
	}
}

// ForModeler is what a factory reads, with who models it, by when and in what form.
func (s BriefSpec) ForModeler() BriefSpec {
	shown := s.ForFactory()
	shown.Modeler = s.Modeler
	shown.Due = s.Due
	shown.Deliverables = s.Deliverables
	return shown
}

// Lines lists every field in order, the empty ones too.
func (s BriefSpec) Lines() []Line { return LinesOf(s) }

// LinesOn lists the fields that a route asks for, and any other that says something.
func (s BriefSpec) LinesOn(r route.Route) []Line {
	return seq.Where(s.Lines(), func(line Line) bool { return r.Asks(line.Name) || line.Value != "" })
}

// Written lists the fields that say something.
func (s BriefSpec) Written() []Line {
	return seq.Where(s.Lines(), func(line Line) bool { return line.Value != "" })
}

// ChangesFrom returns the labels of the fields that differ from an earlier version's.
func (s BriefSpec) ChangesFrom(earlier BriefSpec) []string {
	return seq.Map(Differences(earlier.Lines(), s.Lines()), func(d Difference) string { return d.Label })
}

// Missing lists the empty fields that a confirmation needs.
func (s BriefSpec) Missing() []Line { return s.blank("size", "material") }

// Advisable lists the empty fields that its maker will ask about, though the brief can be confirmed without them.
func (s BriefSpec) Advisable(r route.Route) []Line {
	return seq.Where(s.blank("must_keep", "modeler", "due"), func(line Line) bool { return r.Asks(line.Name) })
}

func (s BriefSpec) blank(names ...string) []Line {
	return seq.Where(s.Lines(), func(line Line) bool { return line.Value == "" && slices.Contains(names, line.Name) })
}

// MissingLabels names all that a confirmation needs, so that nobody is refused twice.
func (s BriefSpec) MissingLabels() string {
	return strings.Join(seq.Map(s.Missing(), func(line Line) string { return line.Label }), "、")
}
