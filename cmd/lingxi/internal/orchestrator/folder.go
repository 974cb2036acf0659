package orchestrator

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/gofrs/flock"
)

// folder is a run's place in the workspace, held by this process alone.
type folder struct {
	dir  string
	lock *flock.Flock
}

// validID leaves no way to name anything outside the workspace.
var validID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,99}$`)

var errHeld = errors.New("another process holds it")

func folderPath(workspace, id string) (string, error) {
	if !validID.MatchString(id) {
		return "", fmt.Errorf("%q is no run's id; give the name of a folder in %s", id, workspace)
	}
	dir := filepath.Join(absolute(workspace), id)
	if info, err := os.Lstat(dir); err == nil && !info.IsDir() {
		return "", fmt.Errorf("%s is a link or a file, where a run's folder belongs", dir)
	}
	return dir, nil
}

// createFolder also opens one that exists.
func createFolder(workspace, id string) (folder, error) {
	dir, err := folderPath(workspace, id)
	if err != nil {
		return folder{}, err
	}
	for _, part := range []string{"state", "outputs", "logs"} {
		if err := os.MkdirAll(filepath.Join(dir, part), 0o700); err != nil {
			return folder{}, err
		}
	}
	lock, err := hold(filepath.Join(dir, "state", "run.lock"))
	if err != nil {
		return folder{}, fmt.Errorf("run %s: %w", id, err)
	}
	return folder{dir, lock}, nil
}

func openFolder(workspace, id string) (folder, error) {
	dir, err := folderPath(workspace, id)
	if err != nil {
		return folder{}, err
	}
	if _, err := os.Stat(folder{dir: dir}.session()); errors.Is(err, fs.ErrNotExist) {
		return folder{}, fmt.Errorf("there is no run %s in %s; check the id and --workspace", id, workspace)
	}
	return createFolder(workspace, id)
}

// hold takes a lock that the system gives up when this process dies.
func hold(path string) (*flock.Flock, error) {
	lock := flock.New(path)
	held, err := lock.TryLock()
	if err == nil && !held {
		err = errHeld
	}
	return lock, err
}

func (f folder) release() { _ = f.lock.Close() }

func (f folder) session() string { return filepath.Join(f.dir, "state", "session.json") }

func (f folder) definition() string { return filepath.Join(f.dir, "state", "definition.json") }

func (f folder) programLock() string { return filepath.Join(f.dir, "state", "program.lock") }

func (f folder) output(cycle int) string {
	return filepath.Join(f.dir, "outputs", fmt.Sprintf("cycle-%03d.json", cycle))
}

// files is the worker's working folder. A reset starts an empty one.
func (f folder) files(resets int) string {
	if resets == 0 {
		return filepath.Join(f.dir, "outputs", "files")
	}
	return filepath.Join(f.dir, "outputs", fmt.Sprintf("files-reset-%d", resets))
}

// artifacts lists the first of the worker's files.
func (f folder) artifacts(resets int) (names []string) {
	const most = 200
	_ = filepath.WalkDir(f.files(resets), func(path string, entry fs.DirEntry, err error) error {
		if len(names) == most {
			return filepath.SkipAll
		}
		if err == nil && entry.Type().IsRegular() {
			names = append(names, filepath.ToSlash(path[len(f.dir)+1:]))
		}
		return nil
	})
	return names
}

func (f folder) openLog(name string) (*os.File, error) {
	return os.OpenFile(filepath.Join(f.dir, "logs", name), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
}

// writeJSON replaces a file in one step, so that a kill or a power cut leaves the old content or the new.
func writeJSON(path string, value any) error {
	content, err := encode(value)
	if err != nil {
		return err
	}
	temp, err := os.OpenFile(path+".tmp", os.O_CREATE|os.O_WRONLY|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = temp.Write(content)
	if err := errors.Join(err, temp.Sync(), temp.Close()); err != nil {
		return err
	}
	if err := os.Rename(temp.Name(), path); err != nil {
		return err
	}
	dir, err := os.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	_ = dir.Sync() // Windows cannot sync a folder.
	return dir.Close()
}

func readJSON(path string, to any) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(content, to); err != nil {
		return fmt.Errorf("%s is damaged; restore it, or remove its folder to start again: %w", path, err)
	}
	return nil
}
