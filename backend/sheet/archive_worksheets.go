package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/product"
)

func (a *Archive) overview() worksheet {
	s := a.status
	t := worksheet{name: "项目", headings: []string{"项", "内容"}}
	t.rows = [][]any{
		{"编号", s.ID}, {"项目", s.Title}, {"阶段", s.StageLabel}, {"负责人", s.Owner}, {"成员", strings.Join(s.Members, "、")},
		{"品类", s.Kind.Label()}, {"保密", s.Private}, {"补录或导入", s.CarriedIn}, {"计划上市", s.Launch}, {"说明", s.Description},
		{"参考资料", a.keep("参考资料", "", s.References...)}, {"链接", strings.Join(s.Links, "\n")},
		{"导出人", a.reader}, {"导出时间", a.now},
	}
	return t
}

func (a *Archive) concepts() worksheet {
	t := worksheet{name: "方案", headings: []string{"编号", "序号", "图片", "选定", "AI 生成", "评价", "备注", "改自", "提示词", "时间"}}
	for _, c := range a.status.Concepts {
		label := c.ID
		if c.AIMade {
			label += " AI生成"
		}
		file := a.keep("方案图", label, c.Image)
		t.add(c.ID, c.Number, file, c.Selected, c.AIMade, c.Verdict.Label(), c.Note, c.Parent, c.Prompt, c.CreatedAt)
	}
	return t
}

func (a *Archive) figures() worksheet {
	t := worksheet{name: "款", headings: []string{"编号", "款", "隐藏款", "尺寸", "颜色", "方案", "模型", "第几轮通过", "未解决的必改"}}
	for _, f := range a.status.Figures {
		var model string
		if f.Model != nil {
			model = fmt.Sprintf("第 %d 版，%s", f.Model.Number, f.Model.Verdict.Label())
		}
		t.add(f.ID, f.Name, f.Secret, f.Size, f.Colors, cmp.Or(f.Concept, &product.Concept{}).ID, model, f.PassedRound, f.Blockers)
	}
	return t
}

// briefs has a column for each version, since a brief has many fields and few versions.
func (a *Archive) briefs() worksheet {
	t := worksheet{name: a.status.Kind.BriefName(), headings: []string{"项"}}
	for _, b := range a.status.Briefs {
		lines := slices.Concat(b.Lines(), []product.Line{{Label: "方案"}, {Label: "确认人", Value: b.ConfirmedBy}})
		if b.Concept != nil {
			lines[len(lines)-2].Value = b.Concept.ID
		}
		heading := fmt.Sprint("v", b.Version)
		if !b.Confirmed {
			heading += "（未确认）"
		}
		t.headings = append(t.headings, heading)
		for i, line := range lines {
			if i == len(t.rows) {
				t.add(line.Label)
			}
			t.rows[i] = append(t.rows[i], line.Value)
		}
	}
	return t
}

func (a *Archive) models() worksheet {
	t := worksheet{name: "建模", headings: []string{"类型", "第几次交付", "需求单版本", "内容", "文件", "作者", "时间", "结论", "结论人", "款"}}
	for _, n := range a.status.ModelNotes {
		if n.Deleted {
			continue
		}
		kind := "意见"
		delivery := n.About
		if n.Delivery {
			kind = "交付"
			delivery = n.Number
		}
		files := a.keep("建模", "", n.Files...)
		t.add(kind, delivery, n.BriefVersion, n.Text, files, n.Author, n.CreatedAt, n.Verdict.Label(), n.DecidedBy, n.Figure)
	}
	return t
}

func (a *Archive) rounds() worksheet {
	t := worksheet{name: "打样", headings: withLabels(product.RoundDetails{}.Lines(),
		"任务", "工厂", "轮次", "样品类型", "需求单版本", "状态", "已作废", "交期", "收样时间", "结论人", "结论时间", "照片", "通过的款", "没通过的款")}
	for _, task := range a.status.Tasks {
		for _, r := range task.Rounds {
			photos := a.keep(roundFolder(task.ID, r.Number), "", r.Photos...)
			t.add(withValues(r.Lines(), task.ID, task.Factory.Name, r.Number, r.Type, r.BriefVersion, r.Status.Label(),
				r.Superseded, day(r.Due), r.ReceivedAt, r.DecidedBy, r.DecidedAt, photos, r.Figures.Passed().String(), r.Figures.Pending().String())...)
		}
	}
	return t
}

