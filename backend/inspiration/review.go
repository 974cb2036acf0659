package inspiration

import (
	"maps"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// Verdict is a reviewer's opinion of an inspiration or a concept.
type Verdict string

// The verdicts.
const (
	Undecided Verdict = "undecided"
	Kept      Verdict = "kept"
	Dropped   Verdict = "dropped"
)

// Label is the verdict's Chinese name, or "" if it is none.
func (v Verdict) Label() string {
	return map[Verdict]string{Undecided: "待定", Kept: "保留", Dropped: "淘汰"}[v]
}

// Check refuses anything but a verdict or "".
func (v Verdict) Check() error {
	if v != "" && v.Label() == "" {
		return action.Invalid("筛选结果只能是保留、淘汰或待定。").In("verdict").Hinting("Give kept, dropped or undecided.")
	}
	return nil
}

var reviewers = action.Only(action.Designer, action.Manager)

// ReviewInput is a verdict on an inspiration.
type ReviewInput struct {
	Input

	Verdict Verdict  `json:"verdict" label:"筛选结果" jsonschema:"kept, dropped or undecided."`
	Remark  string   `json:"remark,omitempty" label:"点评" jsonschema:"Why."`
	Clear   []string `json:"clear,omitempty" label:"要清空的项" jsonschema:"Name remark to empty it."`
}

// Validate checks the verdict and the names to clear.
func (in ReviewInput) Validate() error {
	if slices.ContainsFunc(in.Clear, func(name string) bool { return name != "remark" }) {
		return action.Invalid("只有点评可以清空，请核对名称。").In("clear").Hinting("Give remark.")
	}
	return in.Verdict.Check()
}

// Review keeps or drops an inspiration.
var Review = action.DefineOn(action.Spec{
	Name: "review_inspiration", Title: "筛选灵感", Who: reviewers,
	Description: "Keep or drop an inspiration.",
}, find, func(c *action.Call, e *entry, in ReviewInput) (Inspiration, error) {
	if err := c.Fresh("verdict"); err != nil {
		return Inspiration{}, err
	}
	back := ReviewInput{Input: Input{e.Code()}, Verdict: Verdict(e.Verdict)}
	if in.Remark != "" || len(in.Clear) > 0 {
		back.Remark = e.Remark
		if e.Remark == "" {
			back.Clear = []string{"remark"}
		}
		e.Remark = in.Remark
	}
	if err := c.Reverse(c.Action(), back); err != nil {
		return Inspiration{}, err
	}
	e.Verdict = string(in.Verdict)
	c.Record("verdict", "标为%s", in.Verdict.Label())
	return e.save(c)
})

// ReviewManyInput is one verdict on several inspirations.
type ReviewManyInput struct {
	Inspirations []string `json:"inspirations" label:"灵感" jsonschema:"Codes such as I-12."`
	Verdict      Verdict  `json:"verdict" label:"筛选结果" jsonschema:"kept, dropped or undecided."`
}

// Validate checks the verdict.
func (in ReviewManyInput) Validate() error { return in.Verdict.Check() }

// Reviewed lists the inspirations that were given a verdict.
type Reviewed struct {
	Inspirations []string `json:"inspirations"`
}

// ReviewMany keeps or drops a selection: all of it, or none.
var ReviewMany = action.Define(action.Spec{
	Name: "review_inspirations", Title: "批量筛选灵感", Who: reviewers,
	Description: "Keep or drop several inspirations at once.",
}, func(c *action.Call, in ReviewManyInput) (done Reviewed, err error) {
	entries, err := findAll(c, in.Inspirations)
	if err != nil {
		return done, err
	}
	were := map[Verdict][]string{}
	for _, e := range entries {
		done.Inspirations = append(done.Inspirations, e.Code())
		if Verdict(e.Verdict) == in.Verdict {
			continue
		}
		were[Verdict(e.Verdict)] = append(were[Verdict(e.Verdict)], e.Code())
		e.Verdict = string(in.Verdict)
		if err := e.store(c); err != nil {
			return done, err
		}
		c.RecordEvent(action.Event{Subject: e.Code(), Topic: "verdict", Summary: "标为" + in.Verdict.Label()})
	}
	for _, verdict := range slices.Sorted(maps.Keys(were)) {
		if err := c.Reverse(c.Action(), ReviewManyInput{Inspirations: were[verdict], Verdict: verdict}); err != nil {
			return done, err
		}
	}
	c.Say("已把 %d 条灵感标为%s", len(entries), in.Verdict.Label())
	return done, nil
})
