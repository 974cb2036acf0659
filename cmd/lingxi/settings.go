package main

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/bot"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// settings is the installation, as its operator describes it.
type settings struct {
	addr string
	// publicURL is empty when it follows from the address.
	publicURL string
	zone      *time.Location
	rateLimit float64
	store     storage.Config
	feishu    bot.App
	webhook   bool
	model     model.Config
	images    imagegen.Config
	chainRPC  string
	claudeBin string
	token     string
	// metricsAddr and backupDir are empty when their feature is off.
	metricsAddr, backupDir string
	backupsKept            int
	// feishuQuota is 0 when it is not set.
	feishuQuota int64
	// secrets are the values that no log may hold.
	secrets []string
}

// loadSettings reads the environment and .env, and reports every setting that is wrong.
func loadSettings(c console) (settings, error) {
	vars, err := readVariables(c.environ)
	if err != nil {
		return settings{}, err
	}
	s, err := parseSettings(vars.get)
	for _, name := range vars.unread() {
		c.warnf("lingxi: .env sets %s, which is no setting; check its spelling\n", name)
	}
	return s, err
}

func parseSettings(lookup func(name string) string) (settings, error) {
	var secrets []string
	get := func(name string) string {
		value := lookup(name)
		secrets = append(secrets, secretsIn(name, value)...)
		return value
	}
	s := settings{
		addr: cmp.Or(get("LINGXI_ADDR"), "127.0.0.1:8080"), publicURL: strings.TrimRight(get("LINGXI_PUBLIC_URL"), "/"),
		store: storage.Config{
			Dir: cmp.Or(get("LINGXI_DATA"), "storage/data"), DatabaseURL: get("LINGXI_DATABASE_URL"), BlobURL: get("LINGXI_BLOB_URL"),
		},
		feishu: bot.App{
			AppID: get("FEISHU_APP_ID"), AppSecret: get("FEISHU_APP_SECRET"), BaseURL: strings.TrimRight(get("FEISHU_BASE_URL"), "/"),
			VerificationToken: get("FEISHU_VERIFICATION_TOKEN"), EncryptKey: get("FEISHU_ENCRYPT_KEY"),
		},
		chainRPC: get("LINGXI_CHAIN_RPC_URL"),
		model: model.Config{
			URL: get("LINGXI_MODEL_URL"), Key: get("LINGXI_MODEL_KEY"), Name: get("LINGXI_MODEL_NAME"),
			ExtraBody: get("LINGXI_MODEL_EXTRA_BODY"),
		},
		images: imagegen.Config{
			Provider: get("LINGXI_IMAGE_PROVIDER"), URL: get("LINGXI_IMAGE_URL"), Key: get("LINGXI_IMAGE_KEY"), Model: get("LINGXI_IMAGE_MODEL"),
		},
		claudeBin:   cmp.Or(get("LINGXI_CLAUDE_BIN"), "claude"),
		token:       get("LINGXI_TOKEN"),
		metricsAddr: get("LINGXI_METRICS_ADDR"),
		backupDir:   get("LINGXI_BACKUP_DIR"),
	}
	err := errors.Join(s.checkAddresses(), s.setZone(get("LINGXI_TIMEZONE")), s.setRateLimit(get("LINGXI_RATE_LIMIT")),
		s.setFeishuMode(get("FEISHU_MODE")), s.setBackupsKept(get("LINGXI_BACKUP_KEEP")),
		s.setFeishuQuota(get("FEISHU_MONTHLY_QUOTA")))
	s.secrets = secrets
	return s, err
}

func (s *settings) checkAddresses() error {
	if _, _, err := net.SplitHostPort(s.addr); err != nil {
		return fmt.Errorf("LINGXI_ADDR is %q: give a host and a port, such as 127.0.0.1:8080 or :8080", s.addr)
	}
	if _, _, err := net.SplitHostPort(s.metricsAddr); err != nil && s.metricsAddr != "" {
		return fmt.Errorf("LINGXI_METRICS_ADDR is %q: give a host and a port, such as 127.0.0.1:9090", s.metricsAddr)
	}
	site, err := url.Parse(s.publicURL)
	if s.publicURL != "" && (err != nil || site.Host == "" || s.publicURL != "http://"+site.Host && s.publicURL != "https://"+site.Host) {
		return fmt.Errorf("LINGXI_PUBLIC_URL is %q: give a scheme and a host with no path, such as https://lingxi.example.com", s.publicURL)
	}
	return nil
}

func (s *settings) setZone(name string) (err error) {
	if s.zone, err = time.LoadLocation(cmp.Or(name, "Asia/Shanghai")); err != nil {
		return fmt.Errorf("LINGXI_TIMEZONE is %q: give the name of a zone, such as Asia/Shanghai", name)
	}
	return nil
}

func (s *settings) setRateLimit(text string) (err error) {
	if s.rateLimit, err = strconv.ParseFloat(cmp.Or(text, "50"), 64); err != nil || !(s.rateLimit >= 0) {
		return fmt.Errorf("LINGXI_RATE_LIMIT is %q: give a number of requests a second, or 0 for no limit", text)
	}
	return nil
}

func (s *settings) setBackupsKept(text string) (err error) {
	if s.backupsKept, err = strconv.Atoi(cmp.Or(text, "7")); err != nil || s.backupsKept < 1 {
		return fmt.Errorf("LINGXI_BACKUP_KEEP is %q: give how many daily backups to keep, 1 or more", text)
	}
	return nil
}

func (s *settings) setFeishuQuota(text string) (err error) {
	if text == "" {
		return nil
	}
	s.feishuQuota, err = strconv.ParseInt(text, 10, 64)
	if err != nil || s.feishuQuota < 1 {
		return fmt.Errorf("FEISHU_MONTHLY_QUOTA is %q: give a number of calls, such as 50000", text)
	}
	return nil
}

func (s *settings) setFeishuMode(mode string) error {
	s.webhook = strings.EqualFold(mode, "webhook")
	switch {
	case !s.webhook && mode != "" && !strings.EqualFold(mode, "websocket"):
		return fmt.Errorf("FEISHU_MODE is %q: set it to websocket or webhook", mode)
	case (s.feishu.AppID == "") != (s.feishu.AppSecret == ""):
		return errors.New("FEISHU_APP_ID and FEISHU_APP_SECRET go together: set both, or neither to run without the chat")
	}
	return nil
}

func (s settings) hasChat() bool { return s.feishu.AppID != "" }

// siteURL is where browsers reach a server that listens on addr.
func (s settings) siteURL(addr string) string {
	host, port, _ := net.SplitHostPort(addr)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return cmp.Or(s.publicURL, "http://"+net.JoinHostPort(host, port))
}
