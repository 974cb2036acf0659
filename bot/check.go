package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
)

// Feishu's codes for faults of set-up.
const (
	codeBadParameter  = 10003
	codeBadApp        = 10014
	codeBadSecret     = 10015
	codeAddressBarred = 99991401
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

// Check tries the credentials and the bot, reads the app's scopes and events, and names the fix for each fault.
// It sends no message, and costs up to five counted calls.
func (b *Bot) Check(ctx context.Context) error {
	if enabled, err := b.feishu.BotEnabled(ctx); err != nil {
		return diagnose(err, "add the Bot capability in the developer console and publish a version")
	} else if !enabled {
		return errors.New("the bot is switched off: publish a version, and have the tenant's admin approve and enable the app")
	}
	granted, err := b.feishu.Scopes(ctx)
	if err != nil {
		return diagnose(err, "cannot read the app's scopes: see that a version is published")
	}
	var faults []error
	if _, err := b.feishu.TenantKey(ctx); err != nil {
		faults = append(faults, diagnose(err, grant("tenant:tenant:readonly")))
	} else if len(granted) == 0 { // That call took a scope, so this is a service that does not list them.
		return nil
	}
	for _, anyOf := range neededScopes {
		if !slices.ContainsFunc(anyOf, func(scope string) bool { return slices.Contains(granted, scope) }) {
			faults = append(faults, errors.New(grant(anyOf[0])))
		}
	}
	if slices.Contains(granted, "application:application:self_manage") {
		faults = append(faults, b.checkSubscriptions(ctx))
	}
	return errors.Join(faults...)
}

func grant(scope string) string {
	return "grant the scope " + scope + " under Permissions & Scopes in the developer console and publish a version"
}

func (b *Bot) checkSubscriptions(ctx context.Context) error {
	has, err := b.feishu.Subscriptions(ctx)
	if err != nil {
		return diagnose(err, "cannot read the app's events: see that a version is published")
	}
	return errors.Join(
		unsubscribed("Events", feishu.Needed.Events, has.Events),
		unsubscribed("Callbacks", feishu.Needed.Callbacks, has.Callbacks),
	)
}

func unsubscribed(tab string, needed, has []string) error {
	var faults []error
	for _, name := range needed {
		if has != nil && !slices.Contains(has, name) {
			faults = append(faults, fmt.Errorf("add %s on the %s tab of Events & Callbacks and publish a version", name, tab))
		}
	}
	return errors.Join(faults...)
}

// diagnose puts the fix in front of a failure. Faults that any call can meet come before the call's own fix.
func diagnose(err error, fix string) error {
	failure, ok := errors.AsType[*feishu.Error](err)
	switch {
	case !ok:
	case failure.Code == codeBadParameter, failure.Code == codeBadApp, failure.Code == codeBadSecret:
		fix = "copy FEISHU_APP_ID and FEISHU_APP_SECRET again from the developer console; for Lark, set FEISHU_BASE_URL=" + feishu.LarkURL
	case failure.Code == codeAddressBarred:
		fix = "add this server's address to the IP allowlist under Security Settings in the developer console"
	case failure.Fault == feishu.QuotaSpent:
		fix = "the monthly quota of API calls is spent: upgrade the Feishu plan or wait for the 1st"
	case feishu.IsTransient(err):
		fix = "cannot reach Feishu: check the network and FEISHU_BASE_URL, then try again"
	}
	return fmt.Errorf("%s (%w)", fix, err)
}
