package intent_test

import (
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

// answers checks a parser against a table in which the zero value means "not an answer".
func answers[T comparable](t *testing.T, parse func(string) (T, bool), table map[string]T) {
	t.Helper()
	var zero T
	for text, want := range table {
		if got, ok := parse(text); got != want || ok != (want != zero) {
			t.Errorf("%q: got %v, %t; want %v", text, got, ok, want)
		}
	}
}

func TestDatesAcrossTheEndOfAYear(t *testing.T) {
	answers(t, func(text string) (string, bool) { return intent.ParseDate(text, now) }, map[string]string{
		"今天": "2026-12-25", "大后天": "2026-12-28", "周三": "2026-12-30", "这周日": "2026-12-27", "下周三吧": "2026-12-30",
		"下個禮拜五": "2027-01-01", "下下周一": "2027-01-04", "月底前": "2026-12-31", "下个月底": "2027-01-31",
		"2月底": "2027-02-28", "3号": "2027-01-03", "二十八号": "2026-12-28", "1月5日": "2027-01-05", "一月十五": "2027-01-15",
		"两周后": "2027-01-08", "十天内": "2027-01-04", "半个月": "2027-01-09", "两个月后": "2027-02-25",
		"2027/1/5": "2027-01-05", "２０２７－０１－０５": "2027-01-05", "1/15": "2027-01-15", "Jan 8th": "2027-01-08",
		"next Monday": "2026-12-28", "明年12月30日": "2027-12-30", "12月20日": "2026-12-20",
		"2月30日": "", "13月1日": "", "32号": "", "下周": "", "明天不行": "", "明天吗": "", "随便": "", "": "",
	})
}

func TestDatesFollowTheZoneOfTheClock(t *testing.T) {
	lateEvening := time.Date(2026, 12, 31, 17, 0, 0, 0, time.UTC)
	if got, _ := intent.ParseDate("明天", lateEvening.In(now.Location())); got != "2027-01-02" {
		t.Errorf("got %s, want 2027-01-02", got)
	}
}

func TestStageAnswers(t *testing.T) {
	answers(t, intent.ParseStage, map[string]string{
		"建模": "modeling", "退回打樣吧": "sampling", "方案筛选": "concept", "concept": "concept", "不是建模": "", "审批": "",
	})
}

func TestNumberAnswers(t *testing.T) {
	answers(t, intent.ParseNumber, map[string]int{
		"3": 3, "三": 3, "一": 1, "十二吧": 12, "四张": 4, "一个": 1, "第二个": 2, "２号": 2,
		"0": 0, "三花猫": 0, "不要第二张": 0, "1.5": 0, "800块": 0, "": 0,
	})
}

func TestNameAnswers(t *testing.T) {
	answers(t, intent.ParseProject, map[string]string{
		"p12": "P-12", "就是Ｐ－３": "P-3", "月兔": "月兔", "醒獅盲盒那個": "醒獅盲盒", "「上上签」": "上上签",
		"不知道": "", "暂停月兔": "", "好的": "",
	})
	answers(t, intent.ParseFactory, map[string]string{
		"东莞厂": "东莞厂", "找星河玩具吧": "星河玩具", "工厂：永发厂": "永发厂", "算了": "", "哪家便宜": "",
	})
}

func TestReplies(t *testing.T) {
	for want, lines := range map[intent.Reply]string{
		intent.Yes:       `是|好的|对啊|確認|OK|嗯嗯|没问题，谢谢`,
		intent.No:        `不|不是|不对|先不|no`,
		intent.NeverMind: `算了|取消|不用了|还是算了吧|never mind`,
		intent.Unclear:   `可以吗|好的，P-3|好难|不知道|确认需求单|谢谢|`,
	} {
		for _, line := range split(lines) {
			if got := intent.ParseReply(line); got != want {
				t.Errorf("%q: got %d, want %d", line, got, want)
			}
		}
	}
}
