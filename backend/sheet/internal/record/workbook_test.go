package record_test

import (
	"archive/zip"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
)

const (
	mainSpace     = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	relationTypes = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	drawingSpaces = `xmlns:xdr="http://schemas.openxmlformats.org/drawingml/2006/spreadsheetDrawing" ` +
		`xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:r="` + relationTypes + `"`
)

type parts = map[string]string

// relations lists the targets r1, r2 and so on, each given as "type target".
func relations(targets ...string) string {
	list := `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	for i, entry := range targets {
		kind, target, _ := strings.Cut(entry, " ")
		mode := map[bool]string{true: "External", false: "Internal"}[kind == "hyperlink"]
		list += fmt.Sprintf(`<Relationship Id="r%d" Type="%s/%s" Target="%s" TargetMode="%s"/>`, i+1, relationTypes, kind, target, mode)
	}
	return list + `</Relationships>`
}

// workbook writes an xlsx file by hand, so that it can hold what excelize does not write.
func workbook(rows, afterRows string, more parts) string {
	all := parts{
		"_rels/.rels":                relations("officeDocument xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels": relations("worksheet worksheets/sheet1.xml"),
		"xl/workbook.xml":            bookPart("", ""),
		"xl/worksheets/sheet1.xml":   sheetPart(rows, afterRows),
	}
	maps.Copy(all, more)
	var content strings.Builder
	archive := zip.NewWriter(&content)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		w, _ := archive.Create(name) // A strings.Builder does not fail.
		_, _ = io.WriteString(w, all[name])
	}
	_ = archive.Close()
	return content.String()
}

func bookPart(properties, moreSheets string) string {
	return fmt.Sprintf(`<workbook %s xmlns:r="%s">%s<sheets><sheet name="表" sheetId="1" r:id="r1"/>%s</sheets></workbook>`,
		mainSpace, relationTypes, properties, moreSheets)
}

func sheetPart(rows, after string) string {
	return fmt.Sprintf(`<worksheet %s xmlns:r="%s"><sheetData>%s</sheetData>%s</worksheet>`, mainSpace, relationTypes, rows, after)
}

// row is 100 points high. A cell is its text, or the rest of its element from a space or a > on.
func row(number int, cells ...string) string {
	line := fmt.Sprintf(`<row r="%d" ht="100" customHeight="1">`, number)
	for i, cell := range cells {
		if strings.IndexAny(cell, " >") != 0 {
			cell = ` t="inlineStr"><is><t>` + cell + `</t></is>`
		}
		line += fmt.Sprintf(`<c r="%c%d"%s</c>`, 'A'+i, number, cell)
	}
	return line + `</row>`
}

func picture(name, id string) string {
	return `<xdr:pic><xdr:nvPicPr><xdr:cNvPr id="1" name="` + name + `"/></xdr:nvPicPr>` +
		`<xdr:blipFill><a:blip r:embed="` + id + `"/></xdr:blipFill></xdr:pic>`
}

func corner(name string, row, points int) string {
	return fmt.Sprintf(`<xdr:%s><xdr:col>1</xdr:col><xdr:row>%d</xdr:row><xdr:rowOff>%d</xdr:rowOff></xdr:%[1]s>`, name, row-1, points*12700)
}

var titles = row(1, "标题", "图片") + row(2, "醒狮") + row(3, "貔貅")

// workbooks holds files as Excel and WPS write them, and their records. A picture's content is its name.
var workbooks = map[string]struct{ content, want string }{
	"floating pictures": {workbook(titles, `<drawing r:id="r1"/>`, parts{
		"xl/worksheets/_rels/sheet1.xml.rels": relations("drawing ../drawings/drawing1.xml"),
		"xl/drawings/_rels/drawing1.xml.rels": relations(
			"image ../media/1.png", "image /xl/media/2.JPG", "image ../media/3.png", "image ../media/4.emf"),
		"xl/drawings/drawing1.xml": `<xdr:wsDr ` + drawingSpaces + `>` +
			`<xdr:twoCellAnchor>` + corner("from", 1, 97) + corner("to", 2, 90) + picture("", "r1") + `</xdr:twoCellAnchor>` +
			`<xdr:twoCellAnchor>` + corner("from", 2, 10) + corner("to", 3, 95) + picture("", "r2") + `</xdr:twoCellAnchor>` +
			`<xdr:oneCellAnchor>` + corner("from", 2, 95) + `<xdr:ext cy="1000000"/>` + picture("", "r3") + `</xdr:oneCellAnchor>` +
			`<xdr:oneCellAnchor>` + corner("from", 3, 0) + picture("", "r4") + `</xdr:oneCellAnchor></xdr:wsDr>`,
		"xl/media/1.png": "strays up", "xl/media/2.JPG": "tall", "xl/media/3.png": "sized", "xl/media/4.emf": "vector",
	}), "灵感 标题=醒狮 [strays up] [tall]\n灵感 标题=貔貅 [sized]"},

	"WPS's pictures in cells": {workbook(
		row(1, "标题", "备注")+row(2, "醒狮", ` t="str"><f>_xlfn.DISPIMG("ID_1",1)</f><v>=DISPIMG("ID_1",1)</v>`), "", parts{
			"xl/cellimages.xml": `<etc:cellImages xmlns:etc="http://www.wps.cn/officeDocument/2017/etCustomData" ` + drawingSpaces + `>` +
				`<etc:cellImage>` + picture("ID_1", "r1") + `</etc:cellImage></etc:cellImages>`,
			"xl/_rels/cellimages.xml.rels": relations("image media/1.png"), "xl/media/1.png": "wps",
		}), "灵感 标题=醒狮 [wps]"},

	"Excel's pictures in cells": {workbook(row(1, "标题", "备注")+row(2, "醒狮", ` t="e" vm="1"><v>#VALUE!</v>`), "", parts{
		"xl/metadata.xml": `<metadata ` + mainSpace + `>` +
			`<valueMetadata count="1"><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>`,
		"xl/richData/rdrichvalue.xml": `<rvData count="1"><rv s="0"><v>0</v></rv></rvData>`,
		"xl/richData/rdrichvaluestructure.xml": `<rvStructures><s t="_localImage">` +
			`<k n="_rvRel:LocalImageIdentifier" t="i"/></s></rvStructures>`,
		"xl/richData/richValueRel.xml":            `<richValueRels xmlns:r="` + relationTypes + `"><rel r:id="r1"/></richValueRels>`,
		"xl/richData/_rels/richValueRel.xml.rels": relations("image ../media/1.png"), "xl/media/1.png": "excel",
	}), "灵感 标题=醒狮 [excel]"},

	"links behind text": {workbook(
		row(1, "标题", "链接")+row(2, "醒狮", "点这里")+row(3, "貔貅", ` t="str"><f>HYPERLINK("https://example.com/2","看")</f><v>看</v>`),
		`<hyperlinks><hyperlink ref="B2" r:id="r1"/></hyperlinks>`,
		parts{"xl/worksheets/_rels/sheet1.xml.rels": relations("hyperlink https://example.com/1")},
	), "灵感 标题=醒狮 链接=https://example.com/1\n灵感 标题=貔貅 链接=https://example.com/2"},

	"merged cells": {workbook(
		row(1, "进度表")+row(2, "项目", "工厂")+row(3, "醒狮", "东莞一厂")+row(4, "貔貅"),
		`<mergeCells><mergeCell ref="A1:B1"/><mergeCell ref="B3:B5"/></mergeCells>`, nil,
	), "项目 工厂=东莞一厂 标题=醒狮\n项目 工厂=东莞一厂 标题=貔貅"},

	"a date shown without its year, from an old Mac": {workbook(row(1, "项目", "交期")+row(2, "醒狮", ` s="1"><v>44945</v>`), "", parts{
		"xl/workbook.xml": bookPart(`<workbookPr date1904="1"/>`, ""),
		"xl/styles.xml":   `<styleSheet ` + mainSpace + `><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>`,
	}), "项目 交期=2027-01-20 标题=醒狮"},

	"a phone number stored as a number": {workbook(
		row(1, "工厂", "电话")+row(2, "东莞一厂", `><v>13800138000</v>`), "", nil,
	), "工厂 标题=东莞一厂 电话=13800138000"},

	"several sheets": {workbook(row(1, "使用说明"), "", parts{
		"xl/workbook.xml": bookPart("",
			`<sheet name="旧" state="hidden" sheetId="2" r:id="r2"/><sheet name="供应商" sheetId="3" r:id="r3"/>`),
		"xl/_rels/workbook.xml.rels": relations(
			"worksheet worksheets/sheet1.xml", "worksheet worksheets/sheet2.xml", "worksheet worksheets/sheet3.xml"),
		"xl/worksheets/sheet2.xml": sheetPart(titles, ""), "xl/worksheets/sheet3.xml": sheetPart(row(1, "名称")+row(2, "东莞一厂"), ""),
	}), "工厂 标题=东莞一厂"},
}

