package feishu_test

import (
	"context"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
)

var (
	approval = card.New(card.Warning, "待审批").Buttons(card.Callback("通过", map[string]string{"project": "P-12"}))
	approved = card.New(card.Success, "已通过")
)

func (s *studio) answerPresses(answer func(context.Context, feishu.CardPress) (feishu.CardResponse, error)) {
	s.set(func() { s.onPress = answer })
}

func TestPressSaysWhoPressedSoThatOnlyTheyAreAnswered(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *studio) {
		approver := s.AddAccount(emulator.Account{Name: "审批人"})
		group := s.AddGroup("产品群", s.designer, approver)
		id := must(s.client.Send(s.ctx, group.ID, feishu.Outgoing{Card: approval}))(t)
		s.answerPresses(func(_ context.Context, press feishu.CardPress) (feishu.CardResponse, error) {
			if press.Operator.OpenID != approver.OpenID {
				return feishu.CardResponse{Toast: "你不能审批", Tone: card.Warning}, nil
			}
			equal(t, press, feishu.CardPress{
				Operator:  feishu.Sender{OpenID: approver.OpenID, TenantKey: emulator.TenantKey},
				MessageID: id, ChatID: group.ID, Value: map[string]string{"project": "P-12"},
			})
			return feishu.CardResponse{Card: approved}, nil
		})
		shown := must(approver.In(group).Next(s.ctx))(t)

		equal(t, must(s.designer.In(group).Press(s.ctx, shown, "通过"))(t), emulator.Toast{Type: "warning", Text: "你不能审批"})
		equal(t, s.Current(shown), shown)
		equal(t, must(approver.In(group).Press(s.ctx, shown, "通过"))(t), emulator.Toast{})
		equal(t, s.Current(shown).Text, "已通过")
	})
}

func TestUpdateStaysOnlyWhenMadeAfterTheAnswer(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *studio) {
		shown := s.show(feishu.Outgoing{Card: approval})
		s.answerPresses(func(ctx context.Context, press feishu.CardPress) (feishu.CardResponse, error) {
			return feishu.CardResponse{}, s.client.UpdateCard(ctx, press.MessageID, approved)
		})
		equal(t, must(s.designer.Direct().Press(s.ctx, shown, "通过"))(t), emulator.Toast{})
		reverted := s.Current(shown)
		equal(t, reverted.Text, "待审批")

		check(t, s.client.UpdateCard(s.ctx, shown.ID, approved))
		equal(t, must(s.Updated(s.ctx, reverted))(t).Text, "已通过")
	})
}

func TestFailedPressIsAnsweredWithAToastUnderADeadline(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *studio) {
		shown := s.show(feishu.Outgoing{Card: approval})
		s.answerPresses(func(ctx context.Context, _ feishu.CardPress) (feishu.CardResponse, error) {
			if _, limited := ctx.Deadline(); !limited {
				t.Error("the handler has no deadline")
			}
			return feishu.CardResponse{Card: approved}, context.DeadlineExceeded
		})
		equal(t, must(s.designer.Direct().Press(s.ctx, shown, "通过"))(t).Type, "error")
		equal(t, s.Current(shown), shown)
	})
}
