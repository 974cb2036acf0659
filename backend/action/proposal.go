package action

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"
)

// propose stands in for a write that a team agent may not do itself. It shows the whole input,
// because whoever confirms becomes the actor.
func (c *Call) propose() (any, error) {
	if err := c.checkState(); err != nil {
		return nil, err
	}
	parts := []string{fmt.Sprintf("%s 请你执行「%s」", c.Actor.Agent, c.def.Title)}
	parts = append(parts, describeFields(reflect.ValueOf(c.input))...)
	if subject, ok := c.subject.(staked); ok {
		parts = append(parts, subject.Stakes(c.def.Name)...)
	}
	return nil, &question{c.sentence(strings.Join(parts, "；"))}
}

// staked is a subject that can say what the named action would commit to, beyond its input.
type staked interface {
	Stakes(action string) []string
}

func describeFields(input reflect.Value) (parts []string) {
	for _, field := range fieldsOf(input.Type()) {
		value := input.FieldByIndex(field.index)
		if !value.IsZero() {
			parts = append(parts, field.Label+"："+describe(value))
		}
	}
	return parts
}

func describe(value reflect.Value) string {
	value = reflect.Indirect(value)
	switch value.Kind() {
	case reflect.Bool:
		if value.Bool() {
			return "是"
		}
		return "否"
	case reflect.Struct:
		return "（" + strings.Join(describeFields(value), "，") + "）"
	case reflect.Slice:
		items := make([]string, value.Len())
		for i := range items {
			items[i] = describe(value.Index(i))
		}
		return cmp.Or(strings.Join(items, "、"), "（空）")
	}
	return cmp.Or(fmt.Sprint(value), "（空）")
}
