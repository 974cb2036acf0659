package record_test

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/grid"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/record"
)

func parse(content string) (record.Spreadsheet, error) {
	return record.Read("表.csv", io.NewSectionReader(strings.NewReader(content), 0, int64(len(content))), "")
}

// read returns a file's records, one on a line, or the message of its refusal.
func read(t *testing.T, content string) string {
	t.Helper()
	book, err := parse(content)
	if err != nil {
		if action.Explain(err).Code == action.CodeInternal {
			t.Fatal(err)
		}
		return err.Error()
	}
	var lines []string
	for _, table := range book.Tables {
		for _, r := range table.Records {
			line := table.Kind.Label()
			for _, field := range slices.Sorted(maps.Keys(r.Values)) {
				line += fmt.Sprintf(" %s=%s", field, strings.ReplaceAll(r.Values[field], "\n", "¶"))
			}
			for _, p := range r.Pictures {
				line += fmt.Sprintf(" [%s]", contentOf(t, p))
			}
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

func contentOf(t *testing.T, picture grid.Picture) []byte {
	t.Helper()
	file, err := picture.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	content, err := io.ReadAll(file)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func encode(e encoding.Encoding, text string) string {
	encoded, err := e.NewEncoder().String(text)
	if err != nil {
		panic(err)
	}
	return encoded
}

const clean = "项目名,阶段,交期,备注\n醒狮,打样,2027-01-20,\"头大, 红色\n第二行\"\n貔貅,建模,2027-02-03,5\" 高\n"

func separatedBy(separator string) string {
	return strings.NewReplacer(", ", ", ", ",", separator).Replace(clean)
}

// spellings holds the clean file as people and programs save it.
var spellings = map[string]string{
	"GBK":               encode(simplifiedchinese.GBK, clean),
	"a byte-order mark": "\uFEFF" + clean,
	"UTF-16":            encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), separatedBy("\t")),
	"semicolons":        "sep=;\n" + separatedBy(";"),
	"bars":              separatedBy("|"),
	"Chinese commas":    separatedBy("，"),
	"Windows lines":     strings.ReplaceAll(clean, "\n", "\r\n"),
	"old Mac lines":     strings.ReplaceAll(clean, "\n", "\r"),
	"a title":           "2027 年项目进度, 第一季度\n\n导出时间,2027-01-04\n项目,,时间,\n" + clean,
	"empty rows":        strings.Replace(clean, "\n貔貅", "\n\n,,,\n  \n貔貅", 1) + ",,,\n\n",
	"section bands":     strings.NewReplacer("\n醒狮", "\n一、国潮系列,,,\n醒狮", "\n貔貅", "\n【文房】\n貔貅").Replace(clean),
	"notes under it":    clean + "\n注：交期以合同为准\n1. 红色是加急\n备注,每周更新\n制表：,主管,审核：,\n以上价格均含税\n",
	"a total":           clean + "合计,,,2\n",
	"headings again":    strings.Replace(clean, "\n貔貅", "\n项目名,阶段,交期,备注\n貔貅", 1),
	"a code fence":      "```csv\n" + clean + "```\n",
	"English":           strings.NewReplacer("项目名,阶段,交期,备注", "Project Name, STAGE, due_date, Notes", "打样", "Sampling").Replace(clean),
	"ornaments":         strings.NewReplacer("项目名,阶段,交期", "＊项目名 Project,阶段／状态,交期（预计）", "打样", "第二轮打样中", "醒狮", "\u200B醒狮\u00A0").Replace(clean),
	"day first":         strings.NewReplacer("2027-01-20", "20/01/2027", "2027-02-03", "03/02/2027").Replace(clean),
	"month first":       strings.NewReplacer("2027-01-20", "1/20/2027", "2027-02-03", "2/3/2027").Replace(clean),
}

func TestEverySpellingOfAFileGivesTheResultOfTheCleanOne(t *testing.T) {
	const want = "项目 交期=2027-01-20 备注=头大, 红色¶第二行 标题=醒狮 阶段=sampling\n项目 交期=2027-02-03 备注=5\" 高 标题=貔貅 阶段=modeling"
	if diff := cmp.Diff(want, read(t, clean)); diff != "" {
		t.Fatal(diff)
	}
	for name, content := range spellings {
		if diff := cmp.Diff(want, read(t, content)); diff != "" {
			t.Errorf("with %s:\n%s", name, diff)
		}
	}
}

func TestDatesAreReadInTheUsualSpellings(t *testing.T) {
	for _, date := range []string{
		"2027/1/20", "2027.01.20", "2027年1月20日", "27年1月20号", "２０２７－０１－２０", "20270120", "46407", "46407.75", "20.01.2027", "1-20-2027",
		"20 Jan 2027", "January 20th, 2027", "20-Jan-27", "2027-01-20 18:30:00", "2027-01-20T00:00:00+08:00",
		"2027/1/20 6:00 PM", "2027年1月20日（周三）",
	} {
		if got := read(t, "项目\t交期\n醒狮\t"+date); got != "项目 交期=2027-01-20 标题=醒狮" {
			t.Errorf("%s: %s", date, got)
		}
	}
}

func TestCellsAreReadAsPeopleMeanThem(t *testing.T) {
	for content, want := range map[string]string{
		"标题,标签1,标签2\n醒狮,#国潮 #红色 盲盒、blind box,PVC":           "灵感 标签=国潮¶红色¶盲盒¶blind box¶PVC 标题=醒狮",
		"标题,链接\n醒狮,xhslink.com/a/b":                         "灵感 标题=醒狮 链接=https://xhslink.com/a/b",
		"备注,来源\n好看,看这个 http://xhslink.com/a":                "灵感 备注=好看¶看这个 http://xhslink.com/a",
		"标题,链接\n醒狮,javascript:alert(1)":                     "灵感 备注=javascript:alert(1) 标题=醒狮",
		"标题,备注,链接,标签,状态\n灵感 1,,-,,待看":                       "灵感 标题=灵感 1",
		"名称,联系人,电话\n东莞一厂,业务员,076912345":                     "工厂 标题=东莞一厂 电话=076912345 联系人=业务员",
		"工厂,电话\n一厂,13800138000.0\n二厂,1.3900139000E+10":      "工厂 标题=一厂 电话=13800138000\n工厂 标题=二厂 电话=13900139000",
		"产品,供应商,联系人,状态\n醒狮,东莞一厂,业务员,待审批":                    "项目 工厂=东莞一厂 标题=醒狮 阶段=approval",
		"项目,保密,上市日期,阶段\n醒狮,√,TBD,进行中":                       "项目 保密=true 标题=醒狮",
		"项目,阶段,状态,交期\n醒狮,建模,正常,05/05/2027":                  "项目 交期=2027-05-05 标题=醒狮 阶段=modeling",
		"标题,备注\n😀醒狮,好看👍":                                    "灵感 备注=好看👍 标题=😀醒狮",
		"title,note\nlion,😀":                                "灵感 备注=😀 标题=lion",
		encode(simplifiedchinese.GBK, "项目,阶段\n狐狸,方案"):       "项目 标题=狐狸 阶段=concept",
		"备注,标题\n注意：耳朵要圆,\n,以上皆可爱":                           "灵感 备注=注意：耳朵要圆\n灵感 标题=以上皆可爱",
		"项目\n【联名】\n一、二、三木头人":                                "项目 标题=【联名】\n项目 标题=一、二、三木头人",
		"项目,尺寸\n,(cm)\n醒狮,8\n貔貅,NaN":                        "项目 尺寸=8 cm 标题=醒狮\n项目 标题=貔貅",
		"项目,工厂\n醒狮,#N/A":                                    "项目 标题=醒狮",
		"灵感\n标题\n醒狮":                                        "灵感 标题=醒狮",
		"标题,图片\n醒狮,\"=DISPIMG(\"\"ID_1\"\",1)\"\n,lion.png": "灵感 标题=醒狮",
	} {
		if got := read(t, content); got != want {
			t.Errorf("%q:\n got %s\nwant %s", content, got, want)
		}
	}
}

func TestDittoMarksStandForTheCellAbove(t *testing.T) {
	const want = "项目 交期=2027-03-01 工厂=一厂 标题=狐狸\n项目 交期=2027-03-01 工厂=一厂 标题=醒狮\n" +
		"项目 交期=2027-03-01 工厂=一厂 标题=猫"
	if diff := cmp.Diff(want, read(t, "项目,工厂,交期\n狐狸,一厂,2027-03-01\n醒狮,同上,〃\n猫,〃,同上")); diff != "" {
		t.Error(diff)
	}
}

func TestASizeKeepsTheUnitOfItsHeading(t *testing.T) {
	for _, size := range []struct{ heading, cell, want string }{
		{"尺寸(cm)", "8", "8 cm"},
		{"尺寸（单位：毫米）", "80x50x30", "80x50x30 毫米"},
		{"高度/CM", "8.5", "8.5 cm"},
		{"Size [mm]", "80 左右", "80 左右（mm）"},
		{"尺寸(cm)", "80mm", "80mm"},
		{"尺寸(cm)", "巴掌大", "巴掌大"},
		{"尺寸(长宽高)", "8", "8"},
	} {
		got := read(t, "项目,"+size.heading+"\n醒狮,"+size.cell)
		if got != "项目 尺寸="+size.want+" 标题=醒狮" {
			t.Errorf("%v: %s", size, got)
		}
	}
}

func TestAProjectIsPrivateHoweverTheColumnAsks(t *testing.T) {
	for _, column := range []struct {
		heading, cell string
		private       bool
	}{
		{"是否公开", "否", true},
		{"是否公开", "不公开", true},
		{"是否公开", "", true},
		{"是否公开", "是", false},
		{"是否公开", "公开", false},
		{"保密项目", "是", true},
		{"保密项目", "否", false},
		{"保密项目", "", false},
		{"是否保密", "保密项目", true},
	} {
		got := read(t, "项目,"+column.heading+"\n醒狮,"+column.cell)
		if !strings.HasSuffix(got, "标题=醒狮") || strings.Contains(got, "保密=true") != column.private {
			t.Errorf("%v: %s", column, got)
		}
	}
}

// unclear holds files that cannot be read for certain, and what their refusals say.
var unclear = map[string]string{
	"项目,交期\n\n\"醒\n狮\",2027-01-20\n貔貅,03/02/2027":               "第 4 行：交期「03/02/2027」分不清哪个是月",
	"项目,交期\n醒狮,20/01/2027\n麒麟,01/20/2027\n貔貅,03/02/2027":        "第 4 行：交期「03/02/2027」分不清哪个是月",
	"项目,交期\n醒狮,1月20日":                                           "第 2 行：交期「1月20日」不是完整",
	"项目,交期\n醒狮,27/1/20":                                         "第 2 行：交期「27/1/20」不是完整",
	"项目,交期\n醒狮,2027-02-30":                                      "第 2 行：交期「2027-02-30」不是完整",
	"项目,上市\n醒狮,2027":                                            "第 2 行：计划上市「2027」不是完整",
	"项目,阶段\n醒狮,待完成":                                             "第 2 行：阶段「待完成」不是认得的阶段",
	"项目,保密\n醒狮,看情况":                                             "第 2 行：保密「看情况」看不出",
	"项目,工厂\n醒狮,#REF!":                                           "第 2 行：工厂「#REF!」是出错的公式，在 B 列",
	"标题,备注\n醒狮,#VALUE!":                                         "第 2 行：备注「#VALUE!」是出错的公式",
	"项目,保密\n醒狮,#N/A":                                            "第 2 行：保密「#N/A」是出错的公式",
	"项目,工厂\n#N/A,东莞一厂":                                          "有 1 处要先改正",
	"项目,工厂\n醒狮,东莞一厂\n貔貅,\n麒麟,同上":                                "第 4 行：工厂「同上」的上一行是空的",
	encode(traditionalchinese.Big5, "title,note\n醒獅,這是一個紅色的玩具"): "另存为 .xlsx",
	encode(simplifiedchinese.GBK, "名称\n麒麟"):                     "认不出编码",
	"项目,阶段\n,建模":                                                "第 2 行：没有项目名称",
	"项目,交期,交期\n醒狮,,":                                            "第 1 行：B 列和 C 列都是「交期」",
	"工厂,电话\n东莞一厂,1.38E+10":                                      "第 2 行：电话「1.38E+10」被表格软件变成了科学计数法",
	"标题,标签\n,国潮":                                                "第 2 行：只有标签",
	"标题,备注\n醒狮,头大,红色":                                           "第 2 行：比表头多出了 1 列",
	"标题,备注\n麒麟,5\" 高\n醒狮,\"头大\n貔貅,金色":                           "第 3 行的引号没有成对",
	"项目,阶段\n" + strings.Repeat("醒狮,看看\n", 12):                   "还有 2 处没有列出",
	"名称,备注\n醒狮,":                                                "第 1 行的表头看不出这是灵感还是项目",
	"醒狮,头大":                                                     "没有找到认得的表头",
	"标题,备注\n":                                                   "表头下面没有内容",
	"\n,,\n":                                                    "表格是空的",
	"\xFF\xD8\xFF\xE0\x00\x10JFIF":                              "不是 xlsx 表格，也不是 UTF-8 或 GBK",
	"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1W\x00o\x00r\x00k\x00":      "旧版的 .xls",
}

func TestWhatIsUnclearIsRefusedWithItsRow(t *testing.T) {
	for content, want := range unclear {
		if got := read(t, content); !strings.Contains(got, want) {
			t.Errorf("%q:\n got %s\nwant %s", content, got, want)
		}
	}
	if got := read(t, "标题\n"+strings.Repeat("a\n", 20_001)); !strings.Contains(got, "超过 20000 行") {
		t.Errorf("too many rows gave %.100s", got)
	}
}
