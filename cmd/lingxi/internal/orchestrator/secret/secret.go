// Package secret decides which variables a worker sees, and keeps credentials out of all that is written down.
package secret

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

var (
	ordinary = regexp.MustCompile(`(?i)^(PATH|HOME|USER|LOGNAME|SHELL|TERM|TZ|LANG|LC_\w+|TMPDIR|TE?MP|XDG_\w+|(HTTPS?|ALL|NO)_PROXY|` +
		`SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|SYSTEMROOT|COMSPEC|PATHEXT|USERPROFILE|(LOCAL)?APPDATA)$`)
	claudes   = regexp.MustCompile(`^(ANTHROPIC|CLAUDE)_`)
	lingxis   = regexp.MustCompile(`(?i)^(LINGXI|FEISHU)_`)
	sensitive = regexp.MustCompile(`(?i)(KEY|TOKEN|SECRET|PASSWORD|AUTHORIZATION|COOKIE)$`)
	reference = regexp.MustCompile(`\$\{(\w+)(:-[^}]*)?\}`)
)

// shortest keeps a placeholder such as "none" from being struck out of every answer.
const shortest = 8

// Keeper knows the environment and its credentials.
type Keeper struct {
	variables map[string]string
	secrets   []string
}

// NewKeeper knows the given secrets, and those in the environment.
func NewKeeper(environ, secrets []string) *Keeper {
	k := &Keeper{variables: map[string]string{}}
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		k.variables[name] = value
		k.Notice(name, value)
	}
	for _, secret := range secrets {
		k.Notice("secret", secret)
	}
	return k
}

// Notice remembers a variable's or header's value if its name suggests a credential, and the password in any address.
func (k *Keeper) Notice(name, value string) {
	if sensitive.MatchString(name) {
		k.add(strings.TrimPrefix(value, "Bearer "))
	}
	if address, err := url.Parse(value); err == nil {
		if password, _ := address.User.Password(); password != "" {
			k.add(":" + password + "@")
			k.add(address.User.String())
		}
	}
}

func (k *Keeper) add(secret string) {
	if secret = strings.TrimSpace(secret); len(secret) < shortest {
		return
	}
	quoted, _ := json.Marshal(secret)
	k.secrets = append(k.secrets, secret, string(quoted[1:len(quoted)-1]))
	// Longest first, since one may contain another.
	slices.SortFunc(k.secrets, func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
	k.secrets = slices.Compact(k.secrets)
}

// Hide strikes every known credential out of a text.
func (k *Keeper) Hide(text string) string {
	for _, secret := range k.secrets {
		text = strings.ReplaceAll(text, secret, "[hidden]")
	}
	return text
}

// HideJSON is Hide for JSON. Should a credential be a bare number, the whole value becomes a text.
func (k *Keeper) HideJSON(value json.RawMessage) json.RawMessage {
	if len(value) == 0 {
		return nil
	}
	hidden := []byte(k.Hide(string(value)))
	if !json.Valid(hidden) {
		hidden, _ = json.Marshal(string(hidden))
	}
	return hidden
}

// Environments returns what a worker and a checker may see: ordinary variables, those named, and for the worker Claude's own.
func (k *Keeper) Environments(named []string) (worker, checker []string, err error) {
	if i := slices.IndexFunc(named, lingxis.MatchString); i >= 0 {
		return nil, nil, errOurs(named[i])
	}
	for _, name := range slices.Sorted(maps.Keys(k.variables)) {
		entry := name + "=" + k.variables[name]
		if ordinary.MatchString(name) || slices.Contains(named, name) {
			worker, checker = append(worker, entry), append(checker, entry)
		} else if claudes.MatchString(name) {
			worker = append(worker, entry)
		}
	}
	return worker, checker, nil
}

// Expand fills in ${NAME} and ${NAME:-default}.
func (k *Keeper) Expand(text string) (expanded string, err error) {
	expanded = reference.ReplaceAllStringFunc(text, func(match string) string {
		parts := reference.FindStringSubmatch(match)
		name, fallback := parts[1], parts[2]
		if lingxis.MatchString(name) {
			err = errOurs(name)
		} else if k.variables[name] == "" && fallback == "" {
			err = fmt.Errorf("${%s} is not set; export it before starting", name)
		}
		return cmp.Or(k.variables[name], strings.TrimPrefix(fallback, ":-"))
	})
	return expanded, err
}

func errOurs(name string) error {
	return fmt.Errorf("%s is Lingxi's own, and no worker gets it; give the worker its own value under another name", name)
}
