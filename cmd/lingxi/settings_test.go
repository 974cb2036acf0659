package main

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
		if got, err := parseDotenv([]byte(content)); err != nil || !maps.Equal(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
	for _, line := range []string{"FEISHU_APP_SECRET＝hunter2", "FEISHU_APP_SECRET=\"hunter2", "hunter2"} {
		_, err := parseDotenv([]byte("A=1\n" + line))
		if err == nil || !strings.Contains(err.Error(), "line 2") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want the line's number and not its secret", line, err)
		}
	}
}

func TestTheEnvironmentOverridesDotenvAndATypoIsPointedOut(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile(".env", []byte("LINGXI_ADDR=:1\nLINGXI_DATA=here\nLINGXI_PUBLC_URL=x\nEDITOR=vi"), 0o600))
	var warnings strings.Builder
	s, err := loadSettings(console{environ: []string{"LINGXI_ADDR=:2"}, err: &warnings})
	must(t, err)
	if s.addr != ":2" || s.store.Dir != "here" || strings.Count(warnings.String(), "\n") != 1 {
		t.Errorf("got %s and %s, with warnings %q", s.addr, s.store.Dir, warnings.String())
	}
	expect(t, warnings.String(), "LINGXI_PUBLC_URL")
}

func TestAWrongSettingIsNamed(t *testing.T) {
	for _, setting := range []string{
		"LINGXI_ADDR=8080", "LINGXI_PUBLIC_URL=lingxi.example.com", "LINGXI_PUBLIC_URL=https://example.com/lingxi", "LINGXI_TIMEZONE=Beijing",
		"LINGXI_RATE_LIMIT=-1", "LINGXI_RATE_LIMIT=NaN", "FEISHU_MODE=poll", "FEISHU_APP_ID=cli_a",
		"FEISHU_MONTHLY_QUOTA=0", "FEISHU_MONTHLY_QUOTA=5万",
	} {
		name, value, _ := strings.Cut(setting, "=")
		_, err := parseSettings(func(asked string) string { return map[string]string{name: value}[asked] })
		if err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got %v", setting, err)
		}
	}
}

func TestTheManualHasEverySettingAndCommand(t *testing.T) {
	manual, err := os.ReadFile("../../docs/running.md")
	must(t, err)
	var settings, listed []string
	_, err = parseSettings(func(name string) string { settings = append(settings, name); return "" })
	must(t, err)
	for _, row := range regexp.MustCompile("(?m)^\\| `((?:LINGXI|FEISHU)_\\w+)`").FindAllStringSubmatch(string(manual), -1) {
		listed = append(listed, row[1])
	}
	if slices.Sort(settings); !slices.Equal(settings, slices.Sorted(slices.Values(listed))) {
		t.Errorf("the settings are %v, but the manual lists %v", settings, listed)
	}
	for _, cmd := range commands {
		if !strings.Contains(string(manual), "| `lingxi "+cmd.name) {
			t.Errorf("the manual lacks lingxi %s", cmd.name)
		}
	}
}
