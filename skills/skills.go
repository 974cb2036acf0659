// Package skills holds the folders, in the Agent Skills format, that teach an outside agent the studio's work.
package skills

import (
	"bytes"
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// files holds each skill as NAME/SKILL.md.
//
//go:embed */SKILL.md
var files embed.FS

// Installed is a skill that has been written out.
type Installed struct {
	Path string
	// Backup is where a different file that was at Path has gone, if there was one.
	Backup string
}

// Install writes every skill into a folder of its own under dir.
func Install(dir string) ([]Installed, error) {
	names, err := fs.Glob(files, "*/SKILL.md")
	if err != nil {
		return nil, err
	}
	var all []Installed
	for _, name := range names {
		skill, err := install(name, filepath.Join(dir, filepath.FromSlash(name)))
		if err != nil {
			return all, err
		}
		all = append(all, skill)
	}
	return all, nil
}

//nolint:gosec // A skill is no secret, and the agent may run as another user.
func install(name, path string) (Installed, error) {
	skill := Installed{Path: path}
	text, err := files.ReadFile(name)
	if err != nil {
		return skill, err
	}
	switch old, err := os.ReadFile(path); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return skill, err
	case !bytes.Equal(old, text): // The studio may have added its own habits.
		skill.Backup = path + ".old"
		if err := os.Rename(path, skill.Backup); err != nil {
			return skill, err
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return skill, err
	}
	return skill, os.WriteFile(path, text, 0o644)
}
