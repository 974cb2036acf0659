// Package briefpage draws the page where a brief is written and the model made from it is judged.
package briefpage

import (
	"cmp"
	"context"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/pages"
)

// View is a project, and which part of its modeling the reader asked for. Zero means the latest.
type View struct {
	Status      product.Status
	Invitations product.Invitations
	// View is "brief", "model", "versions" or "print".
	View              string
	Version, Delivery int
	// Draft is one of the brief that waits for the reader, or nil.
	Draft *draft.Draft
}

// route is that of no kind when the status has none.
func (d View) route() route.Route {
	if d.Status.Kind == "" {
		return route.Default("")
	}
	return d.Status.Route
}

// say fits a phrase of the page to the kind of product.
func (d View) say(phrase string) string { return d.Status.Kind.Reword(phrase) }

// ifModeled picks between a text for what is sculpted and one for what is made from its artwork.
func (d View) ifModeled(sculpted, drawn string) string {
	if d.Status.Kind.Modeled() {
		return sculpted
	}
	return drawn
}

func (d View) may(name string) bool { return slices.Contains(d.Status.Allowed, name) }

// view opens on the model once the brief is settled and something has been delivered, or a modeler invited.
func (d View) view() string {
	switch {
	case len(d.Status.Briefs) == 0:
		return "brief"
	case slices.Contains([]string{"brief", "model", "versions", "print"}, d.View):
		return d.View
	case pages.CurrentBrief(d.Status).Confirmed && len(d.notes().Deliveries())+len(d.Invitations.For(product.ForModel)) > 0:
		return "model"
	}
	return "brief"
}

// concept is the picture that the brief is, or would be, made from.
func (d View) concept() *product.Concept {
	if len(d.Status.Briefs) > 0 {
		return pages.CurrentBrief(d.Status).Concept
	}
	i := slices.IndexFunc(d.Status.Concepts, func(c product.Concept) bool { return c.Selected })
	if i >= 0 {
		return &d.Status.Concepts[i]
	}
	return nil
}

func (d View) notes() pages.ModelNotes { return d.Status.ModelNotes }

// conceptOf is the picture that a delivery was made from.
func (d View) conceptOf(delivery product.ModelNote) *product.Concept {
	for _, figure := range d.Status.Figures {
		if figure.Name == delivery.Figure && figure.Concept != nil {
			return figure.Concept
		}
	}
	return pages.BriefOfVersion(d.Status, delivery.BriefVersion).Concept
}

func (d View) openRemarks(delivery product.ModelNote) int {
	remarks := slices.Concat(d.notes().CarriedTo(delivery), d.notes().RemarksOn(delivery.Number))
	return len(pages.Filter(remarks, func(remark product.ModelNote) bool { return remark.Open }))
}

func (d View) head() pages.Head {
	return pages.Head{
		Job: d.Status.Kind.BriefName(), Script: "model-brief.js",
		Wide: d.view() == "brief" || d.view() == "model", Poll: pages.PollWhileReading(d.notes().Delivery(d.Delivery).Files),
	}.About(d.Status.Project)
}

func (d View) printed() product.Brief {
	brief := pages.BriefOfVersion(d.Status, d.Version)
	if brief.Version > 0 {
		return brief
	}
	return pages.CurrentBrief(d.Status)
}

// briefSection is a run of the brief's fields. It begins at the named field, and ends where the next begins.
type briefSection struct {
	Title, from string
	Lines       []product.Line
}

func briefSections(spec product.BriefSpec, r route.Route) []briefSection {
	sections := []briefSection{
		{Title: "基本要求", from: "size"},
		{Title: "造型与结构", from: "shape"},
		{Title: "颜色与表面", from: "colors"},
		{Title: "生产与交付", from: "variants"},
		{Title: "只给同事看", from: "internal_notes"},
	}
	asked := spec.LinesOn(r)
	at := 0
	for _, line := range spec.Lines() {
		if at+1 < len(sections) && line.Name == sections[at+1].from {
			at++
		}
		if slices.Contains(asked, line) {
			sections[at].Lines = append(sections[at].Lines, line)
		}
	}
	return pages.Filter(sections, func(s briefSection) bool { return len(s.Lines) > 0 })
}

