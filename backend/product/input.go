package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// Input names a project.
type Input struct {
	Project string `json:"project" label:"项目" jsonschema:"The project's code, such as P-12, or part of its title."`
}

// Ref is what an input says of its project: a name, the code of one of its parts, or both.
type Ref struct {
	Project string
	// Kind is that of the part, and empty when only the project is named.
	Kind action.Kind
	Part string
}

// Ref says which project is meant.
func (in Input) Ref() Ref { return Ref{Project: in.Project} }

// TidyDate rewrites a date as YYYY-MM-DD. An empty one stays empty.
func TidyDate(field string, date *string) error {
	if *date == "" {
		return nil
	}
	tidy, ok := chinese.ParseDate(*date)
	if !ok {
		return action.Invalid("「%s」不是有效的日期，请写成 2027-01-05 这样。", text.Clip(*date, 30)).In(field)
	}
	*date = tidy
	return nil
}

// ReasonInput names a project, and may say why.
type ReasonInput struct {
	Input

	Reason string `json:"reason,omitempty" label:"原因" max:"2000" jsonschema:"Why. Everyone on the project can read it."`
}

// ReturnInput says where a project goes back to, and why.
type ReturnInput struct {
	Input

	Stage  flow.Stage `json:"stage" label:"退回到的阶段" jsonschema:"concept or modeling; an approver may also say sampling."`
	Reason string     `json:"reason" label:"原因" max:"2000" jsonschema:"What must change. Everyone on the project can read it."`
}

// Validate checks that the stage is one.
func (in ReturnInput) Validate() error { return CheckStage("stage", in.Stage) }

// CheckStage refuses a stage that does not exist. An empty one passes.
func CheckStage(field string, stage flow.Stage) error {
	if stage != "" && stage.Label() == "" {
		return action.Invalid("没有「%s」这个阶段。可用的阶段：%v。", text.Clip(string(stage), 30), flow.Stages()).In(field)
	}
	return nil
}

// TaskInput names a sample task. The project is enough unless several of its tasks fit.
type TaskInput struct {
	Project string `json:"project,omitempty" label:"项目" jsonschema:"The project's code, such as P-12, or part of its title."`
	Task    string `json:"task,omitempty" label:"打样任务" jsonschema:"The sample task, such as S-12. Needed only when several fit."`
}

// Ref says which project is meant.
func (in TaskInput) Ref() Ref {
	if in.Task == "" {
		return Ref{Project: in.Project}
	}
	return Ref{Project: in.Project, Kind: action.KindSampleTask, Part: in.Task}
}
