package verbs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: project.GetStatus.Definition,
		Also:   []*action.Definition{factory.ListAnswers.Definition},
		Topic:  "查看",
		Says:   []string{"这个产品到哪一步了", "月兔卡在谁那"},
		Common: true,
		Intent: "project_status",
		About:  dialog.OneRevision,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			named := s.Words.Holds(intent.Project, intent.Revision, intent.Task)
			if named && s.Words.Asks() {
				s.Evident()
			} else if !named && s.Words.Has(asksOfMany) {
				s.Unlikely()
			}
			otherSubject := s.Words.Holds(intent.Inspiration) && !s.Words.Holds(intent.Project)
			if s.Words.Has(weighsUp) || otherSubject {
				s.Unlikely()
			}
			return one(s.Request(nil))
		},
		Answer: answerStatus,
	})
}

// weighsUp matches a question about what to do, which a project's state does not answer.
var weighsUp = pattern(`要不要|该不该|是不是[该要]`)

var asksOfMany = pattern(`哪些|哪几个|几个|所有|全部|整体|都有|有啥|有什么|手上|名下|还有谁|阶段[^ ]{0,2}有`)

// A topic is something that can be asked of one project. Its answer goes first on the card.
var topics = []struct {
	words  intent.Pattern
	answer func(*dialog.Scene, board.Row) string
}{
	{pattern(`意见|问题|没改|要改|必改|改[好完了]|剩|{意见}`), openRevisions},
	{pattern(`上市|发售|首发|上线|开售|档期|开卖`), func(s *dialog.Scene, _ board.Row) string {
		return "计划上市日期：" + cmp.Or(s.Project.Launch, "还没有定") + "。"
	}},
	{pattern(`负责|谁的|谁[在来]?[管跟带]|归谁|成员|都有谁|哪些人`), func(s *dialog.Scene, _ board.Row) string {
		return view.Join("；成员：", "负责人是"+s.Project.Owner, strings.Join(s.Project.Members, "、")) + "。"
	}},
	{pattern(`卡|等谁|等什么|等啥|谁手|谁那|在谁|下一步|还差|轮到|多久`), func(_ *dialog.Scene, row board.Row) string {
		if row.WaitingFor == "" {
			return ""
		}
		return fmt.Sprintf("%s，已经等了 %d 天。", row.WaitingFor, row.DaysWaiting)
	}},
	{pattern(`到了?[没吗]|到样|[交到寄][期样货]|[候时天号][^ ,;]{0,2}[到交好出]|单号|快递|寄|哪[家个]|样品?在`), samplesUnderWay},
	{pattern(`需求单?.{0,3}(?:确认|定|锁)`), func(s *dialog.Scene, _ board.Row) string {
		if brief := s.Project.Brief(); brief.Confirmed {
			return fmt.Sprintf("需求单 v%d 已由%s确认。", brief.Version, brief.ConfirmedBy)
		}
		return "需求单还没有确认。"
	}},
}

var asksPrice = pattern(`报价|报的|单价|模具费|打样费|多少钱|价格|便宜|贵`)

func answerStatus(s *dialog.Scene, v *view.View) error {
	p := s.Project
	if s.Words.Has(asksPrice) && s.Speaker.SeesPrices() {
		return compareQuotes(s, v)
	}
	row, err := records.Read(s.Reader, board.GetRow, product.Input{Project: p.ID})
	if err != nil {
		return err
	}
	v.Title = p.Label()
	v.Note = p.Latest()
	var lines []string
	for _, revision := range revisionsIn(s.Words, p.Revisions()) {
		lines = append(lines, fmt.Sprintf("%s「%s」：%s，%s。", revision.ID, revision.Text, present.Severity(revision), revision.Status.Label()))
	}
	lines = append(lines, askedOfBrief(s)...)
	for _, topic := range topics {
		if s.Words.Has(topic.words) {
			lines = append(lines, topic.answer(s, row))
		}
	}
	_, progress, _ := strings.Cut(p.Summary, p.Title+"：") // The title has named the project.
	v.Text = view.Lines(append(lines, cmp.Or(progress, p.Summary), whyStopped(p))...)
	v.AddField("在等", row.WaitingFor)
	v.AddField("负责人", p.Owner)
	v.AddField("计划上市", p.Launch)
	if p.Private {
		v.Title = "🔒 " + v.Title
	}
	err = present.Project(s.Reader, v, p, "")
	v.Thrifty = true
	return err
}

func openRevisions(s *dialog.Scene, _ board.Row) string {
	var texts []string
	for _, revision := range s.Project.OpenRevisions() {
		texts = append(texts, view.Clip(revision.Text, 12))
	}
	if len(texts) == 0 {
		return "没有未解决的修改意见。"
	}
	return fmt.Sprintf("还有 %d 条意见没解决：%s。", len(texts), strings.Join(view.Head(texts, present.MaxLines), "、"))
}

func samplesUnderWay(s *dialog.Scene, _ board.Row) (text string) {
	answers, _ := records.Read(s.Reader, factory.ListAnswers, product.Input{Project: s.Project.ID}) // The project has been read.
	for _, task := range s.Project.OpenTasks() {
		round := task.Current()
		parts := []string{task.Factory.Name + "的样品" + round.Status.Label()}
		if round.Status == product.Making {
			parts = append(parts, "交期 "+cmp.Or(round.Due, "未定"))
		}
		if promised := answers.Latest(task.ID, round.Number, product.AnswerPromised).Promised; promised != "" {
			parts = append(parts, "工厂答应 "+promised)
		}
		for _, line := range round.Lines() {
			if line.Value != "" {
				parts = append(parts, line.Label+" "+line.Value)
			}
		}
		text = view.Lines(text, strings.Join(parts, "，")+"。")
	}
	return text
}

// whyStopped returns the line of history that paused or cancelled the project.
func whyStopped(p records.Project) string {
	for _, event := range slices.Backward(p.History) {
		if event.To == p.Stage && (p.Stage == flow.OnHold || p.Stage == flow.Cancelled) {
			return event.At.Format("1月2日 ") + event.Actor + event.Summary + "。"
		}
	}
	return ""
}
