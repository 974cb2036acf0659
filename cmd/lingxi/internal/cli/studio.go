package cli

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/server"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// runner is what a command does with its arguments.
type runner = func(cmd *cobra.Command, args []string) error

// studioRunner is a short command on the data, which a server may be using at the same time.
type studioRunner = func(cmd *cobra.Command, args []string, st *server.Studio) error

func loadSettings(cmd *cobra.Command) (config.Settings, error) {
	return config.Load(os.Environ(), cmd.ErrOrStderr())
}

// withSettings runs a command that needs the settings.
func withSettings(run func(cmd *cobra.Command, args []string, s config.Settings) error) runner {
	return func(cmd *cobra.Command, args []string) error {
		s, err := loadSettings(cmd)
		if err != nil {
			return err
		}
		return run(cmd, args, s)
	}
}

// inStudio runs a command that fails where there is no studio.
func inStudio(run studioRunner) runner {
	return withSettings(func(cmd *cobra.Command, args []string, s config.Settings) error {
		if err := storage.Find(cmd.Context(), s.Store()); err != nil {
			return err
		}
		return openAndRun(cmd, args, s, run)
	})
}

// listInStudio runs a command that only lists. Where there is no studio, the list is empty.
func listInStudio(run studioRunner) runner {
	return func(cmd *cobra.Command, args []string) error {
		err := inStudio(run)(cmd, args)
		if errors.Is(err, storage.ErrNoStudio) {
			warnf(cmd, "%v", err)
			return nil
		}
		return err
	}
}

// inNewStudio runs a command that may be a studio's first.
func inNewStudio(run studioRunner) runner {
	return withSettings(func(cmd *cobra.Command, args []string, s config.Settings) error {
		return openAndRun(cmd, args, s, run)
	})
}

func openAndRun(cmd *cobra.Command, args []string, s config.Settings, run studioRunner) error {
	st, err := server.Open(cmd.Context(), s, logger(cmd))
	if err != nil {
		return err
	}
	return errors.Join(run(cmd, args, st), st.Close())
}
