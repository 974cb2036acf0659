package bot_test

import (
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot"
	"github.com/lingxi-zaowu/lingxi/bot/emulator"
)

func TestAColleagueJoinsOnFirstContactAndAnOutsiderGetsNothing(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	colleague := s.feishu.AddAccount(emulator.Account{Name: "新同事"})
	outsider := s.feishu.AddAccount(emulator.Account{Name: "外部联系人", TenantKey: "another"})
	group := s.feishu.AddGroup("外部群", colleague, outsider)
	outsider.In(group).Say("@Hermes 看板")
	outsider.Direct().Say("看板")

	captured := chat{colleague.In(group), s}.say("@Hermes 记个灵感：会点头的熊猫")
	equal(t, "author", s.inspirations().Items[0].Author, "新同事")
	equal(t, "toast", chat{outsider.In(group), s}.toast(captured, "立项"), "Hermes 只为本企业的成员服务。请换用本企业的飞书账号。")
	chat{colleague.Direct(), s}.say("看板", "0 个", "初次见面")
	equal(t, "replies in the group", len(chat{outsider.In(group), s}.fromBot()), 1)
	equal(t, "replies to the outsider", len(chat{outsider.Direct(), s}.fromBot()), 0)
}

func TestTheCodeInTheLogMakesTheFirstAdmin(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	must(s.People.Leave(s.ctx, "ou_admin"))(t)
	member := s.direct(s.Member)
	member.say("ADMIN-AAAAAAAAAAAAAAAA", "口令不对")
	member.say(must(s.People.AdminCode(s.ctx))(t), "你是管理员和审批人", "同事的角色", "[打开管理页]")
}

func TestSomeoneWhoLeavesLosesAccessAndTheirWorkIsHandedOver(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	s.ProjectAt("醒狮", flow.Concept)
	manager, designer := s.direct(s.Manager), s.direct(s.Designer)
	s.account(s.Admin)
	s.account(s.Owner).Leave()
	manager.told("负责人 已离职")
	check(t, s.feishu.Delivered(s.ctx))
	_, err := s.People.ByFeishu(s.ctx, "ou_owner")
	equal(t, "their access", action.Explain(err).Code, action.CodeForbidden)

	s.group(s.Manager, s.Designer)[0].say("@Hermes 把负责人的工作交给@设计师", "私信")
	manager.press(manager.told("请确认", "1 个项目"), "确认")
	designer.told("工作交接")
	equal(t, "owner", s.Status("P-1").Owner, "设计师")
}

func TestADisabledAccountIsToldSo(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	member := s.direct(s.Member)
	captured := member.say("记个灵感：会点头的熊猫")
	backendtest.Do(s.Studio, s.Admin, team.UpdateUser, team.UpdateUserInput{User: s.Member.Name, Active: new(false)})
	member.say("看板", "已停用")
	equal(t, "the toast says so", strings.Contains(member.toast(captured, "立项"), "已停用"), true)
}

func TestSigningInAdmitsOnlyTheOwnTenant(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	const redirect = "http://lingxi.test/auth/callback"
	s.feishu.AllowRedirect(redirect)
	codeOf := func(account emulator.Account) string {
		stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		browser := http.Client{Jar: must(cookiejar.New(nil))(t), CheckRedirect: stay}
		var location string
		for _, address := range []string{s.config.BaseURL + "/?as=" + s.feishu.AddAccount(account).OpenID, s.bot.AuthURL(redirect, "state")} {
			response, err := browser.Get(address)
			check(t, err)
			check(t, response.Body.Close())
			location = response.Header.Get("Location")
		}
		return must(url.Parse(location))(t).Query().Get("code")
	}

	code := codeOf(emulator.Account{Name: "新同事"})
	equal(t, "name", must(s.bot.Identify(s.ctx, code, redirect))(t).Name, "新同事")
	_, err := s.bot.Identify(s.ctx, code, redirect)
	equal(t, "a used code", action.Explain(err).Code, action.CodeUnauthenticated)
	_, err = s.bot.Identify(s.ctx, codeOf(emulator.Account{Name: "外部联系人", TenantKey: "another"}), redirect)
	equal(t, "an outsider", action.Explain(err).Code, action.CodeForbidden)
}

func TestCheckNamesTheFix(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	equal(t, "faults", faults(s.bot.Check(s.ctx, bot.Wishes{})), "")
	equal(t, "calls", s.feishu.CountedCalls() <= 5, true)

	const noScope = `{"code":99991672,"msg":"Access denied"}`
	for _, c := range []struct{ path, answer, fix string }{
		{"/auth/v3/", `{"code":10014,"msg":"app secret invalid"}`, "FEISHU_APP_SECRET"},
		{"/bot/v3/", `{"code":230006,"msg":"no bot"}`, "Bot capability"},
		{"/bot/v3/", `{"code":0,"bot":{"activate_status":1}}`, "switched off"},
		{"/bot/v3/", `{"code":99991403,"msg":"quota"}`, "monthly quota"},
		{"/bot/v3/", `<html>a proxy</html>`, "FEISHU_BASE_URL"},
		{"/tenant/v2/", noScope, "tenant:tenant:readonly"},
	} {
		s.intercept.Store(new(func(w http.ResponseWriter, r *http.Request) bool {
			if !strings.Contains(r.URL.Path, c.path) {
				return false
			}
			w.Header().Set("Content-Type", "application/json")
			_, _ = fmt.Fprint(w, c.answer)
			return true
		}))
		fresh := must(bot.New(bot.Config{Backend: s.Backend, Store: s.Store, App: s.config}))(t)
		if found := faults(fresh.Check(s.ctx, bot.Wishes{})); !strings.Contains(found, c.fix) {
			t.Errorf("%s answers %s: got %v, want %s named", c.path, c.answer, found, c.fix)
		}
	}
}
