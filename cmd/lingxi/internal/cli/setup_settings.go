package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/server"
)

// A topic is settings that are tried together. With its first left empty, it is skipped.
type topic struct {
	name      string
	questions []question
	try       func(context.Context, config.Settings) error
	// skipped is what is then left to do, if anything.
	skipped string
}

// A question asks for one setting. A secret has no flag.
type question struct{ setting, flag, text string }

var topics = []topic{
	{
		name: "public URL", try: tryPublicURL,
		questions: []question{
			{"LINGXI_PUBLIC_URL", "public-url", "the address where phones reach this server, such as https://lingxi.example.com"},
		},
		skipped: "give the server an address that phones can reach, then run lingxi setup --public-url URL",
	},
	{
		name: "backups", try: tryBackupDir,
		questions: []question{{"LINGXI_BACKUP_DIR", "backup-dir", "a folder on another disk, for daily backups"}},
		skipped:   "choose a folder on another disk, then run lingxi setup --backup-dir FOLDER",
	},
	{name: "language model", try: checkModel, questions: []question{
		{"LINGXI_MODEL_URL", "model-url", "the base of an OpenAI-compatible API, such as https://api.deepseek.com"},
		{"LINGXI_MODEL_NAME", "model-name", "the language model's name"},
		{"LINGXI_MODEL_KEY", "", "its key"},
	}},
	{name: "image provider", try: checkImages, questions: []question{
		{"LINGXI_IMAGE_PROVIDER", "image-provider", "who draws concepts: openai, seedream, dashscope or replicate"},
		{"LINGXI_IMAGE_URL", "image-url", "the base of the image API, if it is not the provider's own"},
		{"LINGXI_IMAGE_KEY", "", "its key"},
	}},
}

// settle finds a topic's values, tries them, and saves those that work.
func (s *setup) settle(ctx context.Context, t topic) error {
	fresh, isSet, err := s.given(t)
	if err != nil {
		return err
	}
	for mustAsk := !isSet; ; mustAsk = true {
		if mustAsk {
			if fresh, err = s.ask(t, fresh); err != nil {
				return err
			}
		}
		if mustAsk && fresh[t.questions[0].setting] == "" {
			if t.skipped != "" {
				s.leave("%s", t.skipped)
			}
			return nil
		}
		err := t.attempt(ctx, fresh)
		if chore, ok := errors.AsType[later](err); ok {
			s.leave("%s", chore)
		}
		switch passed := report(s.cmd, t.name, err); {
		case passed && len(fresh) > 0:
			return config.Save(fresh)
		case passed:
			return nil
		case len(fresh) == 0:
			s.leave("mend the settings of the %s in .env", t.name)
			return nil
		case s.terminal == nil:
			return fmt.Errorf("the settings of the %s do not work, so they were not saved", t.name)
		}
		fresh = map[string]string{}
	}
}

// given returns what the flags and the environment add to .env, and whether the topic is set by any of the three.
func (s *setup) given(t topic) (fresh map[string]string, isSet bool, err error) {
	saved, err := config.Saved()
	if err != nil {
		return nil, false, err
	}
	fresh = map[string]string{}
	for _, q := range t.questions {
		old, flag := saved[q.setting], strings.TrimSpace(s.flags[q.setting])
		switch value := cmp.Or(flag, strings.TrimSpace(os.Getenv(q.setting))); {
		case value == "", value == old:
		case old == "", flag != "" && s.replace:
			fresh[q.setting] = value
		case flag == "": // The environment wins as it is.
		case s.terminal == nil:
			return nil, false, fmt.Errorf(".env already sets %s to %s; add --replace to change it", q.setting, old)
		default:
			if yes, err := s.terminal.agrees(fmt.Sprintf("Replace %s, which is %s?", q.setting, old)); err != nil {
				return nil, false, err
			} else if yes {
				fresh[q.setting] = value
			}
		}
	}
	first := t.questions[0].setting
	return fresh, cmp.Or(fresh[first], saved[first]) != "", nil
}

// ask fills in what is missing from the terminal. It stops when the first answer is empty.
func (s *setup) ask(t topic, known map[string]string) (map[string]string, error) {
	if s.terminal == nil {
		return known, nil
	}
	printf(s.cmd, "\nThe %s. Press Enter to skip.\n", t.name)
	for i, q := range t.questions {
		if known[q.setting] != "" {
			continue
		}
		answer, err := s.terminal.ask("  "+q.text+": ", q.flag == "")
		if err != nil || answer == "" && i == 0 {
			return known, err
		} else if answer != "" {
			known[q.setting] = answer
		}
	}
	return known, nil
}

func (t topic) attempt(ctx context.Context, fresh map[string]string) error {
	settings, err := settingsWith(fresh)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, serviceTimeLimit)
	defer cancel()
	return t.try(ctx, settings)
}

// tryPublicURL stands in for the server, unless that is running. A failure is only advice, as the proxy may come later.
func tryPublicURL(ctx context.Context, s config.Settings) error {
	if listener, err := new(net.ListenConfig).Listen(ctx, "tcp", s.Addr); err == nil {
		standIn := http.Server{ReadHeaderTimeout: serviceTimeLimit, Handler: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, server.Healthy)
		})}
		go func() { _ = standIn.Serve(listener) }()
		defer standIn.Close()
	}
	err := checkPublicURL(ctx, s)
	if _, works := errors.AsType[advice](err); err == nil || works {
		return err
	}
	return errors.Join(advice(s.PublicURL+" does not lead here yet"), later("have a proxy pass "+s.PublicURL+" on to "+s.Addr))
}

// later is the part of a finding that joins the list of what is left to do.
type later string

func (l later) Error() string { return string(l) }

func tryBackupDir(_ context.Context, s config.Settings) error {
	err := os.MkdirAll(s.BackupDir, 0o700)
	var probe *os.File
	if err == nil {
		probe, err = os.CreateTemp(s.BackupDir, "")
	}
	if err != nil {
		return fmt.Errorf("cannot write there; choose another folder, or give this account the right: %w", err)
	}
	_ = probe.Close()
	return os.Remove(probe.Name())
}
