package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
	"github.com/lingxi-zaowu/lingxi/storage/backup"
)

func backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Write the database, files and keys to one archive.",
		Args:  takes(1),
		RunE: withSettings(func(cmd *cobra.Command, args []string, s config.Settings) error {
			saved, err := backup.Write(cmd.Context(), s.Store(), args[0])
			if err != nil {
				return err
			}
			printf(cmd, "Wrote %s: %s.\n", args[0], amounts(saved))
			return saved.Loss()
		}),
	}
}

func amounts(m backup.Manifest) string {
	return fmt.Sprintf("%d rows in %d tables, %d unfinished jobs and %d files",
		m.Rows(), len(m.Tables), m.Jobs, len(m.Files))
}
