package draft

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
)

// ProjectInput names a project, with anything that the person wants to add.
type ProjectInput struct {
	Project string `json:"project" label:"项目" jsonschema:"The project's code, such as P-12, or part of its title."`
	Words   string `json:"words,omitempty" label:"补充要求" max:"4000" jsonschema:"The person's own words, which outrank the records."`
}

func findProject(c *action.Call, in ProjectInput) (action.Subject, error) {
	return project.Find(c, in.Project)
}

// statusOf holds all that the actor may see, which is more than a draft's readers may: pick from it by name.
func statusOf(c *action.Call, p action.Subject) (product.Status, error) {
	reply, err := project.GetStatus.RunIn(c, product.Input{Project: p.Code()})
	return reply.Result, err
}

// excerpt keeps one long record from crowding out the rest.
func excerpt(s string) string { return text.Clip(s, 1000) }

func openTasks(status product.Status) []product.SampleTask {
	var open []product.SampleTask
	for _, task := range status.Tasks {
		if task.Status == product.TaskOpen {
			open = append(open, task)
		}
	}
	return open
}

// pickTask returns the task with the given code, or the only one if there is no code.
func pickTask(project action.Subject, tasks []product.SampleTask, code string) (product.SampleTask, error) {
	var choices []action.Choice
	for _, task := range tasks {
		if kind, id := action.ParseCode(code); kind.Code(id) == task.ID || code == "" && len(tasks) == 1 {
			return task, nil
		}
		choices = append(choices, action.Choice{Value: task.ID, Label: task.ID + " " + task.Factory.Name})
	}
	switch {
	case len(tasks) == 0:
		return product.SampleTask{}, action.Refused("%s 没有进行中的打样任务，请先下一个。", project.Label())
	case code != "":
		err := action.NotFound("%s 没有进行中的打样任务「%s」，请核对编号。", project.Label(), text.Clip(code, 30)).In("task")
		err.Choices = choices
		return product.SampleTask{}, err
	}
	return product.SampleTask{}, action.Ambiguous("task", "打样任务", choices)
}
