package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/server"
)

// connect makes the app if there is none, sets it up, and gives the studio its admin.
func (s *setup) connect(ctx context.Context) (err error) {
	settings, err := settingsWith(nil)
	if err != nil {
		return err
	}
	// The data is opened first, so that no app is made for a studio that cannot be kept.
	st, err := server.OpenWith(ctx, settings, server.Models{}, logger(s.cmd))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, st.Close()) }()
	var scanner string
	if !settings.HasChat() {
		if scanner, err = s.register(ctx, st); err != nil {
			return err
		}
	}
	hermes, err := st.NewBot()
	if err != nil {
		return err
	}
	return errors.Join(s.configure(ctx, hermes, wishes(settings)), s.appoint(ctx, st, hermes, scanner))
}

// register makes the app and saves its credentials. It returns the open_id of whoever scanned.
func (s *setup) register(ctx context.Context, st *server.Studio) (scanner string, err error) {
	if err := config.Save(nil); err != nil { // Feishu tells the secret only once.
		return "", err
	}
	if !s.everyone {
		if s.everyone, err = s.terminal.agrees("May everyone in your Feishu tenant use Hermes, and see the studio's work?"); err != nil {
			return "", err
		}
	}
	app, scanner, err := bot.Register(ctx, st.Settings.FeishuBaseURL, func(address string, life time.Duration) {
		printf(s.cmd, "\nScan this with Feishu within %.0f minutes. Whoever does becomes the studio's admin.\n\n", life.Minutes())
		printf(s.cmd, "%s\nIf the code is broken up, widen the window. Or open %s\n\n", drawQR(address, isTerminal(s.cmd.OutOrStdout())), address)
	})
	if err != nil {
		return "", fmt.Errorf("%w; run lingxi setup again", err)
	}
	values := map[string]string{"FEISHU_APP_ID": app.AppID, "FEISHU_APP_SECRET": app.AppSecret}
	if app.BaseURL != "" {
		values["FEISHU_BASE_URL"] = app.BaseURL
	}
	if err := config.Save(values); err != nil {
		return "", fmt.Errorf("the app %s is made, so copy its secret from the developer console: %w", app.AppID, err)
	}
	printf(s.cmd, "ok    the app %s is made, and .env holds its secret\n", app.AppID)
	st.Settings.FeishuAppID = app.AppID
	st.Settings.FeishuAppSecret = app.AppSecret
	st.Settings.FeishuBaseURL = app.BaseURL
	return scanner, nil
}

// configure does what Feishu allows, and trusts only what it then reads back.
func (s *setup) configure(ctx context.Context, hermes *bot.Bot, wanted bot.Wishes) error {
	wanted.OpenToAll = s.everyone
	chores, err := hermes.Check(ctx, wanted)
	if err != nil {
		return err
	}
	if err := hermes.Configure(ctx, chores); err != nil {
		report(s.cmd, "Feishu", advice(err.Error()))
	}
	if chores, err = hermes.Check(ctx, wanted); err != nil {
		return err
	}
	for _, chore := range chores {
		s.leave("%s\n     %s", chore.Text, chore.URL)
	}
	if !slices.ContainsFunc(chores, func(chore bot.Chore) bool { return chore.Needed }) {
		report(s.cmd, "Feishu", nil)
	}
	return nil
}

// appoint makes the scanner admin and approver, and has Hermes greet them once the server runs.
func (s *setup) appoint(ctx context.Context, st *server.Studio, hermes *bot.Bot, scanner string) error {
	if scanner == "" {
		people, err := st.Roster(ctx)
		if err == nil && len(people.With(action.Admin)) == 0 {
			s.leave("become the admin: send Hermes the ADMIN code that lingxi serve logs")
		}
		return err
	}
	person, err := hermes.Admit(ctx, scanner)
	if err != nil {
		return err
	}
	promotion := team.UpdateUserInput{User: action.KindUser.Code(person.UserID), Roles: append(person.Roles, action.Admin, action.Approver)}
	if _, err := team.UpdateUser.Run(ctx, st.Runner, server.Operator, promotion); err != nil {
		return err
	}
	printf(s.cmd, "ok    %s is the admin\n", person.Name)
	return st.Runner.Maintain(ctx, func(c *action.Call) error { return notice.Welcome().Tell(c, person.UserID) })
}
