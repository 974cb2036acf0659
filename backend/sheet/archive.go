package sheet

import (
	"archive/zip"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"path"
	"strings"
	"time"
	"unicode"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
)

// Archive is a project as one reader sees it, ready to be written as a zip.
type Archive struct {
	// Name is fit for a file on any system, and has no suffix. It is also the zip's one top folder.
	Name string

	status     product.Status
	worksheets []worksheet
	entries    []entry
	// paths holds by asset id where each file is in the zip.
	paths map[string]string

	// open gets a file by its id.
	open func(ctx context.Context, id string) (*asset.File, error)

	reader string
	now    time.Time
}

type entry struct{ asset, path string }

// OpenArchive reads a project's records with the rights of the request's actor. Its files are read as it is written.
func OpenArchive(
	ctx context.Context, runner *action.Runner, files *asset.Library, req action.Request, code string,
) (*Archive, error) {
	reply, err := project.GetStatus.Run(ctx, runner, req, product.Input{Project: code})
	if err != nil {
		return nil, err
	}
	a := &Archive{
		Name:   safeName(reply.Result.ID + " " + reply.Result.Title),
		status: reply.Result,
		paths:  map[string]string{},
		open: func(ctx context.Context, id string) (*asset.File, error) {
			return files.Open(ctx, req.Actor, id, asset.Original)
		},
		reader: req.Actor.Name,
		now:    runner.Now().In(runner.Zone),
	}
	a.worksheets = []worksheet{
		a.overview(), a.concepts(), a.figures(), a.briefs(), a.models(), a.rounds(),
		a.revisions(), a.quotes(), a.payments(), a.signOffs(), a.approvals(), a.history(),
	}
	return a, nil
}

// Write streams the zip, one file at a time. After an error, what was written is no valid zip.
func (a *Archive) Write(ctx context.Context, w io.Writer) error {
	archive := zip.NewWriter(w)
	add := func(name string, method uint16, write func(io.Writer) error) error {
		content, err := archive.CreateHeader(&zip.FileHeader{Name: a.Name + "/" + name, Method: method, Modified: a.now})
		if err != nil {
			return err
		}
		return write(content)
	}
	if err := add("项目资料.xlsx", zip.Deflate, a.writeRecords); err != nil {
		return err
	}
	if a.status.ID != "" { // A production pack has only what is in its workbook.
		if err := add("project.json", zip.Deflate, a.writeJSON); err != nil {
			return err
		}
	}
	for _, e := range a.entries { // Most are pictures, which compress no further.
		if err := add(e.path, zip.Store, func(w io.Writer) error { return a.copyFile(ctx, w, e.asset) }); err != nil {
			return fmt.Errorf("export %s: %w", e.asset, err)
		}
	}
	return archive.Close()
}

func (a *Archive) writeRecords(w io.Writer) error { return writeWorkbook(w, a.worksheets...) }

func (a *Archive) writeJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(a.status)
}

func (a *Archive) copyFile(ctx context.Context, w io.Writer, id string) error {
	file, err := a.open(ctx, id)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(w, file)
	return err
}

// keep puts files in a folder of the zip, unless they are in it already, and returns their paths, one on a line.
// The label goes before each name.
func (a *Archive) keep(folder, label string, files ...asset.Asset) string {
	var paths []string
	for _, file := range files {
		if a.paths[file.ID] == "" {
			suffix := path.Ext(file.Name)
			name := safeName(file.ID + " " + label + " " + strings.TrimSuffix(file.Name, suffix))
			if safeName(suffix) != "" {
				name += "." + safeName(suffix)
			}
			a.paths[file.ID] = folder + "/" + name
			a.entries = append(a.entries, entry{file.ID, a.paths[file.ID]})
		}
		paths = append(paths, a.paths[file.ID])
	}
	return strings.Join(paths, "\n")
}

// safeName makes people's words one short part of a path. Callers put a code in front,
// which keeps it apart from every other name and from those that Windows reserves.
func safeName(words string) string {
	name := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.L, unicode.N, unicode.M) || strings.ContainsRune("-_()（）", r) {
			return r
		}
		return ' '
	}, words)
	return strings.TrimSpace(fmt.Sprintf("%.50s", strings.Join(strings.Fields(name), " ")))
}