func (s briefSection) written() []product.Line {
	return pages.Filter(s.Lines, func(line product.Line) bool { return line.Value != "" })
}

var briefInputs = map[string]pages.Input{
	"size":         {Hint: "如：高 100 mm，含底座"},
	"material":     {Hint: "如：PVC 注塑", More: map[string]any{"list": "materials"}},
	"must_keep":    {Hint: "如：头身比、额头的火焰纹", Rows: 2},
	"modeler":      {Hint: "写成员的名字，会通知到本人"},
	"due":          {Type: "date"},
	"shape":        {Hint: "三视图、头身比、姿态，能否自己站稳", Rows: 3},
	"parts":        {Hint: "怎么拆件，关节、磁铁和配件", Rows: 2},
	"tolerances":   {Hint: "如：壁厚不小于 1.5 mm，缩水 3%"},
	"stamp":        {Hint: "版权信息写什么，放在哪里"},
	"filling":      {Hint: "如：PP 棉 45 g，底部加配重"},
	"embroidery":   {Hint: "按部位写：眼睛电绣，腮红热转印", Rows: 2},
	"die_line":     {Hint: "如：异形，出血 2 mm"},
	"backing":      {Hint: "如：软磁、别针、背胶"},
	"colors":       {Hint: "按部位写潘通色号，如：身体 186 C", Rows: 3},
	"finish":       {Hint: "按部位写：哑光、亮光、透明、电镀、植绒、移印", Rows: 2},
	"variants":     {Hint: "如：常规 6 款，隐藏 1 款", Rows: 2},
	"quantity":     {Hint: "如：首批 3000 个"},
	"target_cost":  {Hint: "只有负责人和能看报价的人看得到"},
	"packaging":    {Hint: "如：盲盒 70×70×110 mm"},
	"age_grade":    {Hint: "如：15 岁以上"},
	"licence":      {Hint: "版权归谁，是否需要监修"},
	"licensor":     {Hint: "写了名字，审批前就要有监修的签核"},
	"deliverables": {Hint: "要交哪些文件"},
	"notes":        {Hint: "写给工厂的其他要求", Rows: 3},

	"internal_notes": {Hint: "只有同事看得到，不给工厂看，也不会打印", Rows: 3},
}

// input describes a line's field, with examples that suit the kind.
func (d View) input(line product.Line) pages.Input {
	in := pages.InputFor(line, briefInputs)
	in.Hint = cmp.Or(kindHints[d.Status.Kind][line.Name], in.Hint)
	return in
}

var kindHints = map[route.Kind]map[string]string{
	route.Plush: {"size": "如：坐高 20 cm", "material": "如：水晶超柔", "packaging": "如：OPP 袋加吊牌"},
	route.Flat:  {"size": "如：60×45 mm，厚 3 mm", "material": "如：亚克力，UV 印刷", "must_keep": "如：字体、轮廓", "packaging": "如：背卡加 OPP 袋"},
}

// changedIn reports whether the line differs from the version before.
func changedIn(brief product.Brief, line product.Line) bool {
	return slices.Contains(brief.Changed, line.Label)
}

func briefState(ctx context.Context, brief product.Brief) string {
	if !brief.Confirmed {
		return "草稿，还没有确认"
	}
	return brief.ConfirmedBy + " 于 " + pages.Day(ctx, brief.ConfirmedAt) + "确认"
}

// forPaper is made of what is for a modeler or a factory, since a sheet travels.
func forPaper(brief product.Brief) product.Brief {
	return product.Brief{
		BriefSpec: brief.ForModeler(), Version: brief.Version, Concept: brief.Concept, Changed: brief.Changed,
		Confirmed: brief.Confirmed, ConfirmedBy: brief.ConfirmedBy, ConfirmedAt: brief.ConfirmedAt,
	}
}

// internalLines lists the written fields that no factory will read.
func internalLines(brief product.Brief) []product.Line {
	shared := brief.ForFactory().Written()
	return pages.Filter(brief.Written(), func(line product.Line) bool { return !slices.Contains(shared, line) })
}
