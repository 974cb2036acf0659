package grid

import (
	"bytes"
	"encoding/xml"
	"regexp"
	"strings"
)

var linkFormula = regexp.MustCompile(`(?i)^=?HYPERLINK\(\s*"([^"]+)"\s*[,)]`)

// Link returns the address that a cell leads to when it is clicked, or "".
func (w Worksheet) Link(row Row, column int) string {
	return w.lookUp(row, column, func(cell string) (string, error) {
		if w.links[cell] != "" {
			return w.links[cell], nil
		}
		formula, err := w.book.GetCellFormula(w.rawName, cell)
		parts := linkFormula.FindStringSubmatch(formula)
		if parts == nil {
			return "", err
		}
		return parts[1], nil
	})
}

// links returns by cell the addresses in a worksheet's list of links.
// Excelize drops what follows an address's #, which Excel stores apart from it.
func (b *workbook) links(part string) (map[string]string, error) {
	if !bytes.Contains(b.part(part), []byte("hyperlink")) {
		return nil, nil
	}
	var list struct {
		Links []struct {
			Area     string `xml:"ref,attr"`
			ID       string `xml:"id,attr"`
			Fragment string `xml:"location,attr"`
		} `xml:"hyperlinks>hyperlink"`
	}
	if err := xml.Unmarshal(b.part(part), &list); err != nil {
		return nil, err
	}
	links := map[string]string{}
	targets := b.related(part)
	for _, link := range list.Links {
		address := targets[link.ID].Target
		if address != "" && link.Fragment != "" && !strings.Contains(address, "#") {
			address += "#" + link.Fragment
		}
		b.textBytes += len(address)
		if b.textBytes > MaxTextBytes {
			return nil, TooMuchText()
		}
		linked := parseArea(link.Area)
		for row := linked.top; row <= linked.bottom; row++ {
			for column := linked.left; column <= linked.right; column++ {
				links[cellName(column, row)] = address
			}
		}
	}
	return links, nil
}
