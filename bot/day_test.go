package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// busyStudio has P-1 醒狮盲盒 and P-2 月兔摆件 being sampled at 东莞一厂, P-3 竹熊挂件 among concepts, and
// P-4 雪人音乐盒 being modelled. Its chat is an admin's, who may do all but approve.
func busyStudio(t *testing.T) (*studio, chat) {
	t.Helper()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮盲盒", flow.Sampling)
	s.ProjectAt("月兔摆件", flow.Sampling)
	s.ProjectAt("竹熊挂件", flow.Concept)
	s.ProjectAt("雪人音乐盒", flow.Modeling)
	maker := product.Factory{Name: "星河玩具", Contact: "王工", Phone: "13800000001"}
	backendtest.Do(s.Studio, s.Buyer, factory.Save, factory.SaveInput{Factory: maker})
	return s, s.direct(s.Admin)
}

func (s *studio) audited(count int) (entries []string) {
	for _, entry := range backendtest.Do(s.Studio, s.Admin, team.ListAuditLog, team.AuditInput{}).Items[:count] {
		entries = append(entries, entry.Action+" "+entry.Subject)
	}
	return entries
}

func TestANameInTheMessageBeatsTheConversation(t *testing.T) {
	t.Parallel()
	s, admin := busyStudio(t)
	admin.say("月兔到哪一步了", "P-2 月兔摆件")
	admin.say("样品反馈：狮子的尾巴合模线太明显", "P-1 醒狮盲盒 · 已记下修改意见")
	admin.say("行狮样品到了", "P-1 醒狮盲盒 · 样品已收到")
	admin.say("竹熊到哪一步了")
	admin.say("尾巴那条改好了", "P-1 醒狮盲盒 · 意见已改好")
	admin.say("熊猫的样品到了", "找不到名字里有「熊猫」的项目")
	equal(t, "the other's revisions", len(s.Status("P-2").Tasks[0].Revisions), 0)
}

func TestWordsThatOnlyResembleAnotherRequestDoWhatTheySay(t *testing.T) {
	t.Parallel()
	s, admin := busyStudio(t)
	admin.say("竹熊淘汰第二张", "已标记方案")
	equal(t, "verdict", s.Status("P-3").Concepts[1].Verdict, inspiration.Dropped)
	equal(t, "stage", s.Status("P-3").Stage, flow.Concept)

	download, _ := admin.say("导出项目表").Button("下载项目表（xlsx）")
	equal(t, "the link is the file's", strings.HasSuffix(download.URL, "/export"), true)
	admin.say("建个私密项目，叫三星堆联名", "🔒 P-5 三星堆联名", "保密")
	equal(t, "private", s.Status("P-5").Private, true)

	admin.say("月兔给星河打样，下周三要", "星河玩具")
	equal(t, "factories", backendtest.Do(s.Studio, s.Admin, factory.List, product.Paging{}).Total, 2)
	admin.say("醒狮让东莞二厂打样，下周三交", "是新工厂吗", "[是东莞一厂]")
}

func TestAPastedMessageBecomesOneChecklist(t *testing.T) {
	t.Parallel()
	s, admin := busyStudio(t)
	admin.say("醒狮样品反馈：耳朵太长")
	admin.say("把醒狮的意见发给工厂", "已发给工厂")
	pasted := admin.say("东莞一厂 2027/1/4 14:32\n醒狮耳朵改不了，脱不了模\n样品寄出了 顺丰 SF1234567890\n模具3万8 单价12块5",
		"从工厂的话里读到这些", "脱不了模\n3.", "SF1234567890", "38000", "12.5")
	equal(t, "quotes before the press", len(s.Status("P-1").Quotes), 0)

	done := admin.press(pasted, "全部代录", "3 件事都办好了", "代录")
	equal(t, "audit", fmt.Sprint(slices.Sorted(slices.Values(s.audited(3)))), "[answer_revision P-1 record_quote P-1 ship_sample P-1]")
	admin.press(admin.press(done, "撤销", "请确认"), "确认", "已撤销")
	status := s.Status("P-1")
	equal(t, "what is left", fmt.Sprint(len(status.Quotes), status.Tasks[0].Current().Tracking), "0")
}

