package web_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

// lionInSampling returns a project with a full brief, and a first round at 东莞一厂 that was made from it.
func lionInSampling(site *webtest.Site) (product.Input, product.TaskInput) {
	s := site.Studio
	project := product.Input{Project: s.ProjectAt("醒狮盲盒", flow.Modeling)}
	backendtest.Do(s, s.Owner, brief.Write, brief.WriteInput{Input: project, BriefSpec: product.BriefSpec{
		Size: "高 100 mm，含底座", Material: "PVC 注塑", MustKeep: "额头的火焰纹", Colors: "红 186 C，金 871 C", Quantity: "3000 只",
		TargetCost: "每只 25 元以内", Licence: "自有 IP，不需监修", AgeGrade: "15 岁以上",
	}})
	backendtest.Do(s, s.Owner, brief.Confirm, project)
	task := backendtest.Do(s, s.Buyer, sample.CreateTask, sample.CreateTaskInput{
		Input: project, Factory: "东莞一厂", Due: "2027-01-20", Note: "打两只，寄到工作室前台。",
	})
	return project, product.TaskInput{Task: task.ID}
}

func pinnedFlaw(site *webtest.Site, task product.TaskInput, text string) revision.Input {
	flaw := backendtest.Do(site.Studio, site.Owner, revision.Record, revision.RecordInput{
		TaskInput: task, Text: text, PinInput: product.PinInput{Photo: site.Picture(site.Owner).ID, X: 0.3, Y: 0.4},
	})
	return revision.Input{Revision: flaw.ID}
}

func measureAndPass(site *webtest.Site, task product.TaskInput, size string) {
	measured := sample.ReceiveInput{TaskInput: task, Assets: []string{site.Picture(site.Owner).ID, site.Picture(site.Owner).ID}}
	measured.MeasuredSize = size
	backendtest.Do(site.Studio, site.Owner, sample.Update, sample.UpdateInput{ReceiveInput: measured})
	backendtest.Do(site.Studio, site.Owner, sample.Pass, sample.NextRoundInput{TaskInput: task})
}

func TestASubmissionIsSentBackResubmittedHandedOverAndApproved(t *testing.T) {
	t.Parallel()
	webtest.EachScreen(t, func(t *testing.T, screen webtest.Screen) {
		site := webtest.NewSite(t, backend.Config{})
		s := site.Studio
		project, task := lionInSampling(site)
		standIn, final := s.Hire("代班审批人", "ou_stand_in", action.Approver), s.Hire("终审人", "ou_final", action.Approver)
		backendtest.Do(s, s.Admin, team.UpdateSettings, team.UpdateSettingsInput{ApprovalLevels: []team.Level{
			{Name: "产品审批", Approvers: []string{s.Approver.Name}}, {Name: "终审", Approvers: []string{final.Name}},
		}})
		address := site.Link(link.ApprovalReview, project.Project)
		owner := site.Tab(s.Owner, screen)
		owner.Open(address)
		owner.Sees("还没有提交审批", "还没有通过")
		owner.Check("approval-empty")

		for factory, price := range map[string]money.Yuan{"东莞一厂": "18.5", "汕头二厂": "21"} {
			backendtest.Do(s, s.Buyer, quote.Record, product.QuoteInput{
				Input: project, Factory: factory, Prices: product.Prices{SampleFee: "800", MouldFee: "12000", UnitPrice: price},
			})
		}
		backendtest.Do(s, s.Owner, revision.Waive, revision.WaiveInput{Input: pinnedFlaw(site, task, "底座有缩水"), Reason: "摆放时看不见"})
		measureAndPass(site, task, "高 96 mm")
		owner.Open(address)
		owner.Click("提交最终审批")
		owner.Click("确认")
		owner.Sees("正在等 审批人", "之后轮到 终审人")
		owner.Click("撤回")
		owner.Click("确定撤回")
		owner.Sees("已撤回")
		backendtest.Do(s, s.Owner, approval.Submit, approval.SubmitInput{TaskInput: task})

		approver := site.Tab(s.Approver, screen)
		approver.Open(address)
		approver.Click("打回")
		approver.Click("重新打样")
		approver.Fill("打回的原因", "比需求单矮了 4 mm")
		approver.Click("确定打回")
		approver.Click("确认")
		approver.Sees("已打回")

		backendtest.Do(s, s.Owner, revision.Resolve, revision.Input{Revision: "F-2"})
		measureAndPass(site, task, "高 100 mm")
		backendtest.Do(s, s.Owner, approval.Submit, approval.SubmitInput{TaskInput: task, Note: "高度已经改对，赶三月上市。"})
		approver.Open(address)
		approver.Sees("¥67,500", "¥22.50", "负责人 接受：摆放时看不见", "第 2 次提交被打回：比需求单矮了 4 mm", "高 96 mm", "对比：汕头二厂")
		approver.Click("转交")
		approver.Check("approval-full")
		approver.Click(standIn.Name)
		approver.Click("确定转交")
		approver.Sees("正在等 代班审批人")

		backendtest.Do(s, standIn, approval.Approve, approval.ApproveInput{Input: project})
		last := site.Tab(final, screen)
		last.Open(address)
		last.Click("通过")
		last.Fill("审批意见", "可以开模")
		last.Click("审批通过")
		last.Click("确认")
		last.Sees("终审人 已通过", "可以开模")
		if stage := s.Status(project.Project).Stage; stage != flow.Approved {
			t.Errorf("the project is at %s", stage)
		}
	})
}
