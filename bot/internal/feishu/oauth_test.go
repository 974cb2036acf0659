package feishu_test

import (
	"errors"
	"net/url"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
)

const redirect = "https://lingxi.example/signin/feishu"

func TestSignInCodeWorksOnceAndOnlyForItsRedirect(t *testing.T) {
	s := newStudio(t, "", "")
	s.AllowRedirect(redirect)
	back := must(url.Parse(must(s.designer.Authorize(s.client.AuthURL(redirect, "a&b=c")))(t)))(t).Query()
	equal(t, back.Get("state"), "a&b=c")
	refusedWith := func(want int, code, redirect string) {
		t.Helper()
		_, err := s.client.Exchange(s.ctx, code, redirect)
		if failure, ok := errors.AsType[*feishu.Error](err); !ok || failure.Code != want || failure.Fault != feishu.Permanent {
			t.Errorf("got %v, want code %d", err, want)
		}
	}

	refusedWith(20003, "unknown", redirect)
	refusedWith(20071, back.Get("code"), redirect+"/other")
	equal(t, must(s.client.Exchange(s.ctx, back.Get("code"), redirect))(t),
		feishu.Identity{OpenID: s.designer.OpenID, Name: "设计师", TenantKey: emulator.TenantKey})
	refusedWith(20065, back.Get("code"), redirect)
	equal(t, s.counted.Load(), 0)
}

func TestSignInUsesTheAccountsHostOfTheAppsBrand(t *testing.T) {
	for base, want := range map[string]string{"": "https://accounts.feishu.cn/", feishu.LarkURL + "/": "https://accounts.larksuite.com/"} {
		client := must(feishu.New(feishu.Config{AppID: appID, AppSecret: appSecret, BaseURL: base}))(t)
		if got := client.AuthURL(redirect, "state"); !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want it under %s", got, want)
		}
	}
}
