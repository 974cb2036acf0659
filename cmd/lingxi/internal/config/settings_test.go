package config

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestDotenvIsReadHoweverItWasSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	const clean = "# 飞书\nFEISHU_APP_ID=cli_a\nFEISHU_APP_SECRET='s$X#1'\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	must(t, err)
	want := map[string]string{"FEISHU_APP_ID": "cli_a", "FEISHU_APP_SECRET": "s$X#1"}
	for name, content := range map[string]string{
		"clean":        clean,
		"Notepad":      "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"PowerShell":   utf16,
		"shell script": "export FEISHU_APP_ID = \"cli_a\" # the app\n\n  FEISHU_APP_SECRET='s$X#1'",
	} {
		must(t, os.WriteFile(".env", []byte(content), 0o600))
		if got, err := Saved(); err != nil || !maps.Equal(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
		must(t, Save(map[string]string{"FEISHU_APP_ID": "007", "LINGXI_BACKUP_DIR": `/mnt/备份 #2/$HOME`}))
		edited := map[string]string{"FEISHU_APP_ID": "007", "FEISHU_APP_SECRET": "s$X#1", "LINGXI_BACKUP_DIR": `/mnt/备份 #2/$HOME`}
		if got, err := Saved(); err != nil || !maps.Equal(got, edited) {
			t.Errorf("%s, edited: got %v, %v", name, got, err)
		}
	}
	for _, line := range []string{"FEISHU_APP_SECRET＝hunter2", "FEISHU_APP_SECRET=\"hunter2", "hunter2"} {
		_, err := parseDotenv([]string{"A=1", line})
		if err == nil || !strings.Contains(err.Error(), "line 2") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want the line's number and not its secret", line, err)
		}
	}
}

func TestTheEnvironmentOverridesDotenvAndATypoIsPointedOut(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile(".env", []byte("LINGXI_ADDR=:1\nLINGXI_DATA=here\nLINGXI_PUBLC_URL=x\nEDITOR=vi"), 0o600))
	var warnings strings.Builder
	s, err := Load([]string{"LINGXI_ADDR=:2"}, &warnings)
	must(t, err)
	if s.Addr != ":2" || s.DataDir != "here" || strings.Count(warnings.String(), "\n") != 1 {
		t.Errorf("got %s and %s, with warnings %q", s.Addr, s.DataDir, warnings.String())
	}
	if !strings.Contains(warnings.String(), "LINGXI_PUBLC_URL") {
		t.Errorf("the typo is not named in %q", warnings.String())
	}
}

func TestAWrongSettingIsNamed(t *testing.T) {
	for _, setting := range []string{
		"LINGXI_ADDR=8080", "LINGXI_PUBLIC_URL=lingxi.example.com", "LINGXI_PUBLIC_URL=https://example.com/lingxi", "LINGXI_TIMEZONE=Beijing",
		"LINGXI_RATE_LIMIT=-1", "LINGXI_RATE_LIMIT=NaN", "FEISHU_MODE=poll", "FEISHU_APP_ID=cli_a",
		"FEISHU_MONTHLY_QUOTA=0", "FEISHU_MONTHLY_QUOTA=5万",
		"LINGXI_RATE_LIMIT=many", "LINGXI_BACKUP_KEEP=0", "LINGXI_METRICS_ADDR=9090",
	} {
		name, value, _ := strings.Cut(setting, "=")
		_, err := Parse(map[string]string{name: value})
		if err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got %v", setting, err)
		}
	}
}

func TestTheManualHasEverySetting(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/operator/running.md")
	must(t, err)
	var listed []string
	for _, row := range regexp.MustCompile("(?m)^\\| `((?:LINGXI|FEISHU)_\\w+)`").FindAllStringSubmatch(string(manual), -1) {
		listed = append(listed, row[1])
	}
	if !slices.Equal(slices.Sorted(slices.Values(Names())), slices.Sorted(slices.Values(listed))) {
		t.Errorf("the settings are %v, but the manual lists %v", Names(), listed)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
