package dialog

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/llm"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const (
	rememberedCards = 6
	// maxProposed is the longest value that someone can be asked to check on a card.
	maxProposed = 500
)

var errBudgetSpent = errors.New("the model's daily budget is spent")

// consult has the model read words that the ranker is unsure of. Its reading meets the same policy as the ranker's.
// It returns nil when there is no model, or no usable reading.
func (t *turn) consult(options ranking) (*view.View, error) {
	cfg := t.dialog.cfg
	if cfg.Model == nil {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(t, t.dialog.ModelTimeout)
	defer cancel()
	reading, err := llm.Ask(ctx, cfg.Model, llm.Question{
		Words:      t.in.Words,
		Background: t.background(),
		Tools:      t.tools(),
		Spend:      t.spendModelCall,
		Check:      t.checkProposed,
		Read: func(ctx context.Context, name string, input json.RawMessage) (action.Reply[any], error) {
			return t.Runner.Do(ctx, name, action.Request{Actor: t.Audience(), Via: action.ViaChat}, input)
		},
	})
	switch {
	case errors.Is(err, errBudgetSpent):
		t.in.Remark("（AI 模型今天的额度用完了，明天恢复；这句话是按例句理解的。）")
		return nil, nil
	case err != nil:
		cfg.Log.WarnContext(t, "the model gave no usable answer", "error", err)
		t.in.Remark("（AI 模型这次没有答上来，这句话是按例句理解的。）")
		return nil, nil
	case len(reading.Writes) == 0:
		return &view.View{Text: view.Clip(reading.Answer, 1500), Note: "以上是 AI 的回答，可能有误。没有改动任何记录。"}, nil
	case len(reading.Writes) > 1:
		return taken(t.offerChecklist(reading.Writes, nil))
	}
	return taken(t.weighProposed(reading.Writes[0], options))
}

// weighProposed makes the model's write only if the ranker read the very same, and was held back by nothing but doubt.
func (t *turn) weighProposed(write view.Request, options ranking) (view.View, error) {
	top := options[0]
	if best := top.best(); top.mood == intent.Ordered && top.writes() && len(best.requests) == 1 && best.requests[0].Action == write.Action &&
		reflect.DeepEqual(best.requests[0].Input, write.Input) {
		return t.obey(top, options)
	}
	proposed, err := t.describe([]view.Request{write})
	v := view.View{Tone: card.Info, Title: "要我这样做吗？", Note: "这是 AI 对你那句话的理解。点按钮才会执行，不对就不用管它。"}
	addOffers(&v, []offered{proposed})
	v.Yes = proposed.button.Request
	v.Buttons[0].Primary = true
	return v, err
}

// tools returns the reads that answer most questions, and the likeliest writes that the speaker's roles reach.
func (t *turn) tools() []*action.Definition {
	defs := []*action.Definition{
		project.GetStatus.Definition, board.List.Definition, inspiration.Search.Definition,
		quote.Compare.Definition, factory.List.Definition,
	}
	defs = slices.DeleteFunc(defs, func(def *action.Definition) bool { return !t.Audience().Has(def.Who.Roles...) })
	for _, guess := range t.dialog.cfg.Ranker.Rank(t.words) {
		verb := t.dialog.verbs[guess.Verb]
		if verb == nil || verb.reads() || slices.Contains(defs, verb.Action) || len(defs) == llm.MaxTools {
			continue
		}
		if verb.Action.Who.Owner || t.Speaker.Has(verb.Action.Who.Roles...) {
			defs = append(defs, verb.Action)
		}
	}
	return defs
}

// background is the names that were found, and the conversation so far.
func (t *turn) background() map[string]any {
	type exchange struct {
		Said    string `json:"user,omitempty"`
		Replied string `json:"hermes"`
	}
	var earlier []exchange
	for _, c := range slices.Backward(view.Head(t.memory.cards, rememberedCards)) {
		earlier = append(earlier, exchange{c.View.Said, view.Clip(view.Lines(c.View.Title, c.View.Text), 500)})
	}
	hidden := func(code string) bool { return t.InPublic() && t.names.ProjectName(code).Private }
	names := map[string][]string{}
	for _, value := range slices.Concat(t.words.All(intent.Project, intent.Factory, intent.Person), t.words.Mentions(t.names.Revisions())) {
		for _, name := range value.Names {
			if !hidden(name.Code) && !hidden(t.names.ProjectOf(name.Code)) {
				names[value.Typed] = append(names[value.Typed], view.Join(" ", name.Code, name.Text))
			}
		}
	}
	return map[string]any{
		"now":             t.in.SpokenAt.Format("2006-01-02 15:04 Monday"),
		"speaker":         t.Speaker.Name,
		"names":           names,
		"earlier":         earlier,
		"recent_subjects": slices.DeleteFunc(view.Union([]string{t.memory.subject()}, t.memory.projects()), hidden),
		"just_sent":       t.given(),
		"quoted":          view.Clip(view.Lines(t.in.Quote.Message.Text, t.in.Quote.Card.View.Text), 2000),
	}
}

// checkProposed ties a write of the model's to its project, and refuses one that the speaker could not make or check.
func (t *turn) checkProposed(req view.Request) (view.Request, error) {
	for field, value := range req.Input {
		if len([]rune(fmt.Sprint(value))) > maxProposed {
			return req, action.Invalid("%s 太长，用户没法在卡片上核对。", field)
		}
	}
	req.Spends = req.Has("assets")
	name := req.Project()
	if part := cmp.Or(req.Text("task"), req.Text("revision"), req.Text("concept")); name == "" && part != "" {
		var err error
		if name, err = t.ProjectOfCode(part); err != nil {
			return req, err
		}
	}
	if name == "" {
		return req, nil
	}
	p, err := t.Project(name)
	if err != nil {
		return req, err
	}
	req = about(req, t.verbOf(req).Action, p.ID)
	if p, err = t.SpeakersProject(p.ID); err != nil {
		return req, err
	}
	return req, t.refuses(p, req)
}

func (t *turn) spendModelCall(ctx context.Context) error {
	return t.dialog.cfg.Store.Write(ctx, func(tx *storage.Tx) error {
		today := t.Runner.Now().In(t.Runner.Zone).Format(time.DateOnly)
		spent, err := db.New(tx).SpendModelCall(ctx, today, t.dialog.cfg.ModelBudget)
		if err == nil && (spent == 0 || t.dialog.cfg.ModelBudget < 1) {
			return errBudgetSpent
		}
		return err
	})
}
