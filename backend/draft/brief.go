package draft

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/draft/internal/prose"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// briefReply is the fields of a brief that are drafted, and that a factory may read. The target cost is not one.
type briefReply struct {
	Size       string `json:"size,omitempty" jsonschema:"尺寸"`
	Material   string `json:"material,omitempty" jsonschema:"材质与工艺"`
	MustKeep   string `json:"must_keep,omitempty" jsonschema:"不可改动点"`
	Due        string `json:"due,omitempty" jsonschema:"建模交期，YYYY-MM-DD；材料里没有完整的年月日就留空"`
	Shape      string `json:"shape,omitempty" jsonschema:"造型与姿态"`
	Parts      string `json:"parts,omitempty" jsonschema:"拆件与配件"`
	Tolerances string `json:"tolerances,omitempty" jsonschema:"壁厚、缩水与公差"`
	Stamp      string `json:"stamp,omitempty" jsonschema:"底标"`
	Filling    string `json:"filling,omitempty" jsonschema:"毛绒的填充"`
	Embroidery string `json:"embroidery,omitempty" jsonschema:"毛绒的绣花"`
	DieLine    string `json:"die_line,omitempty" jsonschema:"平面周边的刀模与出血"`
	Backing    string `json:"backing,omitempty" jsonschema:"平面周边的背面配件"`
	Colors     string `json:"colors,omitempty" jsonschema:"颜色"`
	Finish     string `json:"finish,omitempty" jsonschema:"表面处理"`
	Variants   string `json:"variants,omitempty" jsonschema:"款式"`
	Quantity   string `json:"quantity,omitempty" jsonschema:"数量"`
	Packaging  string `json:"packaging,omitempty" jsonschema:"包装"`
	Notes      string `json:"notes,omitempty" jsonschema:"其他说明"`
}

// forKind keeps a date among the notes where there is no model for it to be due for.
func (r briefReply) forKind(kind route.Kind) briefReply {
	if !kind.Modeled() && r.Due != "" {
		r.Notes = join("；", r.Notes, "交期 "+r.Due)
		r.Due = ""
	}
	return r
}

// Brief drafts the modeling brief. Accepting it writes the fields that it filled, and leaves the others.
var Brief = action.DefineOn(action.Spec{
	Name: flow.DraftModelingBrief, Title: "起草建模需求", Who: brief.Write.Who, Irreversible: true,
	Description: "Draft the modeling brief from a person's words, with any size and material in the records. Unknowns stay blank.",
}, findProject, draftBrief)

func draftBrief(c *action.Call, project action.Subject, in ProjectInput) (Draft, error) {
	status, err := statusOf(c, project)
	if err != nil {
		return Draft{}, err
	}
	source := briefSourceOf(status)
	return job[briefReply]{
		title: status.Kind.Reword("建模需求草稿"), subject: project, words: in.Words, secrets: source.factories,
		records: source.records(status.Title), template: source.template,
		check: func(r briefReply, _ material) error {
			if _, ok := chinese.ParseDate(r.Due); r.Due != "" && !ok {
				return errors.New("due is not a whole date: leave it out, and say it in notes")
			}
			return nil
		},
		items: func(r briefReply) []Item {
			r = r.forKind(status.Kind)
			item := Item{Action: brief.Write.Name, Input: input(r)}
			item.Input["project"] = project.Code()
			for _, line := range convert[product.BriefSpec](r).Lines() {
				if line.Name == "size" || line.Name == "material" { // A brief needs these, so show them even when blank.
					item.Lines = append(item.Lines, Line{line.Name, line.Label, cmp.Or(line.Value, source.current[line.Name])})
				} else if line.Value != "" {
					item.Lines = append(item.Lines, Line{line.Name, line.Label, line.Value})
				}
			}
			return []Item{item}
		},
	}.run(c)
}

// briefSource is what a brief may be drafted from. The project's description, the concept's prompt and the reviewers'
// notes were written for colleagues, so they give a size and a material, and none of their words.
type briefSource struct {
	kind           route.Kind
	size, material string
	current        map[string]string
	factories      []string
}

func briefSourceOf(status product.Status) briefSource {
	s := briefSource{kind: status.Kind, current: map[string]string{}}
	for _, task := range status.Tasks {
		s.factories = append(s.factories, task.Factory.Name)
	}
	shareable := func(said string) string {
		kept, _ := prose.Withhold(said, s.factories...)
		return kept
	}
	var selected product.Concept
	i := slices.IndexFunc(status.Concepts, func(c product.Concept) bool { return c.Selected })
	if i >= 0 {
		selected = status.Concepts[i]
	}
	for _, record := range []string{selected.Prompt, status.Description, selected.Note} {
		size, material := prose.SizeAndMaterial(excerpt(shareable(record)))
		s.size = cmp.Or(size, s.size)
		s.material = cmp.Or(material, s.material)
	}
	if len(status.Briefs) > 0 {
		drafted := convert[briefReply](status.Briefs[len(status.Briefs)-1].BriefSpec)
		for name, value := range convert[map[string]string](drafted) {
			s.current[name] = shareable(value)
		}
	}
	return s
}

func (s briefSource) records(title string) (r records) {
	r.add("项目", title)
	r.add("品类", s.kind.Label())
	r.add("记录里提到的尺寸", s.size)
	r.add("记录里提到的材质", s.material)
	for _, line := range convert[product.BriefSpec](s.current).Lines() {
		r.add("现有需求单的"+line.Label, excerpt(line.Value))
	}
	return r
}

// template lets the words overrule all else. The records never overrule a brief that someone has written.
func (s briefSource) template(m material) briefReply {
	fields := map[string]string{"size": s.size, "material": s.material}
	maps.DeleteFunc(fields, func(name, _ string) bool { return s.current[name] != "" })

	said, rest := prose.Spec(m.Words)
	said["notes"] = rest
	for name, value := range said {
		switch {
		case name == "size" || name == "material" || name == "due" || name == "quantity":
			fields[name] = value
		case value != "": // 耳朵要哑光 adds to what is said of the finish.
			fields[name] = join("；", s.current[name], value)
		}
	}
	return convert[briefReply](fields)
}
