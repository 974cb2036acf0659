package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
)

// Register makes the app from one scan, at the service with the given base URL. It hands show the address to scan
// and how long that lasts. It also returns the open_id of whoever scanned, which Feishu may leave empty.
func Register(ctx context.Context, baseURL string, show func(address string, life time.Duration)) (app App, scanner string, err error) {
	scopes := []string{tenantScope, readScope, changeScope}
	for _, anyOf := range neededScopes {
		scopes = append(scopes, anyOf[0])
	}
	made, err := feishu.Register(ctx, baseURL, scopes, show)
	return App{AppID: made.AppID, AppSecret: made.AppSecret, BaseURL: made.BaseURL}, made.OpenID, err
}

// Configure does those of the chores that Feishu has a call for, and publishes the result. It only ever adds.
// A refusal does not stop the others: [Bot.Check] says what is left.
func (b *Bot) Configure(ctx context.Context, list []Chore) error {
	var refusals []error
	changed := false
	for _, chore := range slices.DeleteFunc(slices.Clone(list), func(c Chore) bool { return c.do == nil }) {
		err := chore.do(ctx)
		if feishu.CodeOf(err) == feishu.CodeScopeMissing {
			return errors.New("the app may not change itself, since it lacks the scope " + changeScope)
		} else if err != nil {
			refusals = append(refusals, fmt.Errorf("cannot %s (%w)", chore.Text, err))
		}
		changed = changed || err == nil && chore.URL != b.feishu.ConsoleURL(redirectPage)
	}
	if !changed {
		return errors.Join(refusals...)
	}
	if err := b.feishu.Publish(ctx); err != nil {
		refusals = append(refusals, fmt.Errorf("cannot publish; do that at %s (%w)", b.feishu.ConsoleURL("version"), err))
	}
	return errors.Join(refusals...)
}

// Admit makes a member of the person who made the app, and who is therefore of its tenant.
func (b *Bot) Admit(ctx context.Context, openID string) (action.Actor, error) {
	name, err := b.feishu.UserName(ctx, openID)
	if err != nil {
		b.log.WarnContext(ctx, "cannot read your name from Feishu; change it on the admin page", "error", err)
	}
	return b.people.Join(ctx, openID, name)
}
