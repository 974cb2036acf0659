package sheet_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
)

func unzip(t *testing.T, content []byte) map[string][]byte {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	must(t, err)
	files := map[string][]byte{}
	for _, file := range archive.File {
		r, err := file.Open()
		must(t, err)
		if files[file.Name] != nil {
			t.Errorf("%s is in the zip twice", file.Name)
		}
		files[file.Name], err = io.ReadAll(r)
		must(t, err)
	}
	return files
}

// cellsOf returns each sheet of a workbook as it is displayed, and fails if there is a formula in it.
func cellsOf(t *testing.T, content []byte) map[string][][]string {
	t.Helper()
	for name, part := range unzip(t, content) {
		if bytes.Contains(part, []byte("<f>")) {
			t.Errorf("%s holds a formula", name)
		}
	}
	book, err := excelize.OpenReader(bytes.NewReader(content))
	must(t, err)
	sheets := map[string][][]string{}
	for _, name := range book.GetSheetList() {
		sheets[name], err = book.GetRows(name)
		must(t, err)
	}
	return sheets
}

func exportProject(t *testing.T, s *backendtest.Studio, reader action.Actor, project string) map[string][]byte {
	t.Helper()
	archive, err := sheet.OpenArchive(t.Context(), s.Runner, s.Files, action.Request{Actor: reader}, project)
	must(t, err)
	var content bytes.Buffer
	must(t, archive.Write(t.Context(), &content))
	return unzip(t, content.Bytes())
}

func TestTheBoardExportsTextAsTextAndCanBeImportedElsewhere(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	titles := []string{`=HYPERLINK("http://example.com")`, "+1", "-1", "@SUM(A1)", "<f>1</f>", "_x0041_", "007"}
	for _, title := range titles {
		backendtest.Do(s, s.Owner, project.Create, project.CreateInput{Title: title, Launch: "2027-05-01", Private: true})
	}
	var content bytes.Buffer
	must(t, sheet.WriteBoard(&content, backendtest.Do(s, s.Owner, board.Export, board.ListInput{})))
	var exported []string
	for _, row := range cellsOf(t, content.Bytes())["项目进度"][1:] {
		exported = append(exported, row[1])
		same(t, []string{"2027-05-01", "2027-01-04", "是"}, row[11:14])
	}
	same(t, slices.Sorted(slices.Values(titles)), slices.Sorted(slices.Values(exported)))

	same(t, sheet.Counts{Known: len(titles)}, importFile(t, s, s.Owner, "项目进度.xlsx", content.Bytes()).Counts)
	other := backendtest.New(t, backend.Config{})
	same(t, sheet.Counts{Added: len(titles)}, importFile(t, other, other.Admin, "项目进度.xlsx", content.Bytes()).Counts)
	got := other.Status("P-1")
	same(t, exported[0]+" 负责人 2027-05-01 true", fmt.Sprint(got.Title, " ", got.Owner, " ", got.Launch, " ", got.Private))
}

func TestAProjectExportsWithAllThatItsReaderMaySeeAndNoMore(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		in := product.Input{Project: s.ProjectAt("醒狮", flow.Sampling)}
		task, photo := product.TaskInput{Project: in.Project}, s.PNG()
		photos := []string{upload(t, s, s.Owner, "正面.png", photo).File}
		backendtest.Do(s, s.Owner, sample.AddPhotos, sample.PhotosInput{TaskInput: task, Assets: photos})
		backendtest.Do(s, s.Buyer, quote.Record, product.QuoteInput{
			Input: in, Factory: "东莞一厂", Prices: product.Prices{SampleFee: "7391.37"},
			Assets: []string{upload(t, s, s.Buyer, "报价单.txt", "单价 12.34").File},
		})
		backendtest.Do(s, s.Owner, revision.Record, revision.RecordInput{TaskInput: task, Text: "=耳朵太尖", Blocking: new(false)})
		backendtest.Do(s, s.Owner, sample.Pass, sample.NextRoundInput{TaskInput: task})
		backendtest.Do(s, s.Owner, approval.Submit, approval.SubmitInput{TaskInput: task})
		backendtest.Do(s, s.Approver, approval.Approve, approval.ApproveInput{Input: in, Comment: "利润偏低"})

		files := exportProject(t, s, s.Manager, in.Project)
		same(t, []string{
			"P-1 醒狮/project.json", "P-1 醒狮/打样/S-1 第1轮/A-3 正面.png", "P-1 醒狮/报价/A-4 Q-1 报价单.txt",
			"P-1 醒狮/方案图/A-1 C-1 picture.png", "P-1 醒狮/方案图/A-2 C-2 picture.png", "P-1 醒狮/项目资料.xlsx",
		}, slices.Sorted(maps.Keys(files)))
		same(t, photo, files["P-1 醒狮/打样/S-1 第1轮/A-3 正面.png"])
		tabs := cellsOf(t, files["P-1 醒狮/项目资料.xlsx"])
		same(t, [][]string{{"项", "v1"}, {"尺寸", "100 mm"}}, tabs["建模需求单"][:2])
		says(t, fmt.Sprint(tabs["打样"]), "S-1 东莞一厂 1 样品 1 已通过  2027-01-20 2027-01-04 10:", "打样/S-1 第1轮/A-3 正面.png")
		says(t, fmt.Sprint(tabs["修改意见"]), "F-1 S-1 1 1 =耳朵太尖")
		says(t, fmt.Sprint(tabs["审批"]), "S-1 东莞一厂 第 1 轮样品", "审批人", "利润偏低")

		limited := exportProject(t, s, s.Member, in.Project)
		everything := func(files map[string][]byte) string {
			return fmt.Sprintf("%s %s", files, cellsOf(t, files["P-1 醒狮/项目资料.xlsx"]))
		}
		for _, hidden := range []string{"7391.37", "12.34", "报价单", "利润偏低"} {
			if strings.Contains(everything(limited), hidden) || !strings.Contains(everything(files), hidden) {
				t.Errorf("%s must be exported for the manager alone", hidden)
			}
		}

		secret := backendtest.Do(s, s.Owner, project.Create, project.CreateInput{Title: "貔貅", Private: true})
		_, err := sheet.OpenArchive(t.Context(), s.Runner, s.Files, action.Request{Actor: s.Member}, secret.ID)
		refused(t, err, action.CodeNotFound)
	})
}

func TestNoNameLeadsOutOfTheZip(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	project := backendtest.Do(s, s.Owner, project.Create, project.CreateInput{Title: `../..\C:/醒狮` + strings.Repeat("长", 150)}).ID
	names := []string{"..", "CON", "a.txt", "A.TXT", "a:b?.．／x", "end. ", strings.Repeat("长", 200) + ".stl"}
	for i, name := range names {
		file := upload(t, s, s.Owner, name, fmt.Sprint(i)).File
		backendtest.Do(s, s.Owner, asset.AttachReferences, asset.ReferenceInput{To: project, Assets: []string{file}})
	}
	files := exportProject(t, s, s.Owner, project)
	same(t, len(names)+2, len(files))
	for name := range files {
		if !filepath.IsLocal(name) || !strings.HasPrefix(name, "P-1 C 醒狮") || strings.ContainsAny(name, `\:?／`) || strings.Contains(name, "..") {
			t.Errorf("%q is not safe to unpack", name)
		}
		for part := range strings.SplitSeq(name, "/") {
			if len(part) > 255 || strings.TrimRight(part, ". ") != part {
				t.Errorf("%q is no name on every system", part)
			}
		}
	}
}
