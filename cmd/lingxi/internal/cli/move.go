package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/backup"
)

func moveCommand() *cobra.Command {
	var database, files string
	cmd := &cobra.Command{
		Use:   "move --database URL [--files URL]",
		Short: "Copy the studio to PostgreSQL and S3, and check the counts.",
		Args:  takes(0),
		PreRunE: func(cmd *cobra.Command, _ []string) error {
			if database == "" {
				return usageError(cmd, errors.New("--database is missing"))
			}
			return nil
		},
		RunE: withSettings(func(cmd *cobra.Command, _ []string, s config.Settings) error {
			return move(cmd, s, database, files)
		}),
	}
	cmd.Flags().StringVar(&database, "database", "", "the postgres:// `URL` of an empty database")
	cmd.Flags().StringVar(&files, "files", "", "the s3:// `URL` of a bucket; without it the files stay where they are")
	return cmd
}

func move(cmd *cobra.Command, s config.Settings, database, files string) error {
	if database == s.DatabaseURL || files != "" && files == s.BlobURL {
		return errors.New("the settings lead to the target already; " +
			"change LINGXI_DATABASE_URL and LINGXI_BLOB_URL only after the move")
	}
	to := storage.Config{Dir: s.DataDir, DatabaseURL: database, BlobURL: cmp.Or(files, s.BlobURL)}
	moved, err := backup.Move(cmd.Context(), s.Store(), to)
	if errors.Is(err, backup.ErrHoldsData) {
		return fmt.Errorf("%w; give --database an empty one", err)
	} else if err != nil {
		return fmt.Errorf("%w\nThe studio has not moved. For the target, --database stands for LINGXI_DATABASE_URL, "+
			"and --files for LINGXI_BLOB_URL", err)
	}

	for _, table := range moved.Tables {
		printf(cmd, "%8d  %s\n", table.Rows, table.Name)
	}
	printf(cmd, "\nCopied %s, and the counts match.\n", amounts(moved))
	// The URLs are not repeated, since they hold passwords.
	printf(cmd, "Before you start the server:\n\n    set LINGXI_DATABASE_URL to the URL that you gave --database\n")
	if files != "" {
		printf(cmd, "    set LINGXI_BLOB_URL to the URL that you gave --files\n")
	} else {
		printf(cmd, "    keep LINGXI_DATA and LINGXI_BLOB_URL as they are, since the files have not moved\n")
	}
	printf(cmd, "\nThen run lingxi doctor --deep. The old data is as it was.\n")
	if err := moved.Loss(); err != nil {
		warnf(cmd, "%v", err)
	}
	return nil
}
