package server

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
	"github.com/lingxi-zaowu/lingxi/web"
)

const demoWelcome = `Lingxi's demo is running. To chat with Hermes, open

    %s

Its data is in %s. Ctrl-C stops it.
`

// Demo runs the real server, through the real SDK, against the emulator. It prints the address to out.
// A new demo has sample products, unless it is to be empty.
func Demo(ctx context.Context, s config.Settings, empty bool, out, logs io.Writer) (err error) {
	s.Addr, err = onLoopback(s.Addr)
	if err != nil {
		return err
	}
	s.DataDir = filepath.Join(s.DataDir, "demo")
	if err := ensureDemoStudio(ctx, s, empty); err != nil {
		return err
	}
	listener, err := listenForChat(ctx, s)
	if err != nil {
		return err
	}
	defer listener.Close()
	chatURL := "http://" + listener.Addr().String()
	log := newLog(logs, slog.LevelWarn, s.Secrets) // Routine lines would scroll the address away.
	s = demoSettings(s, chatURL)
	tenant := emulator.New(emulator.Config{
		AppID:             s.FeishuAppID,
		AppSecret:         s.FeishuAppSecret,
		VerificationToken: s.FeishuToken,
		EncryptKey:        s.FeishuEncryptKey,
		ImageAPIKey:       s.FeishuAppSecret,
		UploadDir:         filepath.Join(s.DataDir, "feishu"),
		Logger:            log,
	})
	defer tenant.Close()

	n, err := newNode(ctx, s, log)
	if err != nil {
		return err
	}
	n.demoChat = chatURL
	n.pages.ChatURL = chatURL
	n.pages.FramedBy = chatURL
	n.pages.SessionScope = tenant.Visitor
	tenant.AllowRedirect(n.Runner.PublicURL + web.CallbackPath)
	n.furnish(tenant)

	// The emulator outlasts the server, whose last jobs still call it.
	emulating, stop := context.WithCancel(context.WithoutCancel(ctx))
	var group errgroup.Group
	group.Go(func() error { return serveHTTP(emulating, listener, tenant, log) })
	err = n.run(ctx, func(ctx context.Context) error {
		if err := tenant.UseWebhook(ctx, n.Runner.PublicURL+EventsPath); err != nil {
			return err
		}
		_, err := fmt.Fprintf(out, demoWelcome, n.Runner.PublicURL, s.DataDir)
		return err
	})
	tenant.Close()
	stop()
	return errors.Join(err, group.Wait())
}

// listenForChat takes the port that the chat had last time, if it is free, so that an open page finds it again.
// It is on the pages' host, so that they see which account the chat has chosen.
func listenForChat(ctx context.Context, s config.Settings) (net.Listener, error) {
	host, _, _ := net.SplitHostPort(s.Addr)
	note := filepath.Join(s.DataDir, "chat-port")
	last, _ := os.ReadFile(note) // With none, any port is taken.
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, string(last)))
	if err != nil {
		listener, err = new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, "0"))
	}
	if err != nil || len(last) > 0 {
		return listener, err
	}
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	return listener, os.WriteFile(note, []byte(port), 0o600)
}

// onLoopback keeps the demo on this machine, since whoever reaches it can be any of its accounts.
func onLoopback(addr string) (string, error) {
	host, port, _ := net.SplitHostPort(addr)
	ip := net.ParseIP(host)
	switch {
	case host == "" || host == "localhost" || ip.IsUnspecified():
		return net.JoinHostPort("127.0.0.1", port), nil
	case ip.IsLoopback():
		return addr, nil
	}
	return "", fmt.Errorf("LINGXI_ADDR is %q, but the demo listens on loopback only: set it to 127.0.0.1:%s", addr, port)
}

// demoSettings replaces all else that leads to a real studio's data or tenant. A language model and an image provider stay,
// to be tried out.
func demoSettings(s config.Settings, emulatorURL string) config.Settings {
	s.PublicURL = ""
	s.MetricsAddr = ""
	s.DatabaseURL = ""
	s.BlobURL = ""
	s.BackupDir = ""
	s.FeishuMode = "webhook"
	s.FeishuBaseURL = emulatorURL
	s.FeishuAppID = "cli_demo"
	s.FeishuAppSecret = rand.Text()
	s.FeishuToken = rand.Text()
	s.FeishuEncryptKey = rand.Text()
	if s.ImageProvider == "" && s.ImageURL == "" && s.ImageKey == "" {
		s.ImageProvider = "openai"
		s.ImageURL = emulatorURL + "/v1"
		s.ImageKey = s.FeishuAppSecret
		s.ImageModel = "placeholder"
	}
	return s
}
