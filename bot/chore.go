package bot

import (
	"context"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
)

// neededScopes lists each scope that Hermes needs, and after it the wider ones that also do.
var neededScopes = [][]string{
	{"im:message.p2p_msg:readonly", "im:message.p2p_msg"},
	{
		"im:message.group_at_msg:readonly", "im:message.group_at_msg", "im:message.group_at_msg.include_bot:readonly",
		"im:message.group_msg",
	},
	{"im:message:send_as_bot", "im:message"},
	{"im:message:readonly", "im:message"},
	{"im:resource", "im:resource:upload"},
	{"contact:contact.base:readonly", "contact:contact:readonly", "contact:contact:readonly_as_app"},
	{"contact:user.base:readonly", "contact:contact:readonly", "contact:contact:readonly_as_app"},
}

// The scopes that tell members from outsiders, that read the app's own set-up, and that change it.
const (
	tenantScope = "tenant:tenant:readonly"
	readScope   = "application:application:self_manage"
	changeScope = "application:application:patch"
)

// menu is the bot's menu. A tap sends the label as a message.
var menu = []string{"我的待办", "打开看板", "帮助"}

// Chore is something to do in the developer console.
type Chore struct {
	Text string
	// URL is the console's page for it.
	URL string
	// Needed marks one without which the chat or signing in fails.
	Needed bool

	// do does it through the API, where Feishu has a call for that.
	do func(context.Context) error
}

// redirectPage is the one page of the console whose changes need no new version.
const redirectPage = "safe"

// chores collects the differences between an app's set-up and the one that it should have.
type chores struct {
	feishu *feishu.Client
	all    []Chore
}

func (c *chores) need(page, text string, do func(context.Context) error) {
	c.all = append(c.all, Chore{Text: text, URL: c.feishu.ConsoleURL(page), Needed: true, do: do})
}

func (c *chores) advise(page, text string, do func(context.Context) error) {
	c.all = append(c.all, Chore{Text: text, URL: c.feishu.ConsoleURL(page), do: do})
}

func with[T any](call func(context.Context, T) error, value T) func(context.Context) error {
	return func(ctx context.Context) error { return call(ctx, value) }
}

func (c *chores) needScope(name string) {
	c.need("auth", "grant the scope "+name+" and publish a version", with(c.feishu.AddScope, name))
}

func (c *chores) compareScopes(granted []string) {
	for _, anyOf := range neededScopes {
		if !slices.ContainsFunc(anyOf, func(scope string) bool { return slices.Contains(granted, scope) }) {
			c.needScope(anyOf[0])
		}
	}
}

func (c *chores) compareSubscriptions(tab string, needed, has []string, add func(context.Context, string) error) {
	for _, name := range needed {
		if has != nil && !slices.Contains(has, name) {
			c.need("event", "add "+name+" on the "+tab+" tab and publish a version", with(add, name))
		}
	}
}

func (c *chores) compareRedirects(has []string, wishes Wishes) {
	add := with(c.feishu.AddRedirect, wishes.Redirect)
	switch {
	case wishes.Redirect == "", slices.Contains(has, wishes.Redirect):
	case has == nil:
		c.advise(redirectPage, "see that the redirect URLs hold "+wishes.Redirect, add)
	default:
		c.need(redirectPage, "add the redirect URL "+wishes.Redirect, add)
	}
}

func (c *chores) compare(has feishu.Setup, wishes Wishes) {
	c.compareSubscriptions("Events", feishu.Needed.Events, has.Events, c.feishu.AddEvent)
	c.compareSubscriptions("Callbacks", feishu.Needed.Callbacks, has.Callbacks, c.feishu.AddCallback)
	c.compareRedirects(has.Redirects, wishes)
	switch {
	case wishes.HomePage == "", strings.TrimRight(has.HomePage, "/") == wishes.HomePage:
	case has.HomePage == "":
		c.advise("webapp", "add the Web App capability, with the home page "+wishes.HomePage, with(c.feishu.SetHomePage, wishes.HomePage))
	default: // Someone chose it, so it is theirs to change.
		c.advise("webapp", "change the web app's home page from "+has.HomePage+" to "+wishes.HomePage, nil)
	}
	if !has.HasMenu {
		c.advise("bot", "give the bot a menu that sends "+strings.Join(menu, ", "), with(c.feishu.SetMenu, menu))
	}
	if wishes.OpenToAll && !has.OpenToAll {
		c.advise("version", "publish a version that is available to everyone", c.feishu.OpenToAll)
	} else if !has.OpenToAll {
		c.advise("version", "see that each colleague is within the version's availability", nil)
	}
	if has.InReview {
		for i := range c.all {
			c.all[i].do = nil // Nothing can change during a review.
		}
		c.advise("version", "have your Feishu admin approve the version that waits, which may settle the rest", nil)
	}
}
