package bot_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/emulator"
)

func TestAChoiceOnThePageLeadsToTheQuestionOfABrief(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	s.ProjectAt("醒狮", flow.Concept)
	owner := s.direct(s.Owner)
	onPage := action.Request{Actor: s.Owner, Via: action.ViaPage}
	must(concept.Select.Run(s.ctx, s.Runner, onPage, concept.SelectInput{Input: concept.Input{Concept: "C-2"}}))(t)
	owner.told("要不要现在生成建模需求单", "🖼", "[生成建模需求单]")
	owner.say("好的", "建模需求单 v1", "[打开建模需求单页]")
}

func TestEveryApproversCardClosesWhenOneHasDecided(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	s.Hire("另一位审批人", "ou_second", action.Approver)
	first, second := s.direct(s.Approver), chat{s.feishu.AddAccount(emulator.Account{OpenID: "ou_second"}).Direct(), s}
	s.account(s.Owner)
	in := product.Input{Project: s.ProjectAt("醒狮", flow.Approval)}
	cards := []emulator.Message{first.told("等你审批", "[审批通过]"), second.told("等你审批", "[审批通过]")}

	backendtest.Do(s.Studio, s.Approver, approval.Approve, approval.ApproveInput{Input: in})
	for _, asked := range cards {
		s.shows(must(s.feishu.Updated(s.ctx, asked))(t), "不用再处理", "审批人 通过了", "![审批通过]", "[打开最终审批页]")
	}
}

func TestAnAgentsRequestIsConfirmedOnItsOwnersCard(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	in := product.ReasonInput{Input: product.Input{Project: s.ProjectAt("醒狮", flow.Concept)}}
	owner, agent := s.direct(s.Owner), s.Owner
	agent.Agent = "助手"
	must(project.Cancel.Run(s.ctx, s.Runner, action.Request{Actor: agent, Via: action.ViaMCP}, in))(t)
	owner.press(owner.told("你的助手发起", "P-1 醒狮"), "确认", "已取消")
}

func TestACardClosesWhenItsStepWasTakenElsewhereWithNoNotice(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	in := product.ReasonInput{Input: product.Input{Project: s.ProjectAt("醒狮", flow.Concept)}}
	owner := s.direct(s.Owner)
	question := must(project.Cancel.Run(s.ctx, s.Runner, action.Request{Actor: s.agent(), Via: action.ViaMCP}, in))(t).Confirmation
	asked := owner.told("你的助手发起")
	s.eventually("it counted as sent", func() bool { return len(s.notices(notice.Sent)) == 1 })
	check(t, s.bot.Sweep(s.ctx))
	equal(t, "calls while it is open", s.feishu.CountedCalls(), 1)

	backendtest.Do(s.Studio, s.Owner, action.Decline, action.ConfirmationInput{Confirmation: question.ID})
	check(t, s.bot.Sweep(s.ctx))
	s.shows(s.feishu.Current(asked), "不用再处理", "![确认]")
}

func TestANoticeWhoseAnswerIsLostIsNotDoubled(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	owner := s.direct(s.Owner)
	in := concept.Input{Concept: s.Status(s.ProjectAt("醒狮", flow.Concept)).Concepts[0].ID}
	s.feishu.LoseNextResponse()
	backendtest.Do(s.Studio, s.Designer, concept.Select, concept.SelectInput{Input: in})
	s.eventually("it counted as sent", func() bool { return len(s.notices(notice.Sent)) == 1 })
	equal(t, "cards", len(owner.fromBot()), 1)
}

func (s *studio) notices(status notice.Status) []notice.Record {
	return backendtest.Do(s.Studio, s.Admin, notice.List, notice.ListInput{Status: status}).Items
}

func TestTheAdminSeesANoticeThatCouldNotBeDelivered(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	in := concept.Input{Concept: s.Status(s.ProjectAt("醒狮", flow.Concept)).Concepts[0].ID}
	backendtest.Do(s.Studio, s.Designer, concept.Select, concept.SelectInput{Input: in}) // The owner has no account in Feishu.
	s.eventually("it failed", func() bool {
		return slices.ContainsFunc(s.notices(notice.Failed), func(r notice.Record) bool { return strings.Contains(r.Failure, "可用范围") })
	})
	s.direct(s.Admin).say("给我管理页的链接", "1 条通知没有送达", "[打开管理页]")
}

func TestNewsOfSeveralProjectsIsOneCardOfLinks(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	owner := s.direct(s.Owner)
	s.stop()
	for _, title := range []string{"醒狮", "月兔"} {
		in := concept.Input{Concept: s.Status(s.ProjectAt(title, flow.Concept)).Concepts[0].ID}
		backendtest.Do(s.Studio, s.Designer, concept.Select, concept.SelectInput{Input: in})
	}
	s.restart()
	owner.told("共 2 条消息", "醒狮", "月兔", "[P-1 建模需求单]", "[P-2 建模需求单]")

	s.Skip(23*time.Hour + 5*time.Minute)
	check(t, board.Remind(s.ctx, s.Runner))
	owner.told("今日待办", "2 件事", "[进度看板]")
}

func TestANoticeThatNeverArrivedIsNotWhatAPersonAgreesTo(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	in := concept.Input{Concept: s.Status(s.ProjectAt("醒狮", flow.Concept)).Concepts[0].ID}
	backendtest.Do(s.Studio, s.Designer, concept.Select, concept.SelectInput{Input: in}) // The owner has no account in Feishu yet.
	s.eventually("it failed", func() bool { return len(s.notices(notice.Pending)) == 0 })
	s.direct(s.Owner).say("好的")
	equal(t, "briefs", len(s.Status("P-1").Briefs), 0)
}
