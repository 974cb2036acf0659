package outline

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/skills/prompts"
)

const (
	// timeout is how long a person waits for the model, repair included.
	timeout  = 45 * time.Second
	maxSteps = 50
	maxNeeds = 20
)

// Ask has the model split the task. A reply that is no use gets one chance of repair. A failure of the model is a [model.Error].
func Ask(ctx context.Context, client *model.Client, task Task) ([]Step, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	material, err := json.Marshal(task)
	if err != nil {
		return nil, err
	}
	messages := []model.Message{{Role: model.System, Content: prompts.SplitPlan()}, {Role: model.User, Content: string(material)}}
	var steps []Step
	err = client.Insist(ctx, messages, "步骤", func(content string) (fault error) {
		steps, fault = readReply(content)
		return fault
	})
	return steps, err
}

// readReply holds the model to the limits that the runner puts on a person's input.
func readReply(content string) ([]Step, error) {
	var reply struct{ Steps []Step }
	if err := json.Unmarshal([]byte(content), &reply); err != nil {
		return nil, err
	}
	if len(reply.Steps) == 0 || len(reply.Steps) > maxSteps {
		return nil, fmt.Errorf("steps must hold 1 to %d steps", maxSteps)
	}
	for i := range reply.Steps {
		step := &reply.Steps[i]
		step.Title = text.Clip(step.Title, maxTitle)
		step.Inputs = tidy(step.Inputs)
		step.Outputs = tidy(step.Outputs)
		step.Skills = tidy(step.Skills)
		switch {
		case step.Title == "":
			return nil, errors.New("every step needs a title")
		case utf8.RuneCountInString(step.Description) > action.MaxTextLength:
			return nil, errors.New("a description is too long")
		case strings.ContainsRune(step.Title+step.Description, 0):
			return nil, errors.New("a text holds a NUL character")
		}
	}
	return reply.Steps, nil
}

func tidy(list []string) []string {
	for i, item := range list {
		list[i] = text.Clip(item, maxTitle)
	}
	list = slices.DeleteFunc(list, func(item string) bool { return item == "" })
	return list[:min(len(list), maxNeeds)]
}
