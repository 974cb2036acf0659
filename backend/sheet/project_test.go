package sheet_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func TestProjectsArriveMarkedAtTheirStageAndNeverApproved(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		content := workbook(t, map[string][][]any{"进度": {
			{"项目名", "阶段", "负责人", "工厂", "交期", "尺寸", "材质", "上市日期", "图片", "链接"},
			{"醒狮", "审批通过", "设计师", "东莞一厂", time.Date(2027, 1, 20, 0, 0, 0, 0, time.UTC), "100 mm", "PVC", "2027年5月1日", s.PNG()},
			{"貔貅", "量产中"},
			{"麒麟", "方案", "外包画师", "汕头二厂", "待定", "80 mm", "", "", s.PNG()},
			{"玄武", "", "", "", "", "", "", "", s.PNG(), "www.example.com/a"},
			{"朱雀", "已暂停", "设计师", "东莞一厂"},
			{"白虎", "已取消"},
		}})
		report := importFile(t, s, s.Manager, "进度.xlsx", content)
		same(t, sheet.Counts{Added: 5, Pictures: 3}, report.Counts)
		says(t, strings.Join(report.Notes, "\n"), "第 2 行：「醒狮」从「打样中」开始，而不是「审批通过」", "第 4 行：「外包画师」还不是成员", "第 7 行：「白虎」已经取消")

		var got []string
		for i := range report.Added {
			p := s.Status(fmt.Sprint("P-", i+1))
			got = append(got, fmt.Sprintf("%s %s %s %d+%d %v %q",
				p.Title, p.Stage, p.Owner, len(p.Concepts), len(p.References), p.Links, p.Description))
			if want := fmt.Sprintf("从表格「进度.xlsx」第 %d 行导入", i+2); !p.CarriedIn || p.History[len(p.History)-1].Summary != want {
				t.Errorf("%s is not marked as imported: %v", p.ID, p.History)
			}
		}
		same(t, []string{
			`醒狮 sampling 设计师 1+0 [] ""`, `貔貅 modeling 主管 0+0 [] ""`, `麒麟 concept 主管 1+0 [] "尺寸：80 mm\n工厂：汕头二厂\n负责人：外包画师"`,
			`玄武 collecting 主管 0+1 [https://www.example.com/a] ""`, `朱雀 on_hold 设计师 0+0 [] ""`,
		}, got)
		lion := s.Status("P-1")
		round := lion.Tasks[0].Current()
		same(t, []string{"2027-05-01", "2027-01-20", "100 mm", "making"},
			[]string{lion.Launch, round.Due, lion.Briefs[0].Size, string(round.Status)})
		submission := approval.SubmitInput{TaskInput: product.TaskInput{Project: "P-1"}}
		if _, err := backendtest.Try(s, s.Manager, approval.Submit, submission); err == nil {
			t.Error("an imported project could be submitted with no passed sample")
		}

		backendtest.Do(s, s.Manager, project.Update, project.UpdateInput{Input: product.Input{Project: "P-2"}, Title: "招财貔貅"})
		same(t, sheet.Counts{Known: 5}, importFile(t, s, s.Member, "进度.xlsx", content).Counts)
	})
}

func TestAnImportedBriefHoldsNoNotesAndIsNotConfirmedEmpty(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	importFile(t, s, s.Manager, "a.csv", "项目,阶段,工厂,尺寸(cm),材质,备注\n醒狮,打样,一厂,8,PVC,底价 3 元\n貔貅,打样,一厂,,,底价 4 元")
	lion := s.Status("P-1")
	same(t, "底价 3 元", lion.Description)
	same(t, product.BriefSpec{Size: "8 cm", Material: "PVC"}, lion.Briefs[0].BriefSpec)
	same(t, true, lion.Briefs[0].Confirmed)
	blank := s.Status("P-2").Briefs[0]
	same(t, product.BriefSpec{}, blank.BriefSpec)
	same(t, false, blank.Confirmed)
}

func TestAProjectsAuditLogShowsItsImport(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	importFile(t, s, s.Manager, "a.csv", "项目,阶段\n醒狮,建模\n貔貅,")
	for _, code := range []string{"P-1", "P-2"} {
		log := backendtest.Do(s, s.Admin, team.ListAuditLog, team.AuditInput{Subject: code})
		says(t, fmt.Sprint(log.Items), sheet.Import.Name, "a.csv")
	}
}

func TestAProjectIsKnownByItsTitleOnlyToThoseWhoSeeIt(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	s.ProjectAt("醒狮", flow.Modeling)
	importFile(t, s, s.Owner, "a.csv", "项目,保密\n貔貅,是")
	const content = "项目,保密\n醒狮,\n貔貅,是"
	same(t, sheet.Counts{Known: 2}, importFile(t, s, s.Manager, "b.csv", content).Counts)
	report := importFile(t, s, s.Member, "b.csv", content)
	same(t, sheet.Counts{Added: 1, Known: 1}, report.Counts)
	same(t, []string{"第 2 行：「醒狮」已经是 P-1 了，表格里不同的内容没有更新过去。"}, report.Notes)
}

func TestAMemberHandsOverAllButThePausedProjects(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	importFile(t, s, s.Member, "a.csv", "项目,阶段,负责人\n醒狮,建模,设计师\n貔貅,暂停,设计师")
	same(t, []string{"设计师", "成员", "on_hold"}, []string{s.Status("P-1").Owner, s.Status("P-2").Owner, string(s.Status("P-2").Stage)})
}

func TestRowsThatCouldMeanOneProjectOrTwoAreRefused(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	in := upload(t, s, s.Admin, "a.csv", "项目,工厂\n醒狮,东莞一厂\n醒狮,汕头二厂")
	_, err := backendtest.Try(s, s.Admin, sheet.Import, in)
	refused(t, err, action.CodeInvalid, "第 3 行：「醒狮」和第 2 行同名")
}
