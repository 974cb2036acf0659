package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/backup"
)

func move(ctx context.Context, in *invocation) error {
	database := in.flags.String("database", "", "the postgres:// `URL` of an empty database")
	files := in.flags.String("files", "", "the s3:// `URL` of a bucket; without it the files stay where they are")
	if err := in.parse(); err != nil {
		return err
	}
	if *database == "" {
		return fmt.Errorf("--database is missing; %w: %s", errUsage, in.command.synopsis())
	}
	s, err := loadSettings(in.console)
	if err != nil {
		return err
	}
	if *database == s.store.DatabaseURL || *files != "" && *files == s.store.BlobURL {
		return errors.New("the settings lead to the target already; change LINGXI_DATABASE_URL and LINGXI_BLOB_URL only after the move")
	}
	to := storage.Config{Dir: s.store.Dir, DatabaseURL: *database, BlobURL: cmp.Or(*files, s.store.BlobURL)}
	moved, err := backup.Move(ctx, s.store, to)
	if errors.Is(err, backup.ErrHoldsData) {
		return fmt.Errorf("%w; give --database an empty one", err)
	} else if err != nil {
		return fmt.Errorf("%w\nThe studio has not moved. For the target, --database stands for LINGXI_DATABASE_URL, "+
			"and --files for LINGXI_BLOB_URL", err)
	}

	for _, table := range moved.Tables {
		in.printf("%8d  %s\n", table.Rows, table.Name)
	}
	in.printf("\nCopied %s, and the counts match.\n", amounts(moved))
	// The URLs are not repeated, since they hold passwords.
	in.printf("Before you start the server:\n\n    set LINGXI_DATABASE_URL to the URL that you gave --database\n")
	if *files != "" {
		in.printf("    set LINGXI_BLOB_URL to the URL that you gave --files\n")
	} else {
		in.printf("    keep LINGXI_DATA and LINGXI_BLOB_URL as they are, since the files have not moved\n")
	}
	in.printf("\nThen run lingxi doctor --deep. The old data is as it was.\n")
	if loss := moved.Loss(); loss != nil {
		in.warnf("lingxi: %v\n", loss)
	}
	return nil
}
