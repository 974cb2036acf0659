package bot_test

import (
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot"
)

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
	err := s.bot.Check(s.ctx)
	if err == nil {
		t.Fatal("the check passed")
	}
	equal(t, "faults", strings.Count(err.Error(), "\n")+1, len(missing))
	for _, name := range missing {
		equal(t, "names "+name, strings.Contains(err.Error(), name), true)
	}
}

func TestCheckBlamesAWrongSecretOnTheSecret(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.config.AppSecret = "wrong"
	err := must(bot.New(bot.Config{Backend: s.Backend, Store: s.Store, App: s.config}))(t).Check(s.ctx)
	if err == nil || !strings.Contains(err.Error(), "FEISHU_APP_SECRET") {
		t.Errorf("got %v", err)
	}
}
