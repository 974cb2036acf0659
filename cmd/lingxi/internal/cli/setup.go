package cli

import (
	"context"
	"fmt"
	"maps"
	"os"

	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
)

// setup takes a folder from nothing, or from where an earlier run stopped, to a studio that is ready to serve.
type setup struct {
	cmd *cobra.Command
	// terminal is nil when nobody can be asked.
	terminal *terminal
	// flags holds the settings that the command line gives, by name.
	flags    map[string]string
	replace  bool
	everyone bool
	// left is what the operator must still do.
	left []string
}

func setupCommand() *cobra.Command {
	s := setup{flags: map[string]string{}}
	cmd := &cobra.Command{
		Use:   "setup [--public-url URL] [--backup-dir FOLDER] [--everyone] [--replace]",
		Short: "Make the Feishu app from one scan, and write .env.",
		Long: "In a terminal it asks for what is not set yet. Without one it asks nothing.\n" +
			"Keys are no flags, which other accounts could see: give LINGXI_MODEL_KEY and LINGXI_IMAGE_KEY in the environment.",
		Args: takes(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			s.cmd = cmd
			s.terminal = newTerminal(cmd)
			return s.run(cmd.Context())
		},
	}
	for _, topic := range topics {
		for _, q := range topic.questions {
			if q.flag != "" {
				cmd.Flags().Func(q.flag, q.text, func(value string) error {
					s.flags[q.setting] = value
					return nil
				})
			}
		}
	}
	cmd.Flags().BoolVar(&s.everyone, "everyone", false, "let everyone in the Feishu tenant use Hermes, and so see the studio's work")
	cmd.Flags().BoolVar(&s.replace, "replace", false, "let a flag replace what .env holds")
	return cmd
}

func (s *setup) run(ctx context.Context) error {
	if _, err := loadSettings(s.cmd); err != nil {
		return err
	}
	for _, topic := range topics {
		if err := s.settle(ctx, topic); err != nil {
			return err
		}
	}
	if err := s.connect(ctx); err != nil {
		return err
	}
	if len(s.left) > 0 {
		printf(s.cmd, "\nLeft to do by hand:\n")
	}
	for i, chore := range s.left {
		printf(s.cmd, "%3d. %s\n", i+1, chore)
	}
	printf(s.cmd, "\nNext, run lingxi serve in this folder. lingxi setup and lingxi doctor can be run again at any time.\n")
	return nil
}

// settingsWith returns the settings as they would be with some values changed.
func settingsWith(changed map[string]string) (config.Settings, error) {
	saved, err := config.Saved()
	if err != nil {
		return config.Settings{}, err
	}
	values := config.Merge(saved, os.Environ())
	maps.Copy(values, changed)
	return config.Parse(values)
}

func (s *setup) leave(format string, args ...any) {
	s.left = append(s.left, fmt.Sprintf(format, args...))
}
