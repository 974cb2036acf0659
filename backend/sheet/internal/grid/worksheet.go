package grid

import (
	"maps"
	"slices"
)

// rowsByNumber holds the rows of a worksheet that are not empty, while it is being read.
type rowsByNumber map[int]Row

func (b *workbook) worksheet(name, part string) (Worksheet, error) {
	rows, lastRow, err := b.readText(name)
	if err != nil {
		return Worksheet{}, err
	}
	if err := b.addFloatingPictures(name, part, rows); err != nil {
		return Worksheet{}, err
	}
	if err := b.addCellPictures(name, rows); err != nil {
		return Worksheet{}, err
	}
	if err := b.fillMerged(name, rows); err != nil {
		return Worksheet{}, err
	}
	links, err := b.links(part)
	if err != nil {
		return Worksheet{}, err
	}
	worksheet := Worksheet{Name: tidy(name), book: b, rawName: name, links: links}
	err = worksheet.keepVisible(rows, lastRow)
	return worksheet, err
}

// readText returns the rows that hold text, and the number of the last row that the file lists.
func (b *workbook) readText(worksheet string) (rows rowsByNumber, lastRow int, err error) {
	lines, err := b.Rows(worksheet)
	if err != nil {
		return nil, 0, err
	}
	defer lines.Close()
	rows = rowsByNumber{}
	for lines.Next() {
		lastRow++
		cells, err := lines.Columns()
		if err != nil {
			return nil, 0, err
		}
		for i, cell := range cells {
			b.textBytes += len(cell)
			if b.textBytes > MaxTextBytes {
				return nil, 0, TooMuchText()
			}
			cells[i] = tidy(cell)
		}
		row := Row{Number: lastRow, Cells: cells}
		if row.empty() {
			continue
		}
		rows[lastRow] = row
		b.rowCount++
		if b.rowCount > MaxRows+HeadingRows {
			return nil, 0, TooManyRows()
		}
	}
	return rows, lastRow, lines.Error()
}

// fillMerged tells each row of its merged cells, and gives it the text of those that begin above it.
func (b *workbook) fillMerged(worksheet string, rows rowsByNumber) error {
	const bytesOfEmptyCell = 16
	merged, err := b.GetMergeCells(worksheet, true)
	if err != nil {
		return err
	}
	for _, cell := range merged {
		area := parseArea(cell[0])
		text := rows[area.top].Cell(area.left)
		for number := area.top; number <= area.bottom && text != ""; number++ {
			row, ok := rows[number]
			if !ok {
				continue
			}
			missing := max(0, area.left+1-len(row.Cells))
			b.textBytes += len(text) + missing*bytesOfEmptyCell
			if b.textBytes > MaxTextBytes {
				return TooMuchText()
			}
			row.Cells = append(row.Cells, make([]string, missing)...)
			row.Cells[area.left] = text
			row.merges = append(row.merges, merge{left: area.left, right: area.right, fromAbove: number > area.top})
			rows[number] = row
		}
	}
	return nil
}

// keepVisible takes the rows as a person sees them. People hide what is not for others, such as a cost.
func (w *Worksheet) keepVisible(rows rowsByNumber, lastRow int) error {
	hidden, err := w.findHiddenColumns(rows)
	if err != nil {
		return err
	}
	for _, number := range slices.Sorted(maps.Keys(rows)) {
		visible, err := w.book.GetRowVisible(w.rawName, number)
		if err != nil {
			return err
		}
		if !visible && number <= lastRow { // Excelize calls a later row hidden, though a picture may float over it.
			w.HiddenRows = append(w.HiddenRows, number)
			continue
		}
		row := rows[number]
		for column := range row.Cells {
			if hidden[column] {
				row.Cells[column] = ""
			}
		}
		row.Pictures = slices.DeleteFunc(row.Pictures, func(p Picture) bool { return hidden[p.column] })
		if !row.empty() {
			w.Rows = append(w.Rows, row)
		}
	}
	return nil
}

// findHiddenColumns looks at the columns that hold anything, and lists the hidden ones in the worksheet.
func (w *Worksheet) findHiddenColumns(rows rowsByNumber) (map[int]bool, error) {
	used := map[int]bool{}
	for _, row := range rows {
		for column, cell := range row.Cells {
			used[column] = used[column] || cell != ""
		}
		for _, picture := range row.Pictures {
			used[picture.column] = true
		}
	}
	hidden := map[int]bool{}
	for _, column := range slices.Sorted(maps.Keys(used)) {
		if !used[column] {
			continue
		}
		visible, err := w.book.GetColVisible(w.rawName, ColumnName(column))
		if err != nil {
			return nil, err
		}
		if !visible {
			hidden[column] = true
			w.HiddenColumns = append(w.HiddenColumns, ColumnName(column))
		}
	}
	return hidden, nil
}
