package draft

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/skills/prompts"
)

// timeout is how long a person waits for the model, repair included, before a template answers.
const timeout = 45 * time.Second

// ask returns the model's reply with its invented facts blanked, and how many there were.
// A reply that breaks its schema or fails the check gets one chance of repair. A failure of the model is a [model.Error].
func ask[Reply any](
	ctx context.Context, client *model.Client, kind string, given material, check func(Reply, material) error,
) (reply Reply, blanked int, err error) {
	wait := timeout
	if deadline, ok := ctx.Deadline(); ok {
		wait = min(wait, time.Until(deadline)*3/4) // The template still has to be stored.
	}
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()

	schema, err := schemaOf[Reply]()
	if err != nil {
		return reply, 0, err
	}
	messages, err := opening(kind, schema.Schema(), given)
	if err != nil {
		return reply, 0, err
	}
	err = client.Insist(ctx, messages, "内容", func(content string) (fault error) {
		reply, blanked, fault = read[Reply](content, schema, given)
		if fault == nil && check != nil {
			fault = check(reply, given)
		}
		return fault
	})
	if err != nil {
		return reply, 0, err
	}
	return reply, blanked, nil
}

func schemaOf[Reply any]() (*jsonschema.Resolved, error) {
	schema, err := jsonschema.For[Reply](nil)
	if err != nil {
		return nil, err
	}
	return schema.Resolve(nil)
}

// opening keeps instructions and material apart: the system message is fixed text, and the user message is JSON alone.
func opening(kind string, schema *jsonschema.Schema, given material) ([]model.Message, error) {
	prompt, found := prompts.Find(kind)
	if !found {
		return nil, fmt.Errorf("%s has no prompt", kind)
	}
	shape, shapeErr := json.Marshal(schema)
	data, dataErr := json.Marshal(given)
	return []model.Message{
		{Role: model.System, Content: prompt.Instructions() + "\n下一条消息就是材料。只输出一个符合这个 JSON Schema 的 json 对象：\n" + string(shape)},
		{Role: model.User, Content: string(data), Pictures: given.pictures},
	}, errors.Join(shapeErr, dataErr)
}

// read turns the model's text into a reply, or says what is wrong with it.
func read[Reply any](content string, schema *jsonschema.Resolved, given material) (reply Reply, blanked int, err error) {
	var object map[string]any
	if err := json.Unmarshal([]byte(content), &object); err != nil {
		return reply, 0, err
	}
	g := newGuard(given)
	guarded := g.value("", object)
	if err := errors.Join(g.fault, schema.Validate(guarded)); err != nil {
		return reply, 0, err
	}
	encoded, err := json.Marshal(guarded)
	if err != nil {
		return reply, 0, err
	}
	err = json.Unmarshal(encoded, &reply)
	return reply, g.blanked, err
}

// needText is a check that the named field says something.
func needText(name, value string) error {
	if value == "" {
		return fmt.Errorf("%s is empty", name)
	}
	return nil
}
