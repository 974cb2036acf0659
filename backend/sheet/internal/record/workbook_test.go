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
		mode := "Internal"
		if kind == "hyperlink" {
			mode = "External"
		}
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

// picturesIn returns a drawing with a picture in column B of each row. Its content is the row's number.
func picturesIn(rows ...int) parts {
	all := parts{"xl/worksheets/_rels/sheet1.xml.rels": relations("drawing ../drawings/drawing1.xml")}
	var anchors string
	var targets []string
	for i, number := range rows {
		id := fmt.Sprint("r", i+1)
		anchors += `<xdr:oneCellAnchor>` + corner("from", number, 0) + picture("", id) + `</xdr:oneCellAnchor>`
		targets = append(targets, fmt.Sprintf("image ../media/%d.png", number))
		all[fmt.Sprintf("xl/media/%d.png", number)] = fmt.Sprint(number)
	}
	all["xl/drawings/drawing1.xml"] = `<xdr:wsDr ` + drawingSpaces + `>` + anchors + `</xdr:wsDr>`
	all["xl/drawings/_rels/drawing1.xml.rels"] = relations(targets...)
	return all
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

	"links with a fragment": {workbook(
		row(1, "标题", "链接")+row(2, "醒狮", "点这里")+row(3, "貔貅", "http://127.0.0.1/app")+row(4, "麒麟", "见下表"),
		`<hyperlinks><hyperlink ref="B2:B3" r:id="r1" location="/detail?id=3"/>`+
			`<hyperlink ref="B4" location="表!A9"/></hyperlinks>`,
		parts{"xl/worksheets/_rels/sheet1.xml.rels": relations("hyperlink http://127.0.0.1/app")},
	), "灵感 标题=醒狮 链接=http://127.0.0.1/app#/detail?id=3\n灵感 标题=貔貅 链接=http://127.0.0.1/app#/detail?id=3\n" +
		"灵感 备注=见下表 标题=麒麟"},

	"merged bands and a merged note": {workbook(
		row(1, "项目", "阶段")+row(2, "国潮系列")+row(3, "醒狮")+row(4, "文房系列")+row(5, "镇纸", "建模")+row(6, "红色是加急"),
		`<mergeCells><mergeCell ref="A2:B2"/><mergeCell ref="A4:B4"/><mergeCell ref="A6:D6"/></mergeCells>`, nil,
	), "项目 标题=醒狮\n项目 标题=镇纸 阶段=modeling"},

	"headings on two rows": {workbook(
		row(1, "项目", "阶段", "报价")+row(2, "", "", "模具")+row(3, "醒狮", "建模"),
		`<mergeCells><mergeCell ref="A1:A2"/><mergeCell ref="B1:B2"/></mergeCells>`, nil,
	), "项目 标题=醒狮 阶段=modeling"},

	"a name merged over pictures and notes": {workbook(
		row(1, "标题", "图片", "备注", "标签")+row(2, "醒狮", "", "正面", "国潮")+row(3, "", "", "侧面")+row(5, "貔貅"),
		`<mergeCells><mergeCell ref="A2:A4"/><mergeCell ref="D2:D4"/></mergeCells><drawing r:id="r1"/>`,
		picturesIn(2, 3, 4, 9),
	), "灵感 备注=正面¶侧面 标签=国潮 标题=醒狮 [2] [3] [4]\n灵感 标题=貔貅\n灵感 [9]"},

	"a name merged over different links": {workbook(
		row(1, "标题", "链接")+row(2, "醒狮", "http://127.0.0.1/1")+row(3, "", "http://127.0.0.1/2"),
		`<mergeCells><mergeCell ref="A2:A3"/></mergeCells>`, nil,
	), "灵感 标题=醒狮 链接=http://127.0.0.1/1\n灵感 标题=醒狮 链接=http://127.0.0.1/2"},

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

func hidden(row string) string { return strings.Replace(row, "<row ", `<row hidden="1" `, 1) }

func TestWhatIsHiddenStaysOutAndIsNamed(t *testing.T) {
	rows := row(1, "标题", "备注", "说明") + row(2, "醒狮", "底价 3.2 元", "可爱") + hidden(row(3, "貔貅")) + row(4, "麒麟")
	more := picturesIn(2)
	more["xl/worksheets/sheet1.xml"] = strings.Replace(sheetPart(rows, `<drawing r:id="r1"/>`),
		"<sheetData>", `<cols><col min="2" max="2" hidden="1"/></cols><sheetData>`, 1)
	more["xl/workbook.xml"] = bookPart("", `<sheet name="旧" state="hidden" sheetId="2" r:id="r2"/>`)
	more["xl/_rels/workbook.xml.rels"] = relations("worksheet worksheets/sheet1.xml", "worksheet worksheets/sheet2.xml")
	more["xl/worksheets/sheet2.xml"] = sheetPart(titles, "")
	content := workbook("", "", more)
	if diff := cmp.Diff("灵感 备注=可爱 标题=醒狮\n灵感 标题=麒麟", read(t, content)); diff != "" {
		t.Fatal(diff)
	}
	spreadsheet, _ := parse(content)
	want := []string{
		"工作表「表」里隐藏的 B 列没有导入。", "工作表「表」里隐藏或被筛选掉的第 3 行没有导入。", "工作表「旧」是隐藏的，没有导入。",
	}
	if diff := cmp.Diff(want, spreadsheet.Notes); diff != "" {
		t.Error(diff)
	}
}

func TestADittoBelowAHiddenRowIsRefused(t *testing.T) {
	rows := row(1, "项目", "工厂") + row(2, "醒狮", "一厂") + hidden(row(3, "貔貅", "二厂")) + row(4, "麒麟", "同上")
	got := read(t, workbook(rows, "", nil))
	if !strings.Contains(got, "第 4 行：工厂「同上」的上一行被隐藏了") {
		t.Error(got)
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
	longString := parts{
		"xl/sharedStrings.xml": `<sst ` + mainSpace + `><si><t>` + strings.Repeat("a", 100_000) + `</t></si></sst>`,
	}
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
		"a row far below":        {workbook(titles+`<row r="1000000"/>`, "", nil), large},
		"deep nesting":           {workbook(titles, strings.Repeat("<a>", 200), nil), large},
		"endless attributes":     {workbook(titles, "<a"+strings.Repeat(` b=""`, 300_000)+"/>", nil), large},
		"a string in every cell": {workbook(strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 200), "", longString), "文字超过"},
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
