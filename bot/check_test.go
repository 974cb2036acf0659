package bot_test

import (
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot"
)

// faults returns a line for each finding that makes a check fail.
func faults(chores []bot.Chore, err error) (found string) {
	if err != nil {
		return err.Error()
	}
	for _, chore := range chores {
		if chore.Needed {
			found += chore.Text + "\n"
		}
	}
	return found
}

func TestCheckNamesEveryMissingScopeAndEvent(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	missing := []string{
		"im:message.p2p_msg:readonly", "im:message:send_as_bot", "im:resource", "tenant:tenant:readonly",
		"contact:user.base:readonly", "im.message.recalled_v1", "card.action.trigger",
	}
	for _, name := range missing {
		s.feishu.Revoke(name)
	}
	found := faults(s.bot.Check(s.ctx, bot.Wishes{HomePage: "https://lingxi.test", Redirect: "https://lingxi.test/auth/callback"}))
	missing = append(missing, "https://lingxi.test/auth/callback")
	equal(t, "faults", strings.Count(found, "\n"), len(missing))
	for _, name := range missing {
		equal(t, "names "+name, strings.Contains(found, name), true)
	}
}

func TestCheckBlamesAWrongSecretOnTheSecret(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.config.AppSecret = "wrong"
	_, err := must(bot.New(bot.Config{Backend: s.Backend, Store: s.Store, App: s.config}))(t).Check(s.ctx, bot.Wishes{})
	if err == nil || !strings.Contains(err.Error(), "FEISHU_APP_SECRET") {
		t.Errorf("got %v", err)
	}
}
