package chinese_test

import (
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/chinese"
)

// monday is 4 January 2027, at ten in the morning.
var monday = time.Date(2027, 1, 4, 10, 0, 0, 0, time.FixedZone("CST", 8*60*60))

func TestAMomentIsCutOutOfItsSentence(t *testing.T) {
	for text, want := range map[string]string{
		"明天10点催样": "01-05 10:00 催样", "周五下午三点半，开会": "01-08 15:30 ，开会", "明早寄样": "01-05 09:00 寄样",
		"今晚8点": "01-04 20:00 ", "３点一刻开会": "01-04 15:15 开会", "9:30": "01-04 21:30 ", "早上8点": "01-05 08:00 ",
		"半小时后走": "01-04 10:30 走", "过20分钟": "01-04 10:20 ", "一个半小时后": "01-04 11:30 ", "三天后问价": "01-07 09:00 问价",
		"催样，2月1日 14:05": "02-01 14:05 催样，", "春节前结账": "02-04 09:00 结账", "明天中午1点": "01-05 13:00 ",
		"颜色浅一点": "", "早点交": "", "中秋礼盒": "", "下周再说": "", "25点": "", "工期3小时": "",
	} {
		var got string
		if at, rest := chinese.CutMoment(text, monday); !at.IsZero() {
			got = at.Format("01-02 15:04 ") + rest
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestAPeriodHasAFirstAndALastDay(t *testing.T) {
	for text, want := range map[string]string{
		"这个月花了多少": "2027-01-01 2027-01-31", "上个月": "2026-12-01 2026-12-31", "11月": "2026-11-01 2026-11-30",
		"今年": "2027-01-01 2027-12-31", "去年2月": "2026-02-01 2026-02-28", "2025年": "2025-01-01 2025-12-31",
		"上周": "2026-12-28 2027-01-03", "上季度": "2026-10-01 2026-12-31", "昨天": "2027-01-03 2027-01-03",
		"最近7天": "2026-12-29 2027-01-04", "最近三个月": "2026-10-05 2027-01-04", "月兔花了多少": " ",
	} {
		if since, until := chinese.FindPeriod(text, monday); since+" "+until != want {
			t.Errorf("%s: got %s %s, want %s", text, since, until, want)
		}
	}
}

func TestAPastDateLiesBehindUnlessItSaysOtherwise(t *testing.T) {
	for text, want := range map[string]string{"周三": "2026-12-30", "15号": "2026-12-15", "11月3日": "2026-11-03", "下周三": "2027-01-13"} {
		if got := chinese.PastDate(text, monday); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestHolidaysAndMakeUpDays(t *testing.T) {
	// 2027 is announced. 2035 is not, and has only its statutory days.
	for date, want := range map[string]bool{
		"2027-02-08": true, "2027-01-31": false, "2027-01-30": true, "2027-02-04": false, "2035-10-02": true, "2035-10-04": false,
	} {
		day, _ := time.Parse(time.DateOnly, date)
		if _, off := chinese.DayOff(day); off != want {
			t.Errorf("%s is off: %t", date, off)
		}
	}
	for text, want := range map[string]string{"春节前": "2027-02-04", "春节后": "2027-02-14", "中秋": "2027-09-15", "年前": "2027-02-04"} {
		if got, _ := chinese.ScanDate(text, monday); got.Day != want {
			t.Errorf("%s: got %s, want %s", text, got.Day, want)
		}
	}
}
