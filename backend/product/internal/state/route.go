package state

import (
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// LoadRoute returns what the studio has the project go through.
func (p *Project) LoadRoute(c *action.Call) (route.Route, error) {
	settings, err := team.LoadSettings(c)
	return settings.Route(p.Kind()), err
}

// BriefName is what the project calls its brief.
func (p *Project) BriefName() string { return p.Kind().BriefName() }

// StageLabel is what the project calls a stage.
func (p *Project) StageLabel(stage flow.Stage) string { return p.Kind().Reword(stage.Label()) }

// sampleType returns the route's type of that name, or its usual one for no name, and whether it is made alongside.
func (p *Project) sampleType(c *action.Call, name string) (_ route.SampleType, alongside bool, err error) {
	r, err := p.LoadRoute(c)
	if err != nil {
		return route.SampleType{}, false, err
	}
	if name == "" {
		return r.Usual(), false, nil
	}
	for i, kind := range r.Orderable() {
		if text.Key(kind.Name) == text.Key(name) {
			return kind, i >= len(r.SampleTypes), nil
		}
	}
	names := seq.Map(r.Orderable(), func(t route.SampleType) string { return t.Name })
	refusal := action.Invalid("没有「%s」这种样品类型。可用的类型：%s。", text.Clip(name, 30), strings.Join(names, "、"))
	return route.SampleType{}, false, refusal.In("type")
}

// NextType returns the named type, if the task's next round can be of it. With no name, it repeats the last round's.
func (p *Project) NextType(c *action.Call, t Task, name string) (route.SampleType, error) {
	if name == "" {
		return route.SampleType{Name: t.Round.SampleType, Approvable: t.Round.Approvable}, nil
	}
	kind, alongside, err := p.sampleType(c, name)
	if err == nil && alongside != t.Alongside {
		err = action.Refused("%s和%s是分开打的，不能接在它后面。请为%s另下一个打样任务。", kind.Name, t.RoundName(), kind.Name).In("type")
	}
	return kind, err
}
