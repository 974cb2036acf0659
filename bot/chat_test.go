package bot_test

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
)

// chat is one person's side of a chat. Its methods take words that the card must show, or with "!" must not.
type chat struct {
	emulator.Chat

	s *studio
}

// say sends words and returns the reply to them.
func (c chat) say(words string, want ...string) emulator.Message {
	c.s.t.Helper()
	c.s.t.Log("> " + words)
	return c.replyTo(c.Say(words), want...)
}

func (c chat) quoting(m emulator.Message) chat { return chat{c.Quoting(m), c.s} }

func (c chat) replyTo(sent emulator.Message, want ...string) emulator.Message {
	c.s.t.Helper()
	return c.s.shows(c.find(func(m emulator.Message) bool { return m.ParentID == sent.ID }), want...)
}

// told waits for a card that answers no message and has title in it, and returns the latest such.
func (c chat) told(title string, want ...string) emulator.Message {
	c.s.t.Helper()
	return c.s.shows(c.find(func(m emulator.Message) bool { return m.ParentID == "" && strings.Contains(m.Text, title) }), want...)
}

func (c chat) find(fits func(emulator.Message) bool) (found emulator.Message) {
	c.s.t.Helper()
	c.s.eventually("the bot wrote", func() bool {
		for _, m := range c.fromBot() {
			if fits(m) {
				found = m
			}
		}
		return found.ID != ""
	})
	return found
}

func (c chat) fromBot() []emulator.Message {
	return slices.DeleteFunc(c.Messages(), func(m emulator.Message) bool { return !m.FromBot })
}

// press presses a button that must be accepted, and returns the card as it is then.
func (c chat) press(m emulator.Message, label string, want ...string) emulator.Message {
	c.s.t.Helper()
	var toast string
	c.s.eventually("the press was handled in time", func() bool { // On a busy machine, Hermes asks for another press.
		toast = c.toast(m, label)
		return !strings.Contains(toast, "请稍后再点一次")
	})
	if toast != "" {
		c.s.t.Fatalf("pressing %s: %s", label, toast)
	}
	return c.s.shows(c.s.feishu.Current(m), want...)
}

// submit sends a form with the given values, and returns the card as it is then.
func (c chat) submit(m emulator.Message, label string, values map[string]string, want ...string) emulator.Message {
	c.s.t.Helper()
	if toast := must(c.Submit(c.s.ctx, m, label, values))(c.s.t).Text; toast != "" {
		c.s.t.Fatalf("sending %s: %s", label, toast)
	}
	return c.s.shows(c.s.feishu.Current(m), want...)
}

// await presses a button whose work is slow, and returns the card once it has become the result.
func (c chat) await(m emulator.Message, label string, want ...string) emulator.Message {
	c.s.t.Helper()
	c.press(m, label)
	return c.finished(m, want...)
}

func (c chat) finished(m emulator.Message, want ...string) emulator.Message {
	c.s.t.Helper()
	c.s.eventually("the card had its result", func() bool { return !strings.Contains(c.s.feishu.Current(m).Text, "正在处理") })
	return c.s.shows(c.s.feishu.Current(m), want...)
}

func (c chat) toast(m emulator.Message, label string) string {
	c.s.t.Helper()
	c.s.t.Log("> [" + label + "]")
	if _, exact := m.Button(label); !exact { // An offer's label goes on with its values.
		for _, b := range slices.Backward(m.Buttons) {
			if strings.HasPrefix(b.Label, label) {
				label = b.Label
			}
		}
	}
	return must(c.Press(c.s.ctx, m, label))(c.s.t).Text
}

// shows checks a card's words, and its buttons, which are written as [label].
func (s *studio) shows(m emulator.Message, want ...string) emulator.Message {
	s.t.Helper()
	seen := m.Text + "\n" + strings.Repeat("🖼", len(m.Images))
	for _, b := range m.Buttons {
		seen += "[" + b.Label + "]"
	}
	s.t.Log(seen)
	if len(m.Buttons) > 4 {
		s.t.Fatalf("the card has %d buttons", len(m.Buttons))
	}
	for _, words := range want {
		if words, unwanted := strings.CutPrefix(words, "!"); strings.Contains(seen, words) == unwanted {
			s.t.Fatalf("want %q in the card: %v", words, !unwanted)
		}
	}
	return m
}
