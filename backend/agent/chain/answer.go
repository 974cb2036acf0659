package chain

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/internal/services"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/skills/prompts"
)

const modelTimeout = time.Minute

var figurePattern = regexp.MustCompile(`0x[0-9a-f]+|\d+(?:\.\d+)?`)

// material is all that the model is given. The caller's metadata is no part of it.
type material struct {
	Goal        string `json:"goal"`
	Address     string `json:"address,omitempty"`
	Observation string `json:"observation,omitempty"`
}

type reasoning struct {
	Thought string `json:"thought"`
	Reply   string `json:"reply"`
}

func (w worker) answer(ctx context.Context, r record) (Result, *failure) {
	given := material{Goal: r.Goal, Address: r.Address}
	if r.Method == "" {
		said, failed := w.reason(ctx, given)
		return Result{Thought: said.Thought, Reply: said.Reply}, failed
	}
	if w.node == nil {
		return Result{}, errNoNode
	}
	o, err := observe(ctx, w.node, r.Method, r.Address)
	if err != nil {
		return Result{}, &failure{NodeFailed, err.Message, err.Temporary}
	}
	given.Observation = o.reading()
	result := Result{
		Thought: "当前目标: " + r.Goal, Reply: given.Observation,
		ChainID: o.chainID, BlockNumber: o.block, Observations: r.Method + " 返回: " + o.value,
	}
	// The reading always comes first and is never the model's, so the amount is exact whatever the model says.
	switch said, failed := w.reason(ctx, given); {
	case failed == errNoModel:
	case failed != nil:
		result.Thought += "\n只给出链上读数，因为" + failed.message
	case !given.holdsFiguresOf(said.Reply):
		result.Thought += "\n只给出链上读数，因为模型的回答里有对不上的数字。"
	default:
		result.Thought = said.Thought
		result.Reply = result.Reply + "\n" + said.Reply
	}
	return result, nil
}

func (w worker) reason(ctx context.Context, given material) (said reasoning, failed *failure) {
	client := services.Of(w.runner.Site).Model
	if client == nil {
		return said, errNoModel
	}
	ctx, cancel := context.WithTimeout(ctx, modelTimeout)
	defer cancel()
	data, _ := json.Marshal(given) // Strings always encode.
	answer, err := client.Object(ctx, []model.Message{
		{Role: model.System, Content: prompts.ChainTask()}, {Role: model.User, Content: string(data)},
	})
	if err != nil {
		slog.WarnContext(ctx, "the model failed on a chain task", "error", err)
		if refusal, ok := errors.AsType[*model.Error](err); ok {
			return said, &failure{ModelFailed, refusal.Message, refusal.Temporary}
		}
		return said, &failure{ModelFailed, "模型没有回答。请稍后再试。", true}
	}
	err = json.Unmarshal([]byte(answer.Content), &said)
	said = reasoning{storable(said.Thought), storable(said.Reply)}
	if err != nil || said.Reply == "" {
		return reasoning{}, &failure{ModelFailed, "模型的回答不合要求。请稍后再试。", true}
	}
	if said.Thought == "" {
		said.Thought = "当前目标: " + given.Goal
	}
	return said, nil
}

// holdsFiguresOf reports whether every number and address in the reply was given, so that none is rounded or invented.
func (m material) holdsFiguresOf(reply string) bool {
	given := figurePattern.FindAllString(text.Fold(m.Goal+" "+m.Address+" "+m.Observation), -1)
	return !slices.ContainsFunc(figurePattern.FindAllString(text.Fold(reply), -1), func(figure string) bool {
		return !slices.Contains(given, figure)
	})
}

// storable removes the one character that PostgreSQL cannot store.
func storable(s string) string { return strings.TrimSpace(strings.ReplaceAll(s, "\x00", "")) }
