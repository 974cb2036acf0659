package cli

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/server"
)

func checkFiles(ctx context.Context, st *server.Studio) error {
	probing, cancel := context.WithTimeout(ctx, serviceTimeLimit) // The files may be in a bucket.
	defer cancel()
	hash, err := st.Store.Blobs.Put(probing, strings.NewReader("lingxi doctor"))
	if err != nil {
		return fmt.Errorf("cannot store a file; free some space, or make LINGXI_DATA or LINGXI_BLOB_URL writable: %w", err)
	}
	file, err := st.Store.Blobs.Open(probing, hash)
	if err != nil {
		return fmt.Errorf("cannot read a stored file; check the permissions under LINGXI_DATA or LINGXI_BLOB_URL: %w", err)
	}
	if err := file.Close(); err != nil {
		return err
	}
	missing, err := st.Store.MissingFiles(ctx)
	if err != nil {
		return err
	}
	return findings(missing,
		"check LINGXI_DATA and LINGXI_BLOB_URL, or copy each back from the folder files inside a backup")
}

func checkPrivacy(st *server.Studio) error {
	if err := st.Store.Protect(); err != nil {
		return fmt.Errorf("other accounts can read the data; give it to this account, or chmod 700 its folder: %w", err)
	}
	info, err := os.Stat(".env")
	if err == nil && info.Mode().Perm()&0o004 != 0 {
		return advice("every account on this machine can read the secrets in .env; run chmod 600 .env")
	}
	return nil
}

func checkBackups(ctx context.Context, st *server.Studio) error {
	used, err := st.Store.HoldsData(ctx)
	switch {
	case err != nil:
		return err
	case !used:
		return advice("the studio is empty; if it should not be, " +
			"check LINGXI_DATA, LINGXI_DATABASE_URL and the current folder")
	case st.Settings.BackupDir == "":
		return advice("no copy leaves this disk, and its daily snapshots hold no files; " +
			"set LINGXI_BACKUP_DIR to a folder on another disk")
	}
	return nil
}

func checkAdmin(ctx context.Context, st *server.Studio) error {
	people, err := st.Roster(ctx)
	if err == nil && len(people.With(action.Admin)) == 0 {
		return advice("there is none; send Hermes the code that lingxi serve logs, or run lingxi user add NAME --role admin")
	}
	return err
}

func checkRows(ctx context.Context, st *server.Studio) error {
	faults, err := st.Store.CheckDatabase(ctx)
	if err != nil {
		faults = []string{err.Error()}
	}
	return findings(faults, "restore the newest backup with lingxi restore FILE --replace")
}

func checkHashes(ctx context.Context, st *server.Studio) error {
	faults, err := st.Store.CheckFiles(ctx)
	if err != nil {
		return err
	}
	return findings(faults, "upload each again, or copy it back from the folder files inside a backup")
}

func checkProjects(ctx context.Context, st *server.Studio) error {
	faults, err := project.Breaches(ctx, st.Runner)
	if err != nil {
		return err
	}
	return findings(faults, "undo any edit that was made to the database by hand, or restore a backup from before it")
}

func findings(faults []string, fix string) error {
	if len(faults) == 0 {
		return nil
	}
	return fmt.Errorf("%d found; %s:\n%s", len(faults), fix, strings.Join(faults, "\n"))
}
