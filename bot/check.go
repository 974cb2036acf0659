package bot

import (
	"context"
	"errors"
	"fmt"

	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
)

// Feishu's codes for faults of set-up.
const (
	codeBadParameter  = 10003
	codeBadApp        = 10014
	codeBadSecret     = 10015
	codeScopeMissing  = 99991672
	codeAddressBarred = 99991401
)

// Check tries the credentials, the bot and the scopes, and names the fix for the first fault. It sends no message,
// and costs up to two counted calls.
func (b *Bot) Check(ctx context.Context) error {
	if enabled, err := b.feishu.BotEnabled(ctx); err != nil {
		return diagnose(err, "add the Bot capability in the developer console and publish a version")
	} else if !enabled {
		return errors.New("the bot is switched off: publish a version, and have the tenant's admin approve and enable the app")
	}
	if _, err := b.feishu.TenantKey(ctx); err != nil {
		return diagnose(err, grant("tenant:tenant:readonly"))
	}
	// Each of these calls is about nothing and must fail. What matters is whether it fails for want of a scope.
	const nothing = "om_lingxi_doctor"
	_, sending := b.feishu.Reply(ctx, nothing, feishu.Outgoing{Text: "lingxi doctor"})
	_, reading := b.feishu.Message(ctx, nothing)
	_, uploading := b.feishu.UploadImage(ctx, []byte(nothing))
	_, naming := b.feishu.UserName(ctx, "ou_lingxi_doctor")
	return errors.Join(
		lacking(sending, "im:message:send_as_bot"), lacking(reading, "im:message:readonly"),
		lacking(uploading, "im:resource"), lacking(naming, "contact:contact.base:readonly"),
	)
}

func grant(scope string) string {
	return "grant the scope " + scope + " under Permissions & Scopes in the developer console and publish a version"
}

func lacking(err error, scope string) error {
	if failure, ok := errors.AsType[*feishu.Error](err); !ok || failure.Code != codeScopeMissing && !feishu.IsTransient(err) {
		return nil
	}
	return diagnose(err, grant(scope))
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