func TestSeveralRequestsAreDoneAllOrNotAtAll(t *testing.T) {
	t.Parallel()
	s, admin := busyStudio(t)
	listed := admin.say("竹熊暂停，然后月兔样品到了", "1. 暂停项目：P-3 竹熊挂件", "2. 样品到了：P-2 月兔摆件")
	backendtest.Do(s.Studio, s.Buyer, sample.Receive, sample.ReceiveInput{TaskInput: product.TaskInput{Project: "P-2"}})
	equal(t, "the toast names the step", strings.HasPrefix(admin.toast(listed, "全部照办"), "第 2 件没有办成"), true)
	equal(t, "the first", s.Status("P-3").Stage, flow.Concept)

	admin.press(admin.say("竹熊和雪人都先暂停"), "全部照办")
	admin.say("撤销", "已撤销")
	equal(t, "stages", fmt.Sprint(s.Status("P-3").Stage, " ", s.Status("P-4").Stage), "concept modeling")
}

func TestAQuestionGetsItsAnswerFirst(t *testing.T) {
	t.Parallel()
	s, admin := busyStudio(t)
	admin.say("东莞一厂报醒狮：模具4万，单价11块")
	admin.say("星河报醒狮：模具2万，单价12块")
	admin.say("醒狮的上市日期改成3月1日")
	s.Skip(17 * 24 * time.Hour)
	for question, answer := range map[string]string{
		"哪些项目逾期了":        "已逾期的项目有 2 个。",
		"3月15日前要上市的有哪些":  "2027-03-15 前要上市的项目有 1 个。",
		"东莞一厂手上有哪些项目":    "在东莞一厂打样的项目有 2 个。",
		"醒狮3000个的话哪家最便宜": "按 3000 件算，星河玩具最低",
		"月兔尺寸多大":         "尺寸：",
		"王工电话多少":         "星河玩具，王工，13800000001",
		"竹熊卡在谁那":         "等选定方案",
		"催一下月兔":          "东莞一厂您好，「月兔摆件」",
	} {
		if lines := strings.Split(admin.say(question).Text, "\n"); !strings.HasPrefix(lines[1], answer) {
			t.Errorf("%s: the first line is %s, want %s", question, lines[1], answer)
		}
	}
	s.direct(s.Member).say("星河的电话多少", "!13800000001")
}

func TestAMissingInputIsAskedForOnAForm(t *testing.T) {
	t.Parallel()
	s, admin := busyStudio(t)
	asked := admin.say("醒狮给星河打个白模", "什么时候交样")
	factory, _ := asked.Input("factory")
	equal(t, "what is filled in", factory.Value, "星河玩具")
	placed := admin.submit(asked, "下打样任务", map[string]string{"due": "2027-02-01"}, "P-1 醒狮盲盒 · 已下打样任务")
	s.shows(placed, "星河玩具")
	round := s.Status("P-1").Tasks[1].Current()
	equal(t, "round", round.Type+round.Due, "白模2027-02-01")

	admin.submit(admin.say("看看竹熊的方案图"), "选定方案", map[string]string{"concept": s.Status("P-3").Concepts[1].ID}, "选定了第 2 张")
}

func TestTheLastRequestCanBeCorrected(t *testing.T) {
	t.Parallel()
	s, admin := busyStudio(t)
	admin.say("竹熊先暂停", "已暂停")
	admin.say("不对，是雪人", "已改正")
	equal(t, "stages", fmt.Sprint(s.Status("P-3").Stage, " ", s.Status("P-4").Stage), "concept on_hold")

	admin.say("星河报醒狮 模具3万 单价15")
	admin.say("说错了，15.5", "¥15.50", "¥30,000")
	admin.say("醒狮什么时候上市")
	admin.say("月兔呢", "P-2 月兔摆件", "计划上市日期")
}

