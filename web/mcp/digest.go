package mcp

import (
	"fmt"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/product"
)

// digest is what someone who asks about a project needs first, so that a model need not find it among the records.
func digest(s product.Status) string {
	head := "负责人 " + s.Owner
	if s.Launch != "" {
		head += "，" + s.Launch + " 上市"
	}
	lines := []string{head}
	for _, c := range s.Concepts {
		if c.Selected {
			lines = append(lines, fmt.Sprintf("选定的方案：%s（图 %s）", c.ID, c.Image.ID))
		}
	}
	for _, task := range s.Tasks {
		lines = append(lines, taskDigest(task)...)
	}
	for _, signOff := range s.SignOffs {
		lines = append(lines, fmt.Sprintf("签核 %s：%s", signOff.Kind, signOff.Label()))
	}
	if len(s.Approvals) > 0 {
		lines = append(lines, "最终审批："+s.Approvals[len(s.Approvals)-1].Status.Label())
	}
	return strings.Join(lines, "\n")
}

// namedRevisions is how many of a task's open revisions a digest spells out.
const namedRevisions = 5

func taskDigest(task product.SampleTask) []string {
	round := task.Rounds[len(task.Rounds)-1]
	if round.Superseded {
		return nil
	}
	line := fmt.Sprintf("%s %s：第 %d 轮%s，%s", task.ID, task.Factory.Name, round.Number, round.Type, round.Status.Label())
	if round.DaysLate > 0 {
		line += fmt.Sprintf("，逾期 %d 天", round.DaysLate)
	} else if round.Due != "" {
		line += "，交期 " + round.Due
	}
	for _, photo := range round.Photos {
		line += "，图 " + photo.ID
	}
	var open []string
	for _, r := range task.Revisions {
		if r.Blocking && !r.Status.Settled() {
			open = append(open, fmt.Sprintf("  必改 %s（%s）：%.40q", r.ID, r.Status.Label(), r.Text))
		}
	}
	if len(open) > namedRevisions {
		open = append(open[:namedRevisions], fmt.Sprintf("  另有 %d 条必改意见", len(open)-namedRevisions))
	}
	return append([]string{line}, open...)
}
