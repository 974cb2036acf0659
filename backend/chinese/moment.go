package chinese

import (
	"cmp"
	"regexp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

const clockNumber = `(\d{1,2}|[零一二两三四五六七八九十]{1,3})`

var (
	clockForm = regexp.MustCompile(`^ ?(凌晨|一?早上?|上午|中午|下午|傍晚|晚上|夜里)? ?(?:` + clockNumber +
		`(?::(\d\d)| ?[点时]钟?(?:(半)|([一三])刻|` + clockNumber + ` ?分|(\d\d))?整?))?`)
	delayForm = regexp.MustCompile(`^(过 ?)?(` + dateNumber + `)? ?个?(半)?个?(分钟|小时|钟头)([之以]?后)?`)
	// dayParts holds the hour that a part of the day stands for when no other is named.
	dayParts = map[string]int{"": 9, "凌晨": 6, "早": 9, "早上": 9, "一早": 9, "一早上": 9, "上午": 9, "中午": 12, "下午": 15, "傍晚": 18, "晚上": 20, "夜里": 21}
)

// CutMoment finds the first time that a text names, such as 明天10点, 周五下午 or 半小时后, and returns the text without it.
// A day alone means nine in the morning, and an hour alone its next coming. With no time, it returns the zero one.
func CutMoment(text string, now time.Time) (at time.Time, rest string) {
	typed := []rune(text)
	folded := []rune(strings.Map(narrow, text))
	for i := range folded {
		if i > 0 && unicode.IsDigit(folded[i-1]) {
			continue
		}
		ahead := string(folded[i:min(len(folded), i+32)])
		if at, length := scanMoment(ahead, now); length > 0 {
			return at, string(typed[:i]) + string(typed[i+utf8.RuneCountInString(ahead[:length]):])
		}
	}
	return time.Time{}, text
}

func narrow(r rune) rune { return unicode.ToLower(cmp.Or(width.LookupRune(r).Folded(), r)) }

func scanMoment(text string, now time.Time) (time.Time, int) {
	if m := delayForm.FindStringSubmatch(text); m != nil && m[1]+m[5] != "" && m[2]+m[3] != "" {
		unit := time.Hour
		if m[4] == "分钟" {
			unit = time.Minute
		}
		delay := time.Duration(whole(m[2])) * unit
		if m[3] != "" {
			delay += unit / 2
		}
		return now.Add(delay), len(m[0])
	}
	date, length := ScanDate(text, now)
	m := clockForm.FindStringSubmatch(text[length:])
	part := m[1]
	if strings.HasSuffix(text[:length], "晚") {
		part = "晚上"
	}
	day, err := time.ParseInLocation(time.DateOnly, date.Day, now.Location())
	// With neither a day nor a part of one, 一点 is "a little", and 早 is "soon".
	wordy := length == 0 && (m[0] == "一点" || m[2] == "" && len([]rune(part)) < 2)
	if wordy || length > 0 && (err != nil || date.MayBeWord && m[2] == "") {
		return time.Time{}, 0
	}
	hour, minute := clockOf(part, m)
	if hour > 24 || minute > 59 {
		return time.Time{}, 0
	}
	if length == 0 {
		day = now
	}
	at := time.Date(day.Year(), day.Month(), day.Day(), hour, minute, 0, 0, now.Location())
	switch evening := at.Add(12 * time.Hour); {
	case at.After(now):
	case part == "" && m[2] != "" && hour < 12 && evening.After(now):
		at = evening
	case length == 0:
		at = at.AddDate(0, 0, 1)
	}
	return at, length + len(strings.TrimRight(m[0], " "))
}

func clockOf(part string, m []string) (hour, minute int) {
	if m[2] == "" {
		return dayParts[part], 0
	}
	hour = whole(m[2])
	minute = whole(m[3]+m[6]+m[7]) + 15*whole(m[5])
	if m[4] != "" {
		minute = 30
	}
	afternoon := dayParts[part] > 12 && hour < 12 || dayParts[part] >= 20 && hour == 12
	// Nobody is reminded at three in the night without saying so.
	officeHours := (part == "" || part == "中午") && hour >= 1 && hour <= 6 && !strings.HasPrefix(m[2], "0")
	if afternoon || officeHours {
		hour += 12
	}
	return hour, minute
}
