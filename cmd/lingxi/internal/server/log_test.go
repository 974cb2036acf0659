package server

import (
	"errors"
	"log/slog"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
)

func TestASecretThatAnErrorQuotesIsBlanked(t *testing.T) {
	defer slog.SetDefault(slog.Default())
	s, err := config.Parse(map[string]string{
		"LINGXI_DATABASE_URL": "postgres://lingxi:planted-password@db.invalid/lingxi", "LINGXI_MODEL_KEY": "planted-key",
		"LINGXI_IMAGE_KEY": "planted-key-planted", "LINGXI_CHAIN_RPC_URL": "https://rpc.invalid/v3/planted-path?key=planted-query",
		"FEISHU_ENCRYPT_KEY": "lingxi",
	})
	must(t, err)
	code := "PLANTED" + strings.Repeat("A", 19)
	quoted := strings.Join([]string{
		s.DatabaseURL, s.ImageKey, s.ChainRPCURL, "lx_" + code, "/signin/" + code, "/callbacks/images/" + code, "/p/eyJh.planted.planted",
	}, " ")
	var out strings.Builder
	log := newLog(&out, slog.LevelInfo, s.Secrets)
	log.With("with", quoted).Warn(quoted, "error", errors.New(quoted), slog.Group("group", "text", quoted))
	slog.Warn("by default", "error", errors.New(quoted))
	logged := strings.ToLower(out.String())
	if !strings.Contains(logged, "db.invalid/lingxi") || !strings.Contains(logged, "by default") || strings.Contains(logged, "planted") {
		t.Error(out.String())
	}
}
