package plan

import (
	"cmp"
	"context"
	"errors"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan/internal/outline"
	"github.com/lingxi-zaowu/lingxi/backend/internal/services"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// SplitInput names the plan to split.
type SplitInput struct {
	Input

	Description string `json:"description,omitempty" label:"描述" jsonschema:"A description to replace the plan's, and to split."`
}

// Split turns a plan's description into steps, once: by the language model, or from a numbered list when there is no model
// or it fails. Every such step needs approval.
var Split = action.DefineOn(action.Spec{
	Name: splitName, Title: "拆解成步骤", Who: action.Only(action.Member), Irreversible: true,
	Description: "Split a plan's description into steps, by the language model or from its numbered list. Only its creator can.",
}, findOwn, split)

// proposal is the steps that a description was split into. If the model failed, trouble says why.
type proposal struct {
	steps       []outline.Step
	by, trouble string
}

func split(c *action.Call, p *plan, in SplitInput) (Plan, error) {
	if p.SplitBy != "" {
		return Plan{}, action.Refused("%s 已经拆解过了。要补充的话，请添加步骤。", p.Label())
	}
	p.Description = cmp.Or(in.Description, p.Description)
	if p.Description == "" {
		return Plan{}, action.Invalid("这项计划没有描述，无法拆解。请补上描述，或逐个添加步骤。").In("description")
	}
	if in.Description != "" {
		if err := p.addAuthor(c, wholePlan); err != nil {
			return Plan{}, err
		}
	}
	people, err := p.candidates(c)
	if err != nil {
		return Plan{}, err
	}
	proposed, err := propose(c, outline.Task{Title: p.Title, Description: p.Description, People: people})
	if err != nil {
		return Plan{}, err
	}
	unassigned := 0
	for _, step := range proposed.steps {
		fields := AddStepInput{Title: step.Title, Description: step.Description, Needs: Needs{step.Inputs, step.Outputs, step.Skills}}
		assignee := people.Find(step.Assignee)
		if _, err := p.insert(c, int64(len(p.steps)), assignee, fields); err != nil {
			return Plan{}, err
		}
		if assignee == 0 {
			unassigned++
		}
	}
	p.SplitBy = proposed.by
	proposed.report(c, unassigned)
	if err := p.save(c); err != nil {
		return Plan{}, err
	}
	if err := p.announceSplit(c); err != nil {
		return Plan{}, err
	}
	return p.show(c)
}

func (p proposal) report(c *action.Call, unassigned int) {
	if p.trouble != "" {
		c.Say("语言模型这次没有拆成")
	}
	c.Record(action.Aside, "%s拆成了 %d 步", map[string]string{"model": "由语言模型", "list": "按编号列表"}[p.by], len(p.steps))
	if unassigned > 0 {
		c.Say("其中 %d 步还没有执行人", unassigned)
	}
}

func propose(c *action.Call, task outline.Task) (proposed proposal, err error) {
	client := services.Of(c.Site).Model
	if client != nil {
		proposed, err = action.Prepare(c, func(ctx context.Context) (proposal, error) {
			steps, err := outline.Ask(ctx, client, task)
			if failure, failed := errors.AsType[*model.Error](err); failed {
				return proposal{trouble: failure.Message}, nil
			}
			return proposal{steps: steps, by: "model"}, err
		})
		if err != nil || proposed.trouble == "" {
			return proposed, err
		}
	}
	proposed.steps = outline.FromList(task)
	proposed.by = "list"
	if len(proposed.steps) == 0 {
		cause := cmp.Or(proposed.trouble, "没有配置语言模型。")
		return proposed, action.Invalid("%s描述里也没有编号列表，所以没有拆解。请把步骤写成「1. …… 2. ……」，或逐个添加步骤。", cause).In("description")
	}
	return proposed, nil
}

// candidates are those whom a split may give a step: the workspace's members, and anyone that the description names,
// by their own name or their agent's.
func (p *plan) candidates(c *action.Call) (people outline.People, err error) {
	roster, err := team.LoadRoster(c)
	if err != nil {
		return nil, err
	}
	tokens, err := c.DB.Tokens(c)
	for _, user := range roster {
		person := outline.Person{ID: user.Actor().UserID, Name: user.Name}
		for _, token := range tokens {
			if token.UserID == person.ID && token.Agent != "" && !token.Team && c.Now.Before(token.ExpiresAt.Time) {
				person.Agents = append(person.Agents, token.Agent)
			}
		}
		person.Creator = person.ID == p.CreatorID
		if user.Active && (p.includes(person.ID) || person.NamedIn(p.Description)) {
			people = append(people, person)
		}
	}
	return people, err
}
