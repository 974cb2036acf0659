package bot_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
)

func TestNoCardHoldsAHiddenFieldOfSomeoneWithoutTheRight(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	for _, person := range []action.Actor{s.Member, s.Designer, s.Modeler, s.Owner, s.Buyer, s.Approver, s.Manager, s.Admin} {
		s.account(person)
	}
	s.stop() // So that the clock can pass the wait for the rest of a burst.
	secrets := s.PlantSecrets()
	s.Skip(time.Minute)
	s.restart()
	s.eventually("every notice has gone", func() bool {
		return len(backendtest.Do(s.Studio, s.Admin, notice.List, notice.ListInput{Status: notice.Pending}).Items) == 0
	})

	askAround := func(c chat, address string) string {
		c.say(address + "看板")
		for _, words := range []string{"我的待办", "这个月花了多少", "还欠东莞一厂多少", "本周小结", secrets.Open + " 的签核"} {
			c.say(address + words)
		}
		for _, project := range []string{secrets.Open, secrets.Private} {
			c.say(address + project + " 到哪一步了")
			c.say(address + project + " 批了")
		}
		c.say(address+"灵感库里有没有月兔", "I-1 月兔") // The whole library answers, whichever project was last in hand.
		return fmt.Sprint(c.fromBot())
	}
	shown := map[string][]string{}
	for _, reader := range []action.Actor{s.Member, s.Owner, s.Buyer, s.Approver} {
		rightly, leaked := secrets.Found(reader.Name, askAround(s.direct(reader), ""))
		if shown[reader.Name] = rightly; len(leaked) > 0 {
			t.Errorf("the cards of %s hold: %q", reader.Name, leaked)
		}
	}
	// Whoever asks in a group, a plain member may be reading.
	if _, leaked := secrets.Found(s.Member.Name, askAround(s.group(s.Approver, s.Member)[0], "@Hermes ")); len(leaked) > 0 {
		t.Errorf("a group's cards hold: %q", leaked)
	}
	for _, reader := range []action.Actor{s.Owner, s.Approver} {
		if !slices.Contains(shown[reader.Name], "private title") {
			t.Errorf("the cards of %s hold only %q", reader.Name, shown[reader.Name])
		}
	}
}
