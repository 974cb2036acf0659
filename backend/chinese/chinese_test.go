package chinese_test

import (
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/chinese"
)

// now is a Friday in the last week of a year.
var now = time.Date(2026, 12, 25, 10, 0, 0, 0, time.FixedZone("CST", 8*60*60))

// scans checks a table of texts against what is read from each, a bar, and what is left.
func scans(t *testing.T, scan func(string) (chinese.Number, int), table map[string]string) {
	t.Helper()
	for text, want := range table {
		n, length := scan(text)
		if got := string(n) + "|" + text[length:]; got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestNumbersAreReadExactly(t *testing.T) {
	scans(t, chinese.ScanNumber, map[string]string{
		"3000起": "3000|起", "1,200.5": "1200.5|", "12,5000": "12|,5000", "3万8": "38000|", "2.6w": "26000|", "1k2": "1200|",
		"2千5": "2500|", "两万三": "23000|", "一千零五": "1005|", "十二点五": "12.5|", "三万八千五": "38500|", "十五万": "150000|",
		"一百一十": "110|", "1万2000": "12000|", "0.385": "0.385|", "2kg": "2|kg", "三千一个": "3000|一个", "两三": "2|三",
		"一点": "1|点", "万一": "|万一", "千万别": "|千万别", "": "|",
	})
}

func TestMoneyIsReadWithItsSmallChange(t *testing.T) {
	scans(t, chinese.ScanMoney, map[string]string{
		"¥800": "800|", "八百块": "800|", "12块5": "12.5|", "3块65": "3.65|", "8毛5": "0.85|", "十二块八毛": "12.8|",
		"12块一个": "12|一个", "12块5一个": "12.5|一个", "9块3000起": "9|3000起", "十块零五毛": "10.5|", "两块半": "2.5|", "800": "|800",
	})
}

func TestDatesAcrossTheEndOfAYear(t *testing.T) {
	for text, want := range map[string]string{
		"今天": "2026-12-25", "大后天": "2026-12-28", "周三": "2026-12-30", "这周日": "2026-12-27", "下周三": "2026-12-30",
		"下个礼拜五": "2027-01-01", "下下周一": "2027-01-04", "月底": "2026-12-31", "下个月底": "2027-01-31",
		"2月底": "2027-02-28", "3号": "2027-01-03", "二十八号": "2026-12-28", "1月5日": "2027-01-05", "一月十五": "2027-01-15",
		"两周后": "2027-01-08", "十天内": "2027-01-04", "半个月": "2027-01-09", "两个月后": "2027-02-25",
		"2027/1/5": "2027-01-05", "1/15": "2027-01-15", "jan 8th": "2027-01-08", "昨天": "2026-12-24", "上周五": "2026-12-18",
		"next monday": "2026-12-28", "明年12月30日": "2027-12-30", "12月20日": "2026-12-20",
		"2月30日": "", "13月1日": "", "32号": "", "下周": "",
	} {
		if got, length := chinese.ScanDate(text, now); got.Day != want || length != len(text) {
			t.Errorf("%s: got %q from %d bytes, want %q", text, got.Day, length, want)
		}
	}
}

func TestDatesFollowTheZoneOfTheClock(t *testing.T) {
	lateEvening := time.Date(2026, 12, 31, 17, 0, 0, 0, time.UTC)
	if got, _ := chinese.ScanDate("明天", lateEvening.In(now.Location())); got.Day != "2027-01-02" {
		t.Errorf("got %s, want 2027-01-02", got.Day)
	}
}

func FuzzScan(f *testing.F) {
	for _, seed := range []string{"3万8", "12块5", "2月30日", "一千零五点五万", "999个月"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		date, dateLength := chinese.ScanDate(text, now)
		_, numberLength := chinese.ScanNumber(text)
		_, moneyLength := chinese.ScanMoney(text)
		if max(dateLength, numberLength, moneyLength) > len(text) {
			t.Error("more was read than there is")
		}
		if _, err := time.Parse(time.DateOnly, date.Day); date.Day != "" && err != nil {
			t.Error(err)
		}
	})
}
