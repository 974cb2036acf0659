package feishu_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
)

func TestTextArrivesWithItsSender(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *studio) {
		said := s.designer.Direct().Say("帮我采集这个产品灵感")
		got := s.heardOne()
		if got.Created.IsZero() {
			t.Error("the message has no time")
		}
		equal(t, got, feishu.Message{
			ID: said.ID, ChatID: said.ChatID, Created: got.Created, Kind: feishu.KindText, Text: "帮我采集这个产品灵感",
			Sender: feishu.Sender{OpenID: s.designer.OpenID, TenantKey: emulator.TenantKey},
		})
	})
}

func TestRedeliveredMessageKeepsItsID(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *studio) {
		said := s.designer.Direct().Say("采集这个灵感")
		first := s.heardOne()
		s.Redeliver(said)
		equal(t, s.heardOne(), first)
	})
}

func TestMessageThatWasNotStoredComesAgain(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *studio) {
		failure := errors.New("the database is down")
		s.set(func() {
			s.onMessage = func(feishu.Message) (err error) {
				err, failure = failure, nil
				return err
			}
		})
		s.designer.Direct().Say("采集这个灵感")
		equal(t, len(s.heard()), 2)
	})
}

func TestPhotosOutOfOrderAllArrive(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *studio) {
		s.Hold()
		for width := 1; width <= 3; width++ {
			s.designer.Direct().Image(picture(width))
		}
		s.Release()
		var got [][]byte
		for _, m := range s.heard() {
			got = append(got, s.read(s.client.DownloadImage(s.ctx, m.ID, m.Images[0])))
		}
		equal(t, got, [][]byte{picture(3), picture(2), picture(1)})
	})
}

func TestPostWithoutWordsKeepsItsPicture(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *studio) {
		s.designer.Direct().Post("", picture(7))
		m := s.heardOne()
		equal(t, m.Text, "")
		equal(t, s.read(s.client.DownloadImage(s.ctx, m.ID, m.Images[0])), picture(7))
	})
}

func TestAtAllDoesNotMentionTheBot(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *studio) {
		chat := s.designer.In(s.AddGroup("产品群", s.designer))
		chat.Say("@所有人 周五放假")
		chat.Post("@所有人 周五放假")
		chat.Say("@所有人 @Hermes 看板")
		bot := must(s.client.BotOpenID(s.ctx))(t)
		var got []string
		for _, m := range s.heard() {
			got = append(got, fmt.Sprint(m.Group, m.Mentioned(bot), " ", m.Text))
		}
		equal(t, got, []string{"true false @所有人 周五放假", "true false @所有人 周五放假", "true true @所有人 @Hermes 看板"})
	})
}

func TestOnlyTheBotsMentionIsDroppedAlsoAfterStorage(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *studio) {
		members, rest := []*emulator.User{s.designer}, "/help"
		for i := range 10 { // so that @_user_1 is a prefix of other placeholders
			members = append(members, s.AddAccount(emulator.Account{Name: fmt.Sprint("Hermes助手", i)}))
			rest += fmt.Sprint(" @Hermes助手", i)
		}
		chat := s.designer.In(s.AddGroup("产品群", members...))
		for _, say := range []func(string) emulator.Message{chat.Say, func(text string) emulator.Message { return chat.Post(text) }} {
			say("@Hermes " + rest)
			heard := s.heardOne()
			var stored feishu.Message
			check(t, json.Unmarshal(must(json.Marshal(heard))(t), &stored))
			equal(t, stored, heard)
			equal(t, stored.TextWithout(emulator.BotOpenID), rest)
			equal(t, len(stored.Mentions), 11)
		}
	})
}

func TestBotsAndOutsidersAreMarked(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *studio) {
		other := s.AddAccount(emulator.Account{OpenID: "ou_other", Name: "外部机器人", TenantKey: "elsewhere", Bot: true})
		other.In(s.AddGroup("外部群", other)).Say("@Hermes 你好")
		equal(t, s.heardOne().Sender, feishu.Sender{OpenID: "ou_other", TenantKey: "elsewhere", Bot: true})
	})
}

func TestLeaverIsReportedAndUnreachable(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *studio) {
		s.designer.Leave()
		check(t, s.Delivered(s.ctx))
		s.set(func() { equal(t, s.left, []string{s.designer.OpenID}) })
		equal(t, feishu.FaultOf(s.tell(feishu.Outgoing{Text: "在吗"})), feishu.Unreachable)
	})
}

func TestAnswerToARecalledQuestionGoesToTheChat(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *studio) {
		s.Recall(s.designer.Direct().Say("到哪一步了"))
		question, answer := s.heardOne(), feishu.Outgoing{Text: "打样中", UUID: "answer-1"}
		_, err := s.client.Reply(s.ctx, question.ID, answer)
		equal(t, feishu.FaultOf(err), feishu.Recalled)
		must(s.client.Send(s.ctx, question.ChatID, answer))(t)
		equal(t, must(s.designer.Direct().Next(s.ctx))(t).Text, "打样中")
	})
}

func TestListeningMakesNoCountedCall(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *studio) {
		s.designer.Direct().Say("你好")
		s.heardOne()
		equal(t, s.CountedCalls(), 0)
	})
}

func TestListenReconnectsAfterAnOutage(t *testing.T) {
	s := newStudio(t, "", "")
	s.listen()
	s.SetDown(true)
	s.designer.Direct().Say("停机时说的")
	s.SetDown(false)
	equal(t, s.heardOne().Text, "停机时说的")
}

func TestStoppedListenerHearsNothingAndTheNextOneCatchesUp(t *testing.T) {
	s := newStudio(t, "", "")
	check(t, s.listen()())
	s.designer.Direct().Say("重启时说的")
	s.set(func() { equal(t, len(s.messages), 0) })
	s.listen()
	equal(t, s.heardOne().Text, "重启时说的")
}

func TestListenGivesUpOnAWrongSecret(t *testing.T) {
	s := newStudio(t, "", "")
	s.config.AppSecret = "wrong"
	equal(t, feishu.FaultOf(must(feishu.New(s.config))(t).Listen(s.ctx, s)), feishu.Permanent)
}

func TestListenOutlastsARefusalOnceItHasConnected(t *testing.T) {
	s := newStudio(t, "", "")
	s.RefuseNextConnection(1000040350)
	s.listen()
	s.designer.Direct().Say("连上后说的")
	s.heardOne()
	s.RefuseNextConnection(1000040345)
	s.designer.Direct().Say("被拒时说的")
	equal(t, s.heardOne().Text, "被拒时说的")
}

func TestRecallIsReported(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *studio) {
		sent := s.designer.Direct().Say("发错了")
		s.Recall(sent)
		s.heardOne()
		s.set(func() { equal(t, s.recalled, []string{sent.ID}) })
	})
}
