package config

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"github.com/caarlos0/env/v11"
)

// Load reads the environment and, below it, .env in the current folder. It reports every setting that is wrong,
// and warns of each name in .env that looks like a setting and is none.
func Load(environ []string, warnings io.Writer) (Settings, error) {
	saved, err := Saved()
	if err != nil {
		return Settings{}, err
	}
	for _, name := range slices.Sorted(maps.Keys(saved)) {
		if isMisspelt(name) {
			_, _ = fmt.Fprintf(warnings, "lingxi: .env sets %s, which is no setting; check its spelling\n", name)
		}
	}
	return Parse(Merge(saved, environ))
}

// Merge lays the environment over the values of .env.
func Merge(saved map[string]string, environ []string) map[string]string {
	values := maps.Clone(saved)
	for name, value := range env.ToMap(environ) {
		values[name] = cmp.Or(strings.TrimSpace(value), values[name])
	}
	return values
}

// Parse returns the settings that the values describe, by their names.
func Parse(values map[string]string) (Settings, error) {
	var s Settings
	known := map[string]string{}
	for _, name := range Names() {
		known[name] = strings.TrimSpace(values[name])
		s.Secrets = append(s.Secrets, secretsIn(name, known[name])...)
	}
	wrong := map[string]bool{}
	failures, _ := errors.AsType[env.AggregateError](env.ParseWithOptions(&s, env.Options{Environment: known}))
	for _, failure := range failures.Errors {
		unreadable, ok := errors.AsType[env.ParseError](failure)
		if !ok {
			return s, failure
		}
		wrong[unreadable.Name] = true
	}
	s.PublicURL = strings.TrimRight(s.PublicURL, "/")
	s.FeishuBaseURL = strings.TrimRight(s.FeishuBaseURL, "/")
	s.FeishuMode = strings.ToLower(s.FeishuMode)

	var errs []error
	valid := s.validity()
	for field := range reflect.TypeFor[Settings]().Fields() {
		if sound, ok := valid[field.Name]; wrong[field.Name] || ok && !sound {
			name := field.Tag.Get("env")
			errs = append(errs, fmt.Errorf("%s is %q: give %s", name, known[name], field.Tag.Get("want")))
		}
	}
	if (s.FeishuAppID == "") != (s.FeishuAppSecret == "") {
		errs = append(errs, errHalfAnApp)
	}
	return s, errors.Join(errs...)
}

var errHalfAnApp = errors.New("FEISHU_APP_ID and FEISHU_APP_SECRET go together: " +
	"set both, or neither to run without the chat")

// validity judges the fields whose type allows more than they do.
func (s Settings) validity() map[string]bool {
	return map[string]bool{
		"Addr":        isAddress(s.Addr),
		"MetricsAddr": s.MetricsAddr == "" || isAddress(s.MetricsAddr),
		"PublicURL":   s.PublicURL == "" || isOrigin(s.PublicURL),
		"RateLimit":   s.RateLimit >= 0,
		"BackupsKept": s.BackupsKept >= 1,
		"FeishuQuota": s.FeishuQuota >= 1,
		"FeishuMode":  s.FeishuMode == "websocket" || s.UsesWebhook(),
	}
}

func isAddress(text string) bool {
	_, _, err := net.SplitHostPort(text)
	return err == nil
}

func isOrigin(text string) bool {
	site, err := url.Parse(text)
	return err == nil && site.Host != "" && (text == "http://"+site.Host || text == "https://"+site.Host)
}

// Names lists the settings.
func Names() (names []string) {
	for field := range reflect.TypeFor[Settings]().Fields() {
		if name, ok := field.Tag.Lookup("env"); ok {
			names = append(names, name)
		}
	}
	return names
}

func isMisspelt(name string) bool {
	upper := strings.ToUpper(name)
	ours := strings.HasPrefix(upper, "LINGXI_") || strings.HasPrefix(upper, "FEISHU_")
	return ours && !slices.Contains(Names(), name)
}
