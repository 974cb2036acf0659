package intent_test

import (
	"slices"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

func TestProjectCodeHoweverTyped(t *testing.T) {
	for _, code := range []string{"P-12", "p12", "Ｐ－１２", "P 12", "p_012", "P—12", "12号项目", "十二号项目", "项目12", "「p12」"} {
		if got := intent.Parse("暂停"+code, now); got.Intent != intent.HoldProject || got.Slots.Project != "P-12" {
			t.Errorf("%s: got %+v", code, got)
		}
	}
}

func TestSlots(t *testing.T) {
	for line, want := range map[string]intent.Slots{
		"看下月兔的AI图":                   {Project: "月兔"},
		"把醒獅盲盒暫停":                    {Project: "醒獅盲盒"},
		"cancel the Tea Pet project": {Project: "Tea Pet"},
		"把竞品图挂到醒狮下面":                 {Project: "醒狮"},
		"不是P-1，暂停P-2":                {Project: "P-2"},
		"帮我建一个叫花开富贵的项目":              {Project: "花开富贵"},
		"立项：不倒翁财神":                   {Project: "不倒翁财神"},
		"用即梦出二十张":                    {Count: 20},
		"按第三张的感觉再出两版":                {Index: 3, Count: 2},
		"不是第2张，是第3张，选它":              {Index: 3},
		"我选图3":                       {Index: 3},
		"帮我联系永发厂打样":                  {Factory: "永发厂"},
		"发给宏达打样":                     {Factory: "宏达"},
		"月兔打样，给汕头厂，5件，3号要":           {Project: "月兔", Factory: "汕头厂", Count: 5, Due: "2027-01-03"},
		"驳回，模型比例不对，退回打样":             {Stage: "sampling"},
		"不批，重新选方案":                   {Stage: "concept"},
		"终审打回，回去改3D模型":               {Stage: "modeling"},
		"哪些项目在打样":                    {Stage: "sampling"},
		"安排打样，2月30日交":                {},
	} {
		if got := intent.Parse(line, now); got.Slots != want || got.Intent == intent.None {
			t.Errorf("%s: got %s %+v, want %+v", line, got.Intent, got.Slots, want)
		}
	}
}

func TestBodyIsWhatTheUserSaidBeyondTheCommand(t *testing.T) {
	for line, want := range map[string]string{
		"帮我采集这个产品灵感":                       "",
		"把这些图放进灵感库，谢谢":                     "",
		"基于这个方向出几版 AI 图":                   "",
		"把这轮样品打回修改":                        "",
		"我要提修改意见":                          "",
		"記個靈感：會發光的Ｑ版小龍":                    "會發光的Ｑ版小龍",
		"记个灵感：先别提交审批，做成贴纸":                 "先别提交审批，做成贴纸",
		"存到灵感库 https://example.com/a 竹编灯笼": "竹编灯笼",
		"灵感库里有没有熊猫的":                       "熊猫",
		"帮我搜下“锦鲤”":                         "锦鲤",
		"给月兔出4张图，水墨风，不要底座":                 "水墨风，不要底座",
		"出4张不带底座的图":                        "不带底座",
		"出三张可爱的水墨风小猫图":                     "可爱的水墨风小猫",
		"P-3样品反馈：logo印反了":                  "logo印反了",
		"反馈一下，P-3的样品底标漏了":                  "样品底标漏了",
		"样品尾巴要加粗":                          "样品尾巴要加粗",
		"这轮样品有溢色，记一下":                      "这轮样品有溢色",
		"把样品打回，原因是掉漆":                      "掉漆",
		"驳回P-3，退回建模，头身比不对":                 "头身比不对",
		"P-3砍掉，成本太高":                       "成本太高",
		"P-3先暂停，等工厂开工":                     "等工厂开工",
		"立项，名字就叫“山海小兽”":                    "山海小兽",
	} {
		if got := intent.Parse(line, now); got.Body != want || got.Intent == intent.None {
			t.Errorf("%s: got %s %q, want %q", line, got.Intent, got.Body, want)
		}
	}
}

func TestOtherCodesAndLinksAreKept(t *testing.T) {
	got := intent.Parse("i7 Ｃ－８ s 9 f10 见https://example.com/A?b=1，还有 http://example.org/x.", now)
	codes := []string{got.Inspiration, got.Concept, got.SampleTask, got.Revision}
	if want := []string{"I-7", "C-8", "S-9", "F-10"}; !slices.Equal(codes, want) {
		t.Errorf("codes %v, want %v", codes, want)
	}
	if want := []string{"https://example.com/A?b=1", "http://example.org/x"}; !slices.Equal(got.URLs, want) {
		t.Errorf("links %v, want %v", got.URLs, want)
	}
}

func TestSampleFeeIsExact(t *testing.T) {
	for fee, want := range map[string]string{
		"报价 800": "800", "¥1,200.5": "1200.5", "￥９９": "99", "八百块": "800", "打样费一千二": "1200",
		"报价一千零五元": "1005", "报价两万三": "23000", "报价1.5万": "15000", "报价2k": "2000", "高10cm": "",
	} {
		got := intent.Parse("让东莞厂打样，"+fee, now)
		if got.Fee != want || got.Slots != (intent.Slots{Factory: "东莞厂"}) {
			t.Errorf("%s: got %q %+v, want %q", fee, got.Fee, got.Slots, want)
		}
	}
}

func TestFeedbackBlocksUnlessItIsASuggestion(t *testing.T) {
	for line, want := range map[string]bool{
		"建议：包装再厚点": true, "样品意见：吊牌换色，不强求": true, "样品意见：掉漆": false, "必改：掉漆，建议重喷": false,
	} {
		if got := intent.Parse(line, now); got.Intent != intent.RecordFeedback || got.Suggestion != want {
			t.Errorf("%s: got %+v", line, got)
		}
	}
}
