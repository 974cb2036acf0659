package team

import (
	"reflect"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// Route returns what the studio has a kind of product go through. With no kind, it has the studio's own sample types.
func (s Settings) Route(kind route.Kind) route.Route {
	for _, r := range s.Routes {
		if r.Kind == kind {
			return r
		}
	}
	r := route.Default(kind)
	if kind == "" {
		r.SampleTypes = s.SampleTypes
	}
	return r
}

// everyRoute returns a route for each kind, in order.
func (s Settings) everyRoute() (routes []route.Route) {
	for _, kind := range route.Kinds() {
		routes = append(routes, s.Route(kind))
	}
	return routes
}

// UpdateRouteInput changes one kind's route. What is left out stays, and an empty list empties.
type UpdateRouteInput struct {
	Kind         route.Kind       `json:"kind" label:"品类" jsonschema:"figure, plush or flat."`
	Fields       *[]string        `json:"fields,omitempty" label:"需求单的项" jsonschema:"Of shape, parts, tolerances, stamp, filling, embroidery, die_line, backing and finish, those that its brief asks for."`
	Deliverables *string          `json:"deliverables,omitempty" label:"交付物" max:"200" jsonschema:"What a new brief lists as deliverables."`
	SampleTypes  []SampleType     `json:"sample_types,omitempty" label:"样品类型" jsonschema:"The types in order; the last is the default."`
	Alongside    *[]string        `json:"alongside,omitempty" label:"另外打的样品" max:"30" jsonschema:"The types that are ordered on their own, such as packaging."`
	SignOffs     *[]route.SignOff `json:"sign_offs,omitempty" label:"签核" jsonschema:"Of mould, licensor and safety, those that final approval needs."`
}

// UpdateRoute changes a route for every project of its kind. Briefs and rounds that exist stay as they are.
var UpdateRoute = action.Define(action.Spec{
	Name: "update_route", Title: "修改品类路线", Who: action.Only(action.Admin),
	Description: "Change the brief's fields, the deliverables, the sample types or the sign-offs of one kind of product.",
}, updateRoute)

func updateRoute(c *action.Call, in UpdateRouteInput) (route.Route, error) {
	if err := CheckKind(in.Kind); err != nil {
		return route.Route{}, err
	}
	roster, err := LockRoster(c)
	if err != nil {
		return route.Route{}, err
	}
	before, err := LoadSettings(c)
	if err != nil {
		return route.Route{}, err
	}
	edited, err := in.applyTo(before.Route(in.Kind))
	if err != nil {
		return route.Route{}, err
	}
	if err := c.Reverse(c.Action(), in.backTo(before.Route(in.Kind))); err != nil {
		return route.Route{}, err
	}
	after := before
	after.Routes = before.everyRoute()
	after.Routes[slices.Index(route.Kinds(), in.Kind)] = edited
	changed, err := saveSettings(c, roster, before, after)
	c.Say("路线已保存：%s", changed)
	return edited, err
}

// CheckKind refuses a kind of product that does not exist. An empty one passes.
func CheckKind(kind route.Kind) error {
	if kind != "" && kind.Label() == "" {
		return action.Invalid("没有「%s」这个品类。请选手办（figure）、毛绒（plush）或平面周边（flat）。", text.Clip(string(kind), 30)).In("kind")
	}
	return nil
}

func (in UpdateRouteInput) applyTo(r route.Route) (_ route.Route, err error) {
	set(&r.Fields, in.Fields)
	set(&r.Deliverables, in.Deliverables)
	set(&r.Alongside, in.Alongside)
	set(&r.SignOffs, in.SignOffs)
	if len(in.SampleTypes) > 0 {
		r.SampleTypes = in.SampleTypes
	}
	r.Alongside = slices.DeleteFunc(slices.Clone(r.Alongside), func(name string) bool { return name == "" })
	if r.Fields, err = pick("fields", r.Fields, route.OptionalFields()); err != nil {
		return r, err
	}
	if r.SignOffs, err = pick("sign_offs", r.SignOffs, route.SignOffs()); err != nil {
		return r, err
	}
	return r, checkSampleTypes(r)
}

// pick returns the chosen names in the order of all, each once. A blank, which a form sends for none, is no choice.
func pick[T ~string](field string, chosen, all []T) ([]T, error) {
	for _, name := range chosen {
		if name != "" && !slices.Contains(all, name) {
			return nil, action.Invalid("没有「%s」这一项。可以选：%v。", text.Clip(string(name), 30), all).In(field)
		}
	}
	return slices.DeleteFunc(all, func(name T) bool { return !slices.Contains(chosen, name) }), nil
}

// checkSampleTypes refuses a type that is there twice, and a route that could not reach approval.
func checkSampleTypes(r route.Route) error {
	seen := map[string]bool{}
	for _, kind := range r.Orderable() {
		if seen[text.Key(kind.Name)] {
			return action.Invalid("样品类型「%s」出现了两次，请去掉一个。", kind.Name).In("sample_types")
		}
		seen[text.Key(kind.Name)] = true
	}
	if !r.Usual().Approvable {
		return action.Invalid("最后一种样品类型必须可以签样，否则项目走不到审批。").In("sample_types")
	}
	return nil
}

// backTo returns the update that brings back what this one overwrites.
func (in UpdateRouteInput) backTo(before route.Route) UpdateRouteInput {
	back := UpdateRouteInput{
		Kind: in.Kind, Fields: ifGiven(in.Fields, before.Fields), Deliverables: ifGiven(in.Deliverables, before.Deliverables),
		Alongside: ifGiven(in.Alongside, before.Alongside), SignOffs: ifGiven(in.SignOffs, before.SignOffs),
	}
	if len(in.SampleTypes) > 0 {
		back.SampleTypes = before.SampleTypes
	}
	return back
}

// noteRoute adds what differs between two routes of one kind.
func (all *changes) noteRoute(before, after route.Route) {
	note := func(field string, was, is any, phrase string) {
		all.note(!reflect.DeepEqual(was, is), "route "+string(after.Kind)+" "+field, after.Kind.Label()+"的"+phrase)
	}
	var signOffs []string
	for _, signOff := range after.SignOffs {
		signOffs = append(signOffs, signOff.Label())
	}
	note("fields", before.Fields, after.Fields, "需求单换了要填的项")
	note("deliverables", before.Deliverables, after.Deliverables, "交付物改为「"+after.Deliverables+"」")
	note("sample_types", before.SampleTypes, after.SampleTypes, "样品类型改为「"+describeTypes(after.SampleTypes)+"」")
	note("alongside", before.Alongside, after.Alongside, "另外打的样品改为「"+strings.Join(after.Alongside, "、")+"」")
	note("sign_offs", before.SignOffs, after.SignOffs, "签核改为「"+strings.Join(signOffs, "、")+"」")
}
