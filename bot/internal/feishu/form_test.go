package feishu_test

import (
	"context"
	"strconv"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
)

func formCard(inputs ...card.Input) *card.Card {
	submit := card.Callback("提交", map[string]string{"card": "7"})
	return card.New(card.Info, "安排打样").Form(card.Form{Inputs: inputs, Submit: submit})
}

// recordPresses returns a channel that holds the latest press.
func (s *studio) recordPresses() <-chan feishu.CardPress {
	presses := make(chan feishu.CardPress, 1)
	s.answerPresses(func(_ context.Context, press feishu.CardPress) (feishu.CardResponse, error) {
		presses <- press
		return feishu.CardResponse{}, nil
	})
	return presses
}

func TestFormArrivesAsItWasFilledIn(t *testing.T) {
	const markup = "<at id=all></at>\n**粗**"
	inEveryMode(t, func(t *testing.T, s *studio) {
		presses := s.recordPresses()
		shown := s.show(feishu.Outgoing{Card: formCard(
			card.Input{Name: "factory", Label: "工厂", Required: true},
			card.Input{Name: "due", Label: "交期", Kind: card.Date, Value: "2027-01-15"},
			card.Input{Name: "type", Label: "类型", Kind: card.Select, Options: []card.Option{{Value: "white", Label: "白模"}}},
			card.Input{Name: "note", Label: "备注", Kind: card.Paragraph, Value: markup},
			card.Input{Name: "quote", Label: "报价"},
		)})
		chat := s.designer.Direct()
		if _, err := chat.Press(s.ctx, shown, "提交"); err == nil {
			t.Fatal("the form was sent without its required input")
		}
		must(chat.Submit(s.ctx, shown, "提交", map[string]string{"factory": "星河", "类型": "白模"}))(t)
		press := <-presses
		equal(t, press.Value, map[string]string{"card": "7"})
		equal(t, press.Form, map[string]string{
			"factory": "星河", "due": "2027-01-15", "type": "white", "note": markup, "quote": "",
		})
	})
}

func TestFormThatStrainsTheLimitsIsStillTakenAndCutsNoValue(t *testing.T) {
	s := newStudio(t, "", "")
	s.listen()
	presses := s.recordPresses()
	var projects []card.Option
	for i := range 1000 {
		projects = append(projects, card.Option{Value: strconv.Itoa(i / 2), Label: "项目"})
	}
	full := strings.Repeat("长", 1000)
	crowded := formCard(
		card.Input{Name: "project", Kind: card.Select, Value: "499", Options: projects},
		card.Input{Name: "due", Kind: card.Date, Value: "下周"},
		card.Input{Name: "full", Value: full},
		card.Input{Name: "overfull", Value: full + "了", Required: true},
	)
	for range 300 {
		crowded.Text(full)
	}
	must(s.designer.Direct().Press(s.ctx, s.show(feishu.Outgoing{Card: crowded}), "提交"))(t)
	equal(t, (<-presses).Form, map[string]string{"project": "499", "due": "", "full": full})
}

func TestFormThatCannotBeShownSaysWhatToType(t *testing.T) {
	equal(t, formCard(
		card.Input{Name: "factory", Label: "工厂", Required: true},
		card.Input{Name: "due", Label: "交期", Kind: card.Date, Value: "2027-01-15"},
		card.Input{Name: "type", Label: "类型", Kind: card.Select, Options: []card.Option{{Value: "white", Label: "白模"}}},
	).Fallback(), "安排打样\n请直接打字告诉我：\n· 工厂\n· 交期（几月几日；现在是 2027-01-15）\n· 类型（白模；可以不填）")

	var inputs []card.Input
	for i := range 100 {
		inputs = append(inputs, card.Input{Name: strconv.Itoa(i)})
	}
	shown := newStudio(t, "", "").show(feishu.Outgoing{Card: formCard(inputs...)})
	if !strings.Contains(shown.Text, "请直接打字告诉我") {
		t.Errorf("a form of a hundred inputs shows as %q", shown.Text)
	}
}
