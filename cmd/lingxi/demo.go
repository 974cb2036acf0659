package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
	"github.com/lingxi-zaowu/lingxi/bot"
	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/web"
)

// demo runs the real server, through the real SDK, against the emulator.
func demo(ctx context.Context, in *invocation) error {
	if err := in.parse(); err != nil {
		return err
	}
	s, err := loadSettings(in.console)
	if err != nil {
		return err
	}
	if s.addr, err = onLoopback(s.addr); err != nil {
		return err
	}
	host, _, _ := net.SplitHostPort(s.addr) // The same host, so that the pages see which account the chat has chosen.
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, "0"))
	if err != nil {
		return err
	}
	defer listener.Close()
	chatURL := "http://" + listener.Addr().String()
	log := serverLog(in.err, slog.LevelWarn, s.secrets) // Routine lines would scroll the address away.
	s = s.forDemo(chatURL)
	tenant := emulator.New(emulator.Config{
		AppID: s.feishu.AppID, AppSecret: s.feishu.AppSecret, VerificationToken: s.feishu.VerificationToken, EncryptKey: s.feishu.EncryptKey,
		ImageAPIKey: s.feishu.AppSecret, UploadDir: filepath.Join(s.store.Dir, "feishu"), Suggestions: demoPhrases, Logger: log,
	})
	defer tenant.Close()

	n, err := newNode(ctx, s, log)
	if err != nil {
		return err
	}
	n.front, n.pages.ChatURL, n.pages.SessionScope = http.RedirectHandler(chatURL, http.StatusFound), chatURL, tenant.Visitor
	tenant.AllowRedirect(n.Runner.PublicURL + web.CallbackPath)
	if err := n.staffDemo(ctx, tenant); err != nil {
		return errors.Join(err, n.close())
	}

	// The emulator outlasts the server, whose last jobs still call it.
	emulating, stop := context.WithCancel(context.WithoutCancel(ctx))
	var group errgroup.Group
	group.Go(func() error { return serveHTTP(emulating, listener, tenant, log) })
	err = n.run(ctx, func(ctx context.Context) error {
		if err := tenant.UseWebhook(ctx, n.Runner.PublicURL+eventsPath); err != nil {
			return err
		}
		in.printf("Lingxi's demo is running. To chat with Hermes, open\n\n    %s\n\nIts data is in %s. Ctrl-C stops it.\n",
			n.Runner.PublicURL, s.store.Dir)
		return nil
	})
	tenant.Close()
	stop()
	return errors.Join(err, group.Wait())
}

// onLoopback keeps the demo on this machine, since whoever reaches it can be any of its accounts.
func onLoopback(addr string) (string, error) {
	host, port, _ := net.SplitHostPort(addr)
	switch ip := net.ParseIP(host); {
	case host == "" || host == "localhost" || ip.IsUnspecified():
		return net.JoinHostPort("127.0.0.1", port), nil
	case ip.IsLoopback():
		return addr, nil
	}
	return "", fmt.Errorf("LINGXI_ADDR is %q, but the demo listens on loopback only: set it to 127.0.0.1:%s", addr, port)
}

// forDemo replaces all that leads to a real studio's data or tenant. A language model and an image provider stay, to be tried out.
func (s settings) forDemo(emulatorURL string) settings {
	s.publicURL, s.metricsAddr, s.backupDir, s.webhook = "", "", "", true
	s.store = storage.Config{Dir: filepath.Join(s.store.Dir, "demo")}
	s.feishu = bot.App{
		AppID: "cli_demo", AppSecret: rand.Text(), BaseURL: emulatorURL, VerificationToken: rand.Text(), EncryptKey: rand.Text(),
	}
	if s.images.Provider == "" && s.images.URL == "" && s.images.Key == "" {
		s.images = imagegen.Config{Provider: "openai", URL: emulatorURL + "/v1", Key: s.feishu.AppSecret, Model: "placeholder"}
	}
	return s
}
