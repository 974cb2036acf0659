package grid

import (
	"encoding/xml"
	"path"
	"strings"
)

// relation leads from one part of a workbook to another. Links and drawings need them, and excelize exports none.
type relation struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
	Mode   string `xml:"TargetMode,attr"`
}

// part returns the content of a part, or nil.
func (b *workbook) part(name string) []byte {
	stored, _ := b.Pkg.Load(name)
	content, _ := stored.([]byte)
	return content
}

// related returns by id the parts that one leads to, each with its whole name. The workbook itself is the part "".
func (b *workbook) related(part string) map[string]relation {
	var list struct {
		Relations []relation `xml:"Relationship"`
	}
	folder, name := path.Split(part)
	_ = xml.Unmarshal(b.part(folder+"_rels/"+name+".rels"), &list) // Most parts have no relations.
	byID := map[string]relation{}
	for _, r := range list.Relations {
		if r.Mode != "External" && !path.IsAbs(r.Target) {
			r.Target = path.Join(folder, r.Target)
		}
		r.Target = strings.TrimPrefix(r.Target, "/")
		byID[r.ID] = r
	}
	return byID
}

// relatedByType returns the name of the part that one leads to by a relation of a type, or "".
func (b *workbook) relatedByType(part, suffix string) string {
	for _, r := range b.related(part) {
		if strings.HasSuffix(r.Type, suffix) {
			return r.Target
		}
	}
	return ""
}
