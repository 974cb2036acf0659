package state

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// TopicFigures makes stale a form that showed which figures there are.
const TopicFigures action.Topic = "figures"

// IsSeries reports whether the project has figures.
func (p *Project) IsSeries() bool { return len(p.Figures) > 0 }

// SetSize is that of the figures as they are now.
func (p *Project) SetSize() int64 { return product.Figures(seq.Map(p.Figures, FigureHead)).SetSize() }

// FigureCode is what people type for a figure.
func FigureCode(row db.Figure) string { return action.KindFigure.Code(row.ID) }

// FigureNames lists figures in a sentence.
func FigureNames(rows []db.Figure) string {
	return strings.Join(seq.Map(rows, func(row db.Figure) string { return row.Name }), "、")
}

// FigureRow returns a figure by its id, or the zero row.
func (p *Project) FigureRow(id storage.OptionalID) db.Figure {
	row, _ := seq.Last(p.Figures, func(row db.Figure) bool { return row.ID == int64(id) })
	return row
}

// FigureIs reports whether a name or a code means the figure.
func FigureIs(row db.Figure, name string) bool {
	kind, id := action.ParseCode(name)
	return kind == action.KindFigure && id == row.ID || text.Key(name) == text.Key(row.Name)
}

// FindFigure returns the figure that an input's field names, or the zero row if that is empty.
func (p *Project) FindFigure(field, name string) (db.Figure, error) {
	row, found := seq.Last(p.Figures, func(row db.Figure) bool { return FigureIs(row, name) })
	secret := seq.Where(p.Figures, func(row db.Figure) bool { return row.Secret })
	switch {
	case found || name == "":
		return row, nil
	case name == "隐藏款" && len(secret) == 1:
		return secret[0], nil
	case !p.IsSeries():
		return row, action.NotFound("%s 没有分款，也就没有「%s」。请先加上这一款，或不指明哪一款。", p.Label(), text.Clip(name, 30)).In(field)
	}
	return row, action.NotFound("%s 里没有「%s」这一款。现有：%s。", p.Label(), text.Clip(name, 30), FigureNames(p.Figures)).In(field)
}

// FindFigures returns the figures that an input's list names, each once, in the series' order.
func (p *Project) FindFigures(names []string) ([]db.Figure, error) {
	var named []db.Figure
	for _, name := range names {
		row, err := p.FindFigure("figures", name)
		if err != nil {
			return nil, err
		}
		if row.ID == 0 { // An empty list means them all, so a blank must not make one.
			return nil, action.Invalid("有一款的名字是空的，请补上或去掉。").In("figures")
		}
		named = append(named, row)
	}
	return seq.Where(p.Figures, func(row db.Figure) bool { return slices.Contains(named, row) }), nil
}

// WhichFigure asks which of the figures is meant.
func WhichFigure(rows []db.Figure) error {
	return action.Ambiguous("figure", "款", seq.Map(rows, func(row db.Figure) action.Choice {
		return action.Choice{Value: FigureCode(row), Label: row.Name}
	}))
}

// SaveFigure stores the changes that a verb has made to a figure's row.
func SaveFigure(c *action.Call, row db.Figure) error {
	return c.DB.SaveFigure(c, db.SaveFigureParams{
		ID: row.ID, Name: row.Name, Secret: row.Secret, Size: row.Size, Colors: row.Colors, ConceptID: row.ConceptID,
		RemovedAt: row.RemovedAt,
	})
}

// FigureHead shows a figure's own row.
func FigureHead(row db.Figure) product.Figure {
	return product.Figure{
		FigureDetails: product.FigureDetails{Size: row.Size, Colors: row.Colors},
		ID:            FigureCode(row), Name: row.Name, Secret: row.Secret,
	}
}

// Figure shows a figure as it stands in a task, which may be the zero one.
func (v View) Figure(row db.Figure, t Task) product.Figure {
	figure := FigureHead(row)
	figure.PassedRound = int(t.Passes().Of(row).Round)
	figure.Blockers = len(t.BlockersOf(row))
	if row.ConceptID != 0 {
		concept := v.Concept(int64(row.ConceptID))
		figure.Concept = &product.Concept{
			ID: concept.ID, Number: concept.Number, Image: concept.Image, AIMade: concept.AIMade, Verdict: concept.Verdict,
			Selected: true, CreatedAt: concept.CreatedAt,
		}
	}
	if delivery, ok := seq.Last(v.ModelNotes, func(note db.ModelNote) bool { return note.Delivery && Covers(note, row) }); ok {
		figure.Model = new(v.ModelNote(delivery))
	}
	return figure
}

// LineUp shows every figure as it stands in a task.
func (v View) LineUp(t Task) product.Figures {
	return seq.Map(v.Figures, func(row db.Figure) product.Figure { return v.Figure(row, t) })
}

// LeadingTask is the task that speaks for a series: the approved one, or else the open one that has come furthest.
func (p *Project) LeadingTask() (leader Task) {
	if approved, ok := seq.Last(p.Approvals, func(a db.Approval) bool { return a.Status == string(product.Approved) }); ok {
		round, _ := seq.Last(p.Rounds, func(r db.Round) bool { return r.ID == approved.RoundID })
		return p.Task(round.TaskID)
	}
	for i, t := range p.OpenTasks() {
		if i == 0 || passedIn(t.Round, p.Figures) > passedIn(leader.Round, p.Figures) {
			leader = t
		}
	}
	return leader
}

// FreezeLineUp keeps the figures with the pending submission, as they are now.
func (v View) FreezeLineUp(t Task) error {
	return v.Call.DB.FreezeLineUp(v.Call, v.ID, Encode(v.LineUp(t)))
}

// frozenLineUp returns the figures of a submission. A file's address depends on today's public URL.
func (v View) frozenLineUp(row db.Approval) product.Figures {
	figures := Decode[product.Figures](row.LineUp)
	readdress := func(file asset.Asset) asset.Asset { return file.On(v.Call.Site) }
	for _, figure := range figures {
		if figure.Concept != nil {
			figure.Concept.Image = readdress(figure.Concept.Image)
		}
		if figure.Model != nil {
			figure.Model.Files = seq.Map(figure.Model.Files, readdress)
		}
	}
	return figures
}