func TestWorkbooksAreReadAsTheyAreSeen(t *testing.T) {
	for name, book := range workbooks {
		if diff := cmp.Diff(book.want, read(t, book.content)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

// declaring returns a zip whose one part claims a size, and holds nothing.
func declaring(size uint64) string {
	var content strings.Builder
	archive := zip.NewWriter(&content)
	_, _ = archive.CreateRaw(&zip.FileHeader{Name: "xl/media/1.png", Method: zip.Deflate, UncompressedSize64: size})
	_ = archive.Close()
	return content.String()
}

func TestBombsAndBrokenWorkbooksAreRefused(t *testing.T) {
	var locked strings.Builder
	if err := excelize.NewFile().Write(&locked, excelize.Options{Password: "密码"}); err != nil {
		t.Fatal(err)
	}
	var farRight string
	for i := range 200 {
		farRight += fmt.Sprintf(`<row r="%d"><c r="XFD%[1]d"/></row>`, i+1)
	}
	whole := workbook(titles, "", nil)
	hugeString := parts{"xl/sharedStrings.xml": `<sst><si><t>` + strings.Repeat("a", 200_000) + `</t></si></sst>`}
	cutSheet := parts{"xl/worksheets/sheet1.xml": strings.TrimSuffix(sheetPart(titles, ""), "</sheetData></worksheet>")}
	noData := parts{"xl/metadata.xml": `<metadata><valueMetadata/></metadata>`}
	const large, broken = "展开后太大", "已损坏"
	for name, file := range map[string]struct{ content, want string }{
		"a password":             {locked.String(), "有密码"},
		"4 GB unzipped":          {declaring(4 << 30), large},
		"a size that overflows":  {declaring(1<<64 - 1), large},
		"cells far to the right": {workbook(farRight, "", nil), large},
		"a merged whole sheet":   {workbook(titles, `<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>`, nil), large},
		"a linked whole sheet":   {workbook(titles, `<hyperlinks><hyperlink ref="XFD1048576:A1"/></hyperlinks>`, nil), large},
		"a huge shared string":   {workbook(titles, "", hugeString), large},
		"a costly formula":       {workbook(row(1, `><f>DISPIMG(SUM(A:XFD),1)</f>`), "", nil), broken},
		"a cut-off download":     {whole[:len(whole)/2], broken},
		"a cut-off sheet":        {workbook("", "", cutSheet), broken},
		"a picture with no data": {workbook(row(1, ` t="e" vm="0"><v>#VALUE!</v>`), "", noData), broken},
		"another kind of zip":    {declaring(0), broken},
	} {
		if got := read(t, file.content); !strings.Contains(got, file.want) {
			t.Errorf("%s: %s", name, got)
		}
	}
}
