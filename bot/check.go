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

// Wishes is how the app should be set up, beyond what Hermes always needs.
type Wishes struct {
	// HomePage is the public address, and Redirect where a sign-in returns to. Both are empty while there is none.
	HomePage, Redirect string
	// OpenToAll is for a tenant in which everyone belongs to the studio.
	OpenToAll bool
}

// Check tries the credentials and the bot, reads the app's set-up, and returns what that lacks.
// It sends no message, and costs up to five counted calls.
func (b *Bot) Check(ctx context.Context, wishes Wishes) ([]Chore, error) {
	list := chores{feishu: b.feishu}
	if enabled, err := b.feishu.BotEnabled(ctx); err != nil {
		return nil, diagnose(err, "add the Bot capability in the developer console and publish a version")
	} else if !enabled {
		list.need("version", "the bot is switched off: publish a version, and have the tenant's admin approve and enable the app", nil)
		return list.all, nil
	}
	granted, err := b.feishu.Scopes(ctx)
	if err != nil {
		return nil, diagnose(err, "cannot read the app's scopes: see that a version is published")
	}
	_, err = b.feishu.TenantKey(ctx)
	if feishu.CodeOf(err) == feishu.CodeScopeMissing {
		list.needScope(tenantScope)
	} else if err != nil {
		return nil, diagnose(err, "cannot read the tenant: see that the scope "+tenantScope+" is granted")
	}
	if err != nil || len(granted) > 0 { // That call took a scope, so an empty list is a service that does not list them.
		list.compareScopes(granted)
	}
	if !slices.Contains(granted, readScope) {
		list.compareRedirects(nil, wishes)
		return list.all, nil
	}
	has, err := b.feishu.Setup(ctx)
	if err != nil {
		return nil, diagnose(err, "cannot read the app's events: see that a version is published")
	}
	list.compare(has, wishes)
	return list.all, nil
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
