package bot

import (
	"encoding/json"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
)

const mostProposedRunes = 500

// propose shows the whole of a write, in the backend's words and not the model's, for the speaker to press or ignore.
func (t *turn) propose(def *action.Definition, arguments string) (view, error) {
	var fields input
	if err := json.Unmarshal([]byte(arguments), &fields); err != nil {
		return view{}, action.Invalid("参数不是 JSON 对象。")
	}
	req, shown := request{Action: def.Name, Input: input{}}, map[string]string{}
	for _, field := range def.Fields() { // What the action does not take is dropped, and so cannot ride along unseen.
		if req = req.With(field.Name, fields[field.Name]); req.Has(field.Name) {
			shown[field.Name] = describe(fields[field.Name])
		}
	}
	v := view{Tone: card.Info, Title: "要我「" + def.Title + "」吗？", Note: "这是 AI 对你那句话的理解。点按钮才会执行，不对就不用管它。"}
	if name := projectOf(req); name != "" {
		p, err := t.project(t.reader(), name)
		if err != nil {
			return view{}, err
		}
		if err := t.admits(def, p.Subject); err != nil {
			return view{}, err
		}
		req, shown[projectField(req)] = req.With(projectField(req), p.Subject), p.label()
	}
	for _, field := range def.Fields() {
		if len([]rune(shown[field.Name])) > mostProposedRunes {
			return view{}, action.Invalid("%s 太长，用户没法在卡片上核对。", field.Name)
		}
		v.Fields = append(v.Fields, card.Field{Label: field.Label, Value: shown[field.Name]})
	}
	req.Spends = req.Has("assets")
	v.Yes, v.Buttons = &req, []button{{Label: def.Title, Request: &req, Personal: true, Primary: true}}
	return v, nil
}

func describe(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case bool:
		return map[bool]string{true: "是", false: "否"}[value]
	case []any:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = describe(item)
		}
		return strings.Join(items, "、")
	}
	raw, _ := json.Marshal(value) // It was decoded from JSON.
	return string(raw)
}
