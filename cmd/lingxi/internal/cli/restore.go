package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
	"github.com/lingxi-zaowu/lingxi/storage/backup"
)

func restoreCommand() *cobra.Command {
	var replace bool
	cmd := &cobra.Command{
		Use:   "restore FILE [--replace]",
		Short: "Verify an archive, and unpack it.",
		Args:  takes(1),
		RunE: withSettings(func(cmd *cobra.Command, args []string, s config.Settings) error {
			return restore(cmd, s, args[0], replace)
		}),
	}
	cmd.Flags().BoolVar(&replace, "replace", false, "replace the data that is there, and keep a copy of its database")
	return cmd
}

func restore(cmd *cobra.Command, s config.Settings, path string, replace bool) error {
	restored, err := backup.Restore(cmd.Context(), s.Store(), path, replace)
	if errors.Is(err, backup.ErrHoldsData) {
		return fmt.Errorf("%w; add --replace to replace it, or "+
			"set LINGXI_DATA and LINGXI_DATABASE_URL to an empty place", err)
	} else if err != nil {
		return err
	}
	printf(cmd, "Restored the backup of %s: %s.\n",
		restored.MadeAt.In(s.Zone).Format(time.DateTime), amounts(restored.Manifest))
	if restored.Replaced != "" {
		printf(cmd, "The database that it replaced is kept in %s.\n", restored.Replaced)
	}
	if err := restored.Loss(); err != nil {
		warnf(cmd, "when the backup was made, %v", err)
	}
	return nil
}
