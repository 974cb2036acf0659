package present

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/calendar"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// unspoken are the fields that only programs need to be told of.
var unspoken = []string{"project", "execute", "split", "goal", "chain_action", "chat", "generation", "link"}

// Request says in plain words what a request would do: a headline with its subject, and a line for each value.
func Request(r *records.Reader, def *action.Definition, req view.Request) (headline string, details []string, err error) {
	var p records.Project
	if req.Project() != "" {
		if p, err = r.SpeakersProject(req.Project()); err != nil {
			return "", nil, err
		}
		r.Private = r.Private || p.Private
	}
	names, err := r.Names()
	if err != nil {
		return "", nil, err
	}
	for _, field := range def.Fields() {
		implied := slices.Contains(unspoken, field.Name) || req.Text(field.Name) == p.ID && p.ID != ""
		if req.Has(field.Name) && !implied {
			details = append(details, field.Label+"："+Value(names, p, field.Name, req.Input[field.Name]))
		}
	}
	if def == brief.Confirm.Definition {
		for _, line := range p.Brief().ForFactory().Written() {
			details = append(details, line.Label+"："+line.Value)
		}
	}
	headline = cmp.Or(req.Title, p.Kind.Reword(def.Title))
	for next := req.Then; next != nil && req.Title == ""; next = next.Then {
		then, err := r.Runner.Lookup(next.Action)
		if err != nil {
			return "", nil, err
		}
		headline += "，再" + p.Kind.Reword(then.Title)
	}
	return view.Join("：", headline, p.Label()), details, nil
}

// Value says the value of a field as people would, with names in the place of codes.
func Value(names *records.Names, p records.Project, field string, value any) string {
	switch value := value.(type) {
	case bool:
		if value {
			return "是"
		}
		return "否"
	case string:
		return cmp.Or(named(names, p, field, value), value, "（空）")
	case []string, []any:
		items := slices.Clone(view.Request{Input: view.Input{field: value}}.List(field))
		if field == "assets" {
			return fmt.Sprintf("%d 份", len(items))
		}
		for i, item := range items {
			items[i] = Value(names, p, field, item)
		}
		return cmp.Or(strings.Join(items, "、"), "（空）")
	}
	return fmt.Sprint(value)
}

func named(names *records.Names, p records.Project, field, value string) string {
	switch field {
	case "stage":
		return p.Kind.Reword(flow.Stage(value).Label())
	case "kind":
		return cmp.Or(route.Kind(value).Label(), route.SignOff(value).Label())
	case "as":
		return calendar.Marking(value).Label()
	case "verdict":
		return inspiration.Verdict(value).Label()
	case "answer":
		return product.AnswerKind(value).Label()
	case "roles":
		return action.Role(value).Label()
	case "cause":
		return product.Party(value).Label()
	case "owner", "add", "remove", "from", "to", "user":
		if user, err := names.People.Find(field, value); err == nil {
			return user.Name
		}
	case "purpose":
		return product.Purpose(value).Label()
	case "factory", "factories":
		if names.Factory(value).Name == "" {
			return value + "（新工厂）"
		}
	}
	return labelOfCode(names, p, value)
}

func labelOfCode(names *records.Names, p records.Project, code string) string {
	if concept := p.Concept(func(c product.Concept) bool { return c.ID == code }); concept.ID != "" {
		return fmt.Sprintf("第 %d 张", concept.Number)
	}
	for _, task := range p.Tasks {
		if task.ID == code {
			return code + " " + task.Maker()
		}
		for _, revision := range slices.Concat(task.Revisions, task.Restorable) {
			if revision.ID == code {
				return code + " " + view.Clip(revision.Text, 20)
			}
		}
	}
	if i := slices.IndexFunc(names.Inspirations, func(n intent.Name) bool { return n.Code == code }); i >= 0 {
		return code + " " + view.Clip(names.Inspirations[i].Text, 20)
	}
	return ""
}
