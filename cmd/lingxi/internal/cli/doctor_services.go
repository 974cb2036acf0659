package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/bot"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/server"
	"github.com/lingxi-zaowu/lingxi/web"
)

func checkFeishu(ctx context.Context, st *server.Studio) error {
	if !st.Settings.HasChat() {
		return advice("the chat is off; run lingxi setup, or set FEISHU_APP_ID and FEISHU_APP_SECRET")
	}
	hermes, err := st.NewBot()
	if err != nil {
		return err
	}
	chores, err := hermes.Check(ctx, wishes(st.Settings))
	if err != nil || len(chores) == 0 {
		return err
	}
	var lines []string
	for _, chore := range chores {
		lines = append(lines, chore.Text+": "+chore.URL)
	}
	if slices.ContainsFunc(chores, func(chore bot.Chore) bool { return chore.Needed }) {
		return errors.New(strings.Join(lines, "\n"))
	}
	return advice("the app and its bot work\n" + strings.Join(lines, "\n"))
}

func wishes(s config.Settings) bot.Wishes {
	if s.PublicURL == "" {
		return bot.Wishes{}
	}
	return bot.Wishes{HomePage: s.PublicURL, Redirect: s.PublicURL + web.CallbackPath}
}

// checkFeishuAlone is for where there is no studio. Hermes needs one, so it is lent one that is then thrown away.
func checkFeishuAlone(ctx context.Context, s config.Settings, log *slog.Logger) error {
	dir, err := os.MkdirTemp("", "lingxi-doctor-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	s.DataDir = dir
	s.DatabaseURL = ""
	s.BlobURL = ""
	st, err := server.OpenWith(ctx, s, server.Models{}, log)
	if err != nil {
		return err
	}
	defer func() { _ = st.Close() }()
	return checkFeishu(ctx, st)
}

func checkPublicURL(ctx context.Context, s config.Settings) error {
	if s.PublicURL == "" && s.HasChat() {
		return errors.New("phones cannot open Hermes's links; " +
			"set LINGXI_PUBLIC_URL to the address where they reach this server")
	} else if s.PublicURL == "" {
		return advice("links lead to " + s.SiteURL() + "; set LINGXI_PUBLIC_URL for them to open on other machines")
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.PublicURL+"/healthz", nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return fmt.Errorf("nothing answers; start lingxi serve, and see that LINGXI_PUBLIC_URL leads to %s: %w", s.Addr, err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(response.Body, 100))
	if string(body) != server.Healthy {
		return fmt.Errorf("/healthz answers %s, and not as Lingxi does; point LINGXI_PUBLIC_URL or its proxy at %s",
			response.Status, s.Addr)
	}
	site, _ := url.Parse(s.PublicURL)
	if site.Hostname() == "localhost" || net.ParseIP(site.Hostname()).IsLoopback() {
		return advice("it answers, but on this machine only; phones need an address that they can reach")
	}
	return nil
}

func checkModel(ctx context.Context, s config.Settings) error {
	language, err := model.New(s.Model())
	if err != nil {
		return err
	} else if language == nil {
		return advice("none is set, so Hermes uses its rules alone and drafts come from templates; see LINGXI_MODEL_URL")
	}
	return language.Ping(ctx)
}

func checkImages(ctx context.Context, s config.Settings) error {
	provider, err := imagegen.New(s.Images())
	if err != nil {
		return err
	} else if provider == nil {
		return advice("none is set, so concepts are uploaded by hand; see LINGXI_IMAGE_PROVIDER")
	}
	return imagegen.Check(ctx, provider)
}
