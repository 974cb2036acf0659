package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/product"
)

func (st *studio) checkRows(ctx context.Context) error {
	faults, err := st.store.CheckDatabase(ctx)
	if err != nil {
		faults = []string{err.Error()}
	}
	return findings(faults, "restore the newest backup with lingxi restore FILE --replace")
}

func (st *studio) checkHashes(ctx context.Context) error {
	faults, err := st.store.CheckFiles(ctx)
	if err != nil {
		return err
	}
	return findings(faults, "upload each again, or copy it back from the folder files inside a backup")
}

func (st *studio) checkProjects(ctx context.Context) error {
	faults, err := product.Breaches(ctx, st.Runner)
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
