package present

import (
	"cmp"
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

type headline struct {
	title string
	tone  card.Tone
	calls bool
}

var headlines = map[notice.Kind]headline{
	notice.ImagesReady:      {"AI 图出好了", card.Success, true},
	notice.ImagesFailed:     {"AI 图没有出成", card.Danger, false},
	notice.NextStep:         {"下一步", card.Info, true},
	notice.ConceptSelected:  {"方案选定了", card.Info, true},
	notice.BriefToConfirm:   {"需求单等你确认", card.Warning, true},
	notice.BriefConfirmed:   {"可以打样了", card.Info, true},
	notice.ModelUpdate:      {"建模有进展", card.Info, false},
	notice.SampleDue:        {"样品快到期了", card.Warning, false},
	notice.SampleOverdue:    {"样品逾期了", card.Danger, false},
	notice.SampleUpdate:     {"打样有进展", card.Info, false},
	notice.FactoryUpdate:    {"工厂有消息", card.Info, false},
	notice.LicensorAnswered: {"监修方答复了", card.Info, false},
	notice.Feedback:         {"有新的修改意见", card.Info, false},
	notice.ApprovalWaiting:  {"等你审批", card.Warning, true},
	notice.ApprovalDecided:  {"审批有结果了", card.Info, false},
	notice.StageChanged:     {"项目有进展", card.Info, false},
	notice.HandOver:         {"工作交接", card.Info, false},
	notice.Digest:           {"今日待办", card.Info, false},
	notice.Weekly:           {"每周小结", card.Info, false},
	notice.Reminder:         {"提醒", card.Warning, false},
	notice.NoHolidays:       {"还没有放假安排", card.Warning, false},
	notice.IdeaQuestion:     {"Agent 有问题问你", card.Warning, true},
	notice.IdeaResult:       {"Agent 做完了", card.Success, false},
	notice.IdeaSilent:       {"Agent 没有动静了", card.Warning, true},
	notice.StepReady:        {"计划轮到你了", card.Info, false},
	notice.StepToApprove:    {"有步骤等你审批", card.Warning, true},
	notice.StepApproved:     {"计划有进展", card.Success, false},
	notice.StepRejected:     {"步骤被打回了", card.Danger, false},
	notice.ChainResult:      {"链上任务的结果", card.Info, false},
	notice.NoBackup:         {"数据还没有异地备份", card.Warning, false},
	notice.FirstSteps:       {"设置好了", card.Success, false},
}

// Headed returns the notices' texts under the headline of the last.
func Headed(notices []notice.Notice) view.View {
	top := headlines[notices[len(notices)-1].Kind]
	v := view.View{Tone: top.tone, Title: cmp.Or(top.title, "有新消息")}
	for _, n := range notices {
		v.Text = view.Lines(v.Text, n.Text)
	}
	if len(notices) > 1 {
		v.Title += fmt.Sprintf("（共 %d 条消息）", len(notices))
	}
	return v
}

// CallsForStep reports news that asks for a step. Its card closes, for everyone who got it, once that step is taken.
func CallsForStep(kind notice.Kind) bool { return headlines[kind].calls }
