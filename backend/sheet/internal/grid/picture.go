package grid

import (
	"archive/zip"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"path"
	"strings"
)

// Picture is a picture in a row. Its content stays in the file.
type Picture struct {
	// Suffix is that of its name, such as ".png".
	Suffix string
	// Hash identifies the content.
	Hash string

	column int
	part   *zip.File
}

// Open returns the content, as the file stores it.
func (p Picture) Open() (io.ReadCloser, error) { return p.part.Open() }

// addCellPictures adds the pictures that Excel or WPS put inside a cell.
func (b *workbook) addCellPictures(worksheet string, rows rowsByNumber) error {
	cells, err := b.GetPictureCells(worksheet)
	if err != nil {
		return err
	}
	for _, cell := range cells {
		pictures, err := b.GetPictures(worksheet, cell)
		if err != nil {
			return err
		}
		at := parseArea(cell)
		if strings.HasPrefix(rows[at.top].Cell(at.left), "#") { // Excel stores an error in place of the picture.
			rows[at.top].Cells[at.left] = ""
		}
		for _, picture := range pictures {
			name := string(picture.File) // See [unpacked].
			if err := b.addPicture(rows, at.top, at.left, name); err != nil {
				return err
			}
		}
	}
	return nil
}

// addPicture puts the part with the given name in a row, if the workbook has it.
func (b *workbook) addPicture(rows rowsByNumber, number, column int, name string) error {
	part, ok := b.files[name]
	if !ok {
		return nil
	}
	b.pictureCount++
	if b.pictureCount > maxParts {
		return tooLargeUnpacked()
	}
	if b.hashes[name] == "" { // Many rows may show one picture.
		hash, err := hashPart(part)
		if err != nil {
			return err
		}
		b.hashes[name] = hash
	}
	picture := Picture{Suffix: strings.ToLower(path.Ext(name)), Hash: b.hashes[name], column: column, part: part}
	row := rows[number]
	row.Number = number
	row.Pictures = append(row.Pictures, picture)
	rows[number] = row
	return nil
}

func hashPart(part *zip.File) (string, error) {
	content, err := part.Open()
	if err != nil {
		return "", err
	}
	defer content.Close()
	sum := sha256.New()
	_, err = io.Copy(sum, io.LimitReader(content, maxUnzippedBytes+1))
	return hex.EncodeToString(sum.Sum(nil)), err
}