func TestANewRequestOvertakesAQuestionForGood(t *testing.T) {
	t.Parallel()
	_, admin := busyStudio(t)
	admin.say("醒狮安排打样", "哪家工厂")
	admin.say("哪些项目在打样", "打样中的项目有 2 个")
	admin.say("今天好冷", "没听出", "!哪家工厂")
}

func TestAVoiceNoteIsReadAsItsWords(t *testing.T) {
	t.Parallel()
	_, admin := busyStudio(t)
	admin.replyTo(admin.Voice("月兔的样品到了"), "P-2 月兔摆件 · 样品已收到")
}

func TestWordsAroundAPictureAreKeptWithIt(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)
	owner.replyTo(owner.Image(s.PNG()))
	owner.say("在景德镇看到的青花小鹿", "1 张图、1 段文字")
	owner.say("放进灵感库", "含 1 份")
	equal(t, "note", s.inspirations().Items[0].Note, "在景德镇看到的青花小鹿")
}

func TestANameNeverRevealsAPrivateProject(t *testing.T) {
	t.Parallel()
	s, admin := busyStudio(t)
	admin.say("竹熊设为保密", "🔒")
	member := s.direct(s.Member)
	for _, words := range []string{"竹熊的进度怎么样", "竹熊选第二张", "C-7 淘汰", "选第二张"} {
		member.say(words, "!挂件", "!P-3")
	}
}

func TestANoticeAloneDoesNotChooseTheProjectOfAWrite(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	owner := s.direct(s.Owner)
	s.ProjectAt("月兔摆件", flow.Concept)
	onPage := action.Request{Actor: s.Owner, Via: action.ViaPage}
	s.ProjectAt("醒狮盲盒", flow.Concept)
	must(concept.Select.Run(s.ctx, s.Runner, onPage, concept.SelectInput{Input: concept.Input{Concept: "C-2"}}))(t)
	owner.told("要不要现在生成建模需求单")
	owner.say("先暂停", "是哪个项目")
	owner.say("醒狮的", "P-2 醒狮盲盒 · 已暂停")
}

func TestNothingThatAMessageSaysIsDropped(t *testing.T) {
	t.Parallel()
	s, admin := busyStudio(t)
	admin.say("醒狮样品到了，不过袖口有点歪", "1. 样品到了", "袖口有点歪")
	admin.say("月兔的样刚到 底座磕了", "1. 样品到了", "底座磕了")
	admin.say("竹熊第一张淘汰 定第二张", "筛选结果：淘汰", "选定方案", "方案：第 2 张", "![撤销]")
	admin.say("醒狮样品反馈：头和身子中间有条缝", "「头和身子中间有条缝」")
	admin.say("给C-7备注下 肚子留白太多", "肚子留白太多", "!保留")
	admin.say("星河的地址有变动，现在是石排镇兴龙路8号", "石排镇兴龙路8号")
	admin.say("醒狮launch改3月1日 月兔改4月1日", "2027-03-01", "2027-04-01", "[全部照办]")
	admin.say("雪人的数量从三千调整到两千")
	equal(t, "quantity", s.Status("P-4").Briefs[0].Quantity, "2000")
}

func TestHavingCheckedSomethingIsNotPassingIt(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("月兔摆件", flow.Sampling)
	owner := s.direct(s.Owner)
	owner.say("月兔的样品到了", "样品已收到")
	owner.say("月兔样品反馈：耳朵太长", "F-1")
	for _, words := range []string{"月兔的样品我量过了", "月兔的意见都对过了 全改到位"} {
		if reply := owner.say(words); strings.Contains(reply.Text, "样品通过：") || strings.Contains(reply.Text, "样品已通过") {
			t.Errorf("%s is answered with %s", words, reply.Text)
		}
	}
	owner.say("月兔样品看过了，通过", "样品已通过")
}
