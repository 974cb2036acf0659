package intent_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

var (
	now   = time.Date(2026, 12, 25, 10, 0, 0, 0, time.FixedZone("CST", 8*60*60))
	names = []intent.Name{
		{Kind: intent.Project, Code: "P-1", Text: "月兔捣药摆件"},
		{Kind: intent.Project, Code: "P-2", Text: "醒狮盲盒"},
		{Kind: intent.Project, Code: "P-3", Text: "醒狮徽章", Dormant: true},
		{Kind: intent.Project, Code: "P-4", Text: "打样测试"},
		{Kind: intent.Factory, Code: "宏达塑胶", Text: "宏达塑胶"},
		{Kind: intent.Factory, Code: "东莞一厂", Text: "东莞一厂"},
		{Kind: intent.Person, Code: "设计师", Text: "设计师", Whole: true},
	}
)

func read(text string) intent.Phrase { return intent.Read(text, names, now) }

func TestNamesAreFoundByPartPetFormAndSound(t *testing.T) {
	for line, want := range map[string]string{
		"月兔到哪了": "P-1", "捣药那个呢": "P-1", "兔子的样到了": "P-1", "醒獅暫停": "P-2", "行狮的头太松": "P-2", "徽章批了": "P-3",
		"「醒狮盲盒」暂停": "P-2", "暂停ｐ－１２": "P-12", "十二号项目": "P-12", "「p12」": "P-12",
		"红达说好了": "宏达塑胶", "让宏达打样": "宏达塑胶", "@设计师 看看": "设计师",
		"安排打样": "", "设计师说的": "", "东莞二厂打样": "", "项目3天后交": "", "形式不重要": "",
	} {
		got := read(line).First(intent.Project, intent.Factory, intent.Person)
		if got.Faint {
			got.Text = ""
		}
		if got.Text != want {
			t.Errorf("%s: got %q, want %q", line, got.Text, want)
		}
	}
}

func TestValuesAreReadInTheirNormalForm(t *testing.T) {
	for line, want := range map[string]intent.Value{
		"开模３万８":                    {Kind: intent.Number, Text: "38000"},
		"单价12块5":                   {Kind: intent.Money, Text: "12.5"},
		"下個禮拜五交":                   {Kind: intent.Date, Text: "2027-01-01"},
		"选第二张":                     {Kind: intent.Ordinal, Text: "2"},
		"电话 139 2288 6677":         {Kind: intent.Phone, Text: "13922886677"},
		"顺丰 sf1029384756":          {Kind: intent.Tracking, Text: "SF1029384756"},
		"见http://127.0.0.1/A?b=1，": {Kind: intent.URL, Text: "http://127.0.0.1/A?b=1"},
		"叫“山海小兽”":                  {Kind: intent.Quotation, Text: "山海小兽"},
	} {
		if got := read(line).First(want.Kind); got.Text != want.Text {
			t.Errorf("%s: got %+v", line, got)
		}
	}
	if words := read("三花猫 看一下 \uE000 2026/12/28 17:48"); words.Holds(intent.Number, intent.Date, intent.Project) {
		t.Error("a word, a private character or a message's time was taken for a value")
	}
}

func TestOnlyAnOrderIsOrdered(t *testing.T) {
	cue := intent.MustPattern(`提交审批|暂停|通过`)
	for want, lines := range map[intent.Mood]string{
		intent.Ordered:    `提交审批|可以帮我提交审批吗|老板说可以了，帮我提交审批|醒狮先暂停，等授权|没人手 醒狮暂停|不是取消，是暂停`,
		intent.Questioned: `通过了吗|通过没|提交审批，对吗？|要不要暂停|怎么提交审批`,
		intent.Denied:     `先别提交审批|还不能通过|反对暂停|提交审批，算了|样品通过不了|暂停，不，先别暂停`,
		intent.Doubtful: `如果没问题就通过|样品到了就通过|等老板回来，提交审批|可能要暂停|明天提交审批|昨天已经通过|老板说要暂停|小张：提交审批|` +
			`「提交审批」|请假审批通过|暂停的项目|恭喜醒狮通过|今天好累`,
	} {
		for line := range strings.SplitSeq(lines, "|") {
			if got := read(line).Mood(cue, 0); got != want {
				t.Errorf("%s: got mood %d, want %d", line, got, want)
			}
		}
	}
}

func TestTheRestIsWhatWasSaidBeyondTheRequest(t *testing.T) {
	request := intent.MustPattern(`暂停|反馈`)
	for line, want := range map[string]string{
		"帮我把醒狮暂停一下，谢谢":      "",
		"醒狮先暂停，等工廠開工":       "等工廠開工",
		"没人手 醒狮暂停":          "没人手",
		"醒狮反馈：先别暂停，ＬＯＧＯ印反了": "先别暂停，ＬＯＧＯ印反了",
	} {
		if got := read(line).Rest(request); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestReplies(t *testing.T) {
	for want, lines := range map[intent.Reply]string{
		intent.Yes:        `是|好的|对啊|確認|OK|嗯嗯|没问题，谢谢`,
		intent.No:         `不|不是|先不|no|算了|取消|不用了|还是算了吧`,
		intent.Undo:       `撤销|撤回刚才的|说错了 撤销|刚才那条不算`,
		intent.Pleasantry: `你好|稍等|收到，谢谢|我先去开个会`,
		intent.Unclear:    `可以吗|好的，P-3|好难|确认需求单|撤回审批|`,
	} {
		for line := range strings.SplitSeq(lines, "|") {
			if got := read(line).Reply(); got != want {
				t.Errorf("%q: got %d, want %d", line, got, want)
			}
		}
	}
}

func TestTrainingIsDeterministicAndGeneralises(t *testing.T) {
	lines := map[string][]string{
		"hold":      {"{项目}先暂停", "暂停{项目}", "把{项目}暂停一下", "{项目}停一停"},
		"receive":   {"{项目}样品到了", "{工厂}的样到了", "收到{项目}的样品", "样品{日期}到了"},
		intent.None: {"今天好累", "中午吃什么", "今天好冷", "吃了吗"},
	}
	first, err := intent.Train(lines, nil).Encode()
	second, _ := intent.Train(lines, nil).Encode()
	if err != nil || !bytes.Equal(first, second) {
		t.Fatalf("two trainings differ: %v", err)
	}
	ranker, err := intent.LoadRanker(first, nil)
	if err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{"麻烦醒狮赞停": "hold", "月兔的样刚到了": "receive", "今天好热": intent.None} {
		if got := ranker.Rank(read(line))[0].Verb; got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestAShortRequestIsNoPleasantry(t *testing.T) {
	for line, want := range map[string]intent.Reply{
		"我看下": intent.Pleasantry, "我先去吃个饭": intent.Pleasantry, "先走了": intent.Pleasantry,
		"看下P-1": intent.Unclear, "查下进度": intent.Unclear, "走审批": intent.Unclear, "手快了 撤销": intent.Undo,
	} {
		if got := intent.Read(line, nil, time.Time{}).Reply(); got != want {
			t.Errorf("%s: got %d, want %d", line, got, want)
		}
	}
}
