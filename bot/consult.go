package bot

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/model"
)

const (
	mostModelRounds = 5
	mostToolCalls   = 8
	mostResultRunes = 12_000
	rememberedCards = 6
)

//go:embed consult.md
var instructions string

// consult asks the model about words that the rules are unsure of. The model may read with the reader's rights,
// but a write that it asks for only becomes a button. It reports false when there is no model, or no usable answer.
func (t *turn) consult() (view, bool) {
	if t.model == nil || pleasantry.MatchString(t.words) {
		return view{}, false
	}
	ctx, cancel := context.WithTimeout(t, t.modelPatience)
	defer cancel()
	v, err := t.deliberate(ctx)
	if err != nil {
		t.log.WarnContext(t, "the model gave no usable answer", "error", err)
		t.remark("（AI 模型这次没有答上来，我只按固定的说法理解。）")
	}
	return v, err == nil
}

func (t *turn) deliberate(ctx context.Context) (view, error) {
	offered := t.offeredActions()
	tools, err := toolsFor(offered)
	if err != nil {
		return view{}, err
	}
	messages := t.transcript()
	for range mostModelRounds {
		answer, err := t.model.Chat(ctx, messages, tools)
		if err != nil {
			return view{}, err
		}
		if len(answer.ToolCalls) == 0 {
			return view{Text: clip(answer.Content, 1500), Note: "以上是 AI 的回答，可能有误。没有改动任何记录。"}, nil
		} else if len(answer.ToolCalls) > mostToolCalls {
			return view{}, fmt.Errorf("it asked for %d tools at once", len(answer.ToolCalls))
		}
		messages = append(messages, answer)
		for _, call := range answer.ToolCalls {
			write, result, err := t.useTool(ctx, offered, call.Function)
			if problem := refusal(err); problem != nil {
				result = problem.Message
			} else if err != nil || write.Yes != nil {
				return write, err
			}
			messages = append(messages, model.Message{Role: model.ToolResult, ToolCallID: call.ID, Content: result})
		}
	}
	return view{}, errors.New("it kept calling tools")
}

// offeredActions is the catalogue as far as the speaker's roles reach. Only a person may answer a confirmation,
// and only an agent may work on an idea.
func (t *turn) offeredActions() []*action.Definition {
	return slices.DeleteFunc(backend.Catalogue(), func(def *action.Definition) bool {
		caller := t.speaker
		if def.Reads {
			caller = t.reader()
		}
		return def.Input == action.Confirm.Input || strings.HasPrefix(def.Name, "agent_") || !def.Who.Owner && !caller.Has(def.Who.Roles...)
	})
}

func toolsFor(defs []*action.Definition) ([]model.Tool, error) {
	tools := make([]model.Tool, len(defs))
	for i, def := range defs {
		schema, err := jsonschema.ForType(def.Input, nil)
		if err != nil {
			return nil, err
		}
		tools[i] = model.Tool{Name: def.Name, Description: def.Title + ". " + def.Description}
		if tools[i].Parameters, err = json.Marshal(schema); err != nil {
			return nil, err
		}
	}
	return tools, nil
}

// transcript is the instructions, the conversation so far, and the words. All that others wrote is in JSON, as data.
func (t *turn) transcript() []model.Message {
	type exchange struct {
		Said    string `json:"user,omitempty"`
		Replied string `json:"hermes"`
	}
	var earlier []exchange
	for _, c := range slices.Backward(head(t.memory, rememberedCards)) {
		earlier = append(earlier, exchange{c.View.Said, clip(lines(c.View.Title, c.View.Text), 500)})
	}
	subjects := slices.DeleteFunc(union([]string{t.subject()}, t.memory.projects()), func(code string) bool {
		_, unseen := t.project(t.reader(), code)
		return is(action.KindProject, code) && unseen != nil
	})
	background, _ := json.Marshal(map[string]any{ // Texts and lists of them always encode.
		"now": t.spokenAt.Format("2006-01-02 15:04 Monday"), "speaker": t.speaker.Name, "earlier": earlier,
		"recent_subjects": subjects, "just_sent": t.material(),
		"quoted": clip(lines(t.quoted.Message.Text, t.quoted.Card.View.Text), 2000),
	})
	return []model.Message{
		{Role: model.System, Content: instructions},
		{Role: model.User, Content: "<background>" + string(background) + "</background>\n" + t.words},
	}
}

// useTool runs a read and returns its result, or returns a write as a proposal.
func (t *turn) useTool(ctx context.Context, offered []*action.Definition, call model.Function) (write view, result string, err error) {
	i := slices.IndexFunc(offered, func(def *action.Definition) bool { return def.Name == call.Name })
	if i < 0 {
		return write, "", action.NotFound("没有这个工具，或这位用户无权使用。")
	}
	if !offered[i].Reads {
		write, err = t.propose(offered[i], call.Arguments)
		return write, "", err
	}
	reply, err := t.runner.Do(ctx, call.Name, action.Request{Actor: t.reader(), Via: action.ViaChat}, json.RawMessage(call.Arguments))
	if err != nil {
		return write, "", err
	}
	found, err := json.Marshal(reply.Result)
	return write, reply.Summary + "\n" + clip(string(found), mostResultRunes), err
}
