package grid

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"strings"
)

// unpacked is a workbook with its pictures left on disk. Excelize would unzip every part into memory.
type unpacked struct {
	// slim is a workbook with the same XML, in which each other part holds only its own name.
	slim bytes.Buffer
	// files holds those other parts by name.
	files map[string]*zip.File
}

// unpack refuses a workbook that is damaged, or small on disk and huge in memory.
func unpack(file *io.SectionReader) (*unpacked, error) {
	archive, err := openZip(file)
	if err != nil {
		return nil, err
	}
	book := &unpacked{files: map[string]*zip.File{}}
	slim := zip.NewWriter(&book.slim)
	var size meter
	for _, part := range archive.File {
		name := strings.ReplaceAll(part.Name, `\`, "/")
		if isUnused(name) {
			continue
		}
		w, err := slim.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err != nil {
			return nil, err
		}
		if isXML(name) {
			err = size.copyPart(w, part)
		} else {
			book.files[name] = part
			_, err = io.WriteString(w, name)
		}
		if err != nil {
			return nil, err
		}
	}
	return book, slim.Close()
}

func isXML(name string) bool {
	suffix := strings.ToLower(path.Ext(name))
	return suffix == ".xml" || suffix == ".rels"
}

// isUnused picks folders, and the parts that can be large and say nothing of what a cell shows.
func isUnused(name string) bool {
	for _, prefix := range []string{"xl/calcChain", "xl/pivotCache/", "xl/externalLinks/", "xl/charts/"} {
		if strings.HasPrefix(name, prefix) {
			return true
		}
	}
	return strings.HasSuffix(name, "/")
}

func openZip(file *io.SectionReader) (*zip.Reader, error) {
	// Package zip loads the whole list of parts before they can be counted.
	limited := &limitedReaderAt{file: file, left: maxDirectoryBytes}
	archive, err := zip.NewReader(limited, file.Size())
	if limited.left < 0 {
		return nil, tooLargeUnpacked()
	}
	if err != nil {
		return nil, err
	}
	limited.lifted = true
	var unzipped uint64
	for _, part := range archive.File { // Package zip holds each part to the size that it declares.
		unzipped += min(part.UncompressedSize64, maxUnzippedBytes+1)
	}
	if unzipped > maxUnzippedBytes || len(archive.File) > maxParts {
		return nil, tooLargeUnpacked()
	}
	return archive, nil
}

// limitedReaderAt ends after so many bytes, until its limit is lifted.
type limitedReaderAt struct {
	file   io.ReaderAt
	left   int
	lifted bool
}

func (r *limitedReaderAt) ReadAt(p []byte, offset int64) (int, error) {
	r.left -= len(p)
	if r.left < 0 && !r.lifted {
		return 0, io.EOF
	}
	return r.file.ReadAt(p, offset)
}
