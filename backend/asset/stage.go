package asset

import (
	"context"
	"io"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// Staged is a file whose content has been checked and stored, and that is nobody's asset yet.
type Staged struct{ file upload }

// Stage is the slow half of [Library.Upload], for the work of [action.Prepare]. It checks no rights.
func (l *Library) Stage(ctx context.Context, name string, content io.Reader) (Staged, error) {
	file := upload{Name: cleanName(name)}
	temp, err := l.receive(&file, content)
	if err != nil {
		return Staged{}, err
	}
	defer temp.Close()
	if err := l.examine(ctx, &file, temp.Content()); err != nil {
		return Staged{}, err
	}
	return Staged{file}, temp.Keep(ctx)
}

// Record makes the file an asset of the call's actor, in the call's transaction.
func (s Staged) Record(c *action.Call) (Asset, error) {
	reply, err := record.RunIn(c, s.file)
	return reply.Result, err
}
