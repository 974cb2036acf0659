// Package config reads the settings from the environment and from .env.
package config

import (
	"cmp"
	"net"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/bot"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Settings is the installation, as its operator describes it. A field's want tag says how to mend a wrong value.
type Settings struct {
	Addr string `env:"LINGXI_ADDR" envDefault:"127.0.0.1:8080" want:"a host and a port, such as 127.0.0.1:8080 or :8080"`
	// PublicURL is empty when it follows from the address.
	PublicURL   string         `env:"LINGXI_PUBLIC_URL" want:"a scheme and a host with no path, such as https://lingxi.example.com"`
	MetricsAddr string         `env:"LINGXI_METRICS_ADDR" want:"a host and a port, such as 127.0.0.1:9090"`
	Zone        *time.Location `env:"LINGXI_TIMEZONE" envDefault:"Asia/Shanghai" want:"the name of a zone, such as Asia/Shanghai"`
	RateLimit   float64        `env:"LINGXI_RATE_LIMIT" envDefault:"50" want:"a number of requests a second, or 0 for no limit"`

	DataDir     string `env:"LINGXI_DATA" envDefault:"storage/data"`
	DatabaseURL string `env:"LINGXI_DATABASE_URL"`
	BlobURL     string `env:"LINGXI_BLOB_URL"`
	BackupDir   string `env:"LINGXI_BACKUP_DIR"`
	BackupsKept int    `env:"LINGXI_BACKUP_KEEP" envDefault:"7" want:"how many daily backups to keep, 1 or more"`

	FeishuAppID      string `env:"FEISHU_APP_ID"`
	FeishuAppSecret  string `env:"FEISHU_APP_SECRET"`
	FeishuBaseURL    string `env:"FEISHU_BASE_URL"`
	FeishuMode       string `env:"FEISHU_MODE" envDefault:"websocket" want:"websocket or webhook"`
	FeishuToken      string `env:"FEISHU_VERIFICATION_TOKEN"`
	FeishuEncryptKey string `env:"FEISHU_ENCRYPT_KEY"`
	FeishuQuota      int64  `env:"FEISHU_MONTHLY_QUOTA" envDefault:"10000" want:"a number of calls, such as 50000"`

	ModelURL       string `env:"LINGXI_MODEL_URL"`
	ModelKey       string `env:"LINGXI_MODEL_KEY"`
	ModelName      string `env:"LINGXI_MODEL_NAME"`
	ModelExtraBody string `env:"LINGXI_MODEL_EXTRA_BODY"`
	ModelBudget    int64  `env:"LINGXI_MODEL_BUDGET" envDefault:"500"`

	ImageProvider string `env:"LINGXI_IMAGE_PROVIDER"`
	ImageURL      string `env:"LINGXI_IMAGE_URL"`
	ImageKey      string `env:"LINGXI_IMAGE_KEY"`
	ImageModel    string `env:"LINGXI_IMAGE_MODEL"`

	ChainRPCURL string `env:"LINGXI_CHAIN_RPC_URL"`
	ClaudeBin   string `env:"LINGXI_CLAUDE_BIN" envDefault:"claude"`
	Token       string `env:"LINGXI_TOKEN"`

	// Secrets are the values that no log may hold.
	Secrets []string
}

// Store says where the data lives.
func (s Settings) Store() storage.Config {
	return storage.Config{Dir: s.DataDir, DatabaseURL: s.DatabaseURL, BlobURL: s.BlobURL}
}

// Feishu is the studio's app.
func (s Settings) Feishu() bot.App {
	return bot.App{
		AppID:             s.FeishuAppID,
		AppSecret:         s.FeishuAppSecret,
		BaseURL:           s.FeishuBaseURL,
		VerificationToken: s.FeishuToken,
		EncryptKey:        s.FeishuEncryptKey,
	}
}

// Model is the language model.
func (s Settings) Model() model.Config {
	return model.Config{URL: s.ModelURL, Key: s.ModelKey, Name: s.ModelName, ExtraBody: s.ModelExtraBody}
}

// Images is the image provider.
func (s Settings) Images() imagegen.Config {
	return imagegen.Config{Provider: s.ImageProvider, URL: s.ImageURL, Key: s.ImageKey, Model: s.ImageModel}
}

// HasChat reports whether there is a Feishu app.
func (s Settings) HasChat() bool { return s.FeishuAppID != "" }

// UsesWebhook reports whether Feishu posts its events, and does not send them over a connection that the server opens.
func (s Settings) UsesWebhook() bool { return s.FeishuMode == "webhook" }

// SiteURL is where browsers reach the server.
func (s Settings) SiteURL() string {
	host, port, _ := net.SplitHostPort(s.Addr)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return cmp.Or(s.PublicURL, "http://"+net.JoinHostPort(host, port))
}