func roundFolder(task string, round int) string {
	return fmt.Sprintf("打样/%s 第%d轮", task, round)
}

func (a *Archive) revisions() worksheet {
	t := worksheet{name: "修改意见", headings: withLabels(product.RevisionDetails{}.Lines(),
		"编号", "任务", "轮次", "第几条", "问题", "必改", "状态", "理由", "提出人", "处理人", "时间", "照片", "款")}
	for _, task := range a.status.Tasks {
		for _, r := range task.Revisions {
			photos := a.keep(roundFolder(task.ID, r.Round), r.ID, r.Photos...)
			t.add(withValues(r.Lines(), r.ID, task.ID, r.Round, r.Number, r.Text, r.Blocking, r.Status.Label(),
				r.Reason, r.Author, r.SettledBy, r.CreatedAt, photos, r.Figure)...)
		}
	}
	return t
}

func (a *Archive) quotes() worksheet {
	lines := func(q product.Quote) []product.Line { return slices.Concat(q.Prices.Lines(), q.QuoteTerms.Lines()) }
	t := worksheet{name: "报价", headings: withLabels(lines(product.Quote{}), "编号", "工厂", "需求单版本", "时间", "文件")}
	for _, q := range a.status.Quotes {
		t.add(withValues(lines(q), q.ID, q.Factory, q.BriefVersion, q.CreatedAt, a.keep("报价", q.ID, q.Files...))...)
	}
	return t
}

func (a *Archive) payments() worksheet {
	t := worksheet{name: "付款", headings: []string{"编号", "付款日期", "收款方", "金额", "用途", "凭证", "记录人", "已作废", "作废人", "作废原因"}}
	for _, m := range a.status.Payments {
		receipts := a.keep("付款", m.ID, m.Receipts...)
		t.add(m.ID, day(m.Date), m.Factory, m.Amount, m.Purpose, receipts, m.RecordedBy, m.Voided(), m.VoidedBy, m.VoidReason)
	}
	return t
}

func (a *Archive) signOffs() worksheet {
	t := worksheet{name: "签核", headings: []string{"签核", "必需", "状态", "金额", "工厂", "说明", "凭证", "申请人", "申请时间", "审批人", "审批时间", "原因"}}
	for _, s := range a.status.SignOffs {
		asked := cmp.Or(s.Current, &product.SignOff{})
		level := cmp.Or(asked.Level, &product.ApprovalLevel{})
		t.add(s.Kind.Label(), s.Required, s.Label(), asked.Amount, asked.Factory, asked.Note, a.keep("签核", asked.ID, asked.Files...),
			asked.RequestedBy, asked.RequestedAt, level.By, level.At, asked.Reason)
	}
	return t
}

// approvals has a row for each level of each submission.
func (a *Archive) approvals() worksheet {
	t := worksheet{name: "审批", headings: []string{
		"第几次", "结果", "提交人", "提交时间", "提交说明", "样品", "需求单版本", "退回原因", "级别", "结论", "审批人", "审批时间", "意见",
	}}
	for _, p := range a.status.Approvals {
		sample := fmt.Sprintf("%s %s 第 %d 轮%s", p.Task, p.Factory, p.Round.Number, p.Round.Type)
		for _, level := range p.Levels {
			decision := product.ApprovalStatus(level.Decision).Label()
			if level.Decision == "skipped" {
				decision = "已跳过"
			}
			t.add(p.Number, p.Status.Label(), p.SubmittedBy, p.SubmittedAt, p.Note, sample, p.Brief.Version, p.Reason,
				level.Name, decision, level.By, level.At, level.Comment)
		}
	}
	return t
}

func (a *Archive) history() worksheet {
	t := worksheet{name: "时间线", headings: []string{"时间", "谁", "做了什么"}}
	for _, event := range a.status.History {
		t.add(event.At, event.Actor, event.Summary)
	}
	return t
}

// withLabels returns the headings, and after them the label of each line.
func withLabels(lines []product.Line, headings ...string) []string {
	for _, line := range lines {
		headings = append(headings, line.Label)
	}
	return headings
}

// withValues returns the cells, and after them the value of each line.
func withValues(lines []product.Line, cells ...any) []any {
	for _, line := range lines {
		cells = append(cells, line.Value)
	}
	return cells
}
