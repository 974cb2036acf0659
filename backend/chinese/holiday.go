package chinese

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/6tail/lunar-go/HolidayUtil"
	"github.com/6tail/lunar-go/calendar"
)

// A festival returns its day in a year, at noon in UTC.
type festival func(year int) time.Time

func solar(month, day int) festival {
	return func(year int) time.Time { return time.Date(year, time.Month(month), day, 12, 0, 0, 0, time.UTC) }
}

func lunar(month, day int) festival {
	return func(year int) time.Time { return noonOf(calendar.NewLunarFromYmd(year, month, day).GetSolar()) }
}

func noonOf(day *calendar.Solar) time.Time { return solar(day.GetMonth(), day.GetDay())(day.GetYear()) }

func qingming(year int) time.Time {
	return noonOf(calendar.NewSolarFromYmd(year, 4, 1).GetLunar().GetJieQiTable()["清明"])
}

func newYearsEve(year int) time.Time { return lunar(1, 1)(year).AddDate(0, 0, -1) }

var festivals = map[string]festival{
	"元旦": solar(1, 1), "除夕": newYearsEve, "春节": lunar(1, 1), "过年": lunar(1, 1), "元宵": lunar(1, 15), "清明": qingming,
	"五一": solar(5, 1), "劳动节": solar(5, 1), "端午": lunar(5, 5), "七夕": lunar(7, 7), "中秋": lunar(8, 15),
	"国庆": solar(10, 1), "双十一": solar(11, 11), "双11": solar(11, 11), "圣诞": solar(12, 25),
}

// statutory holds the days off that the law fixes. Each year's announcement adds the bridges and the make-up days.
var statutory = []struct {
	name  string
	first festival
	days  int
}{
	{"元旦节", solar(1, 1), 1}, {"春节", newYearsEve, 4}, {"清明节", qingming, 1}, {"劳动节", solar(5, 1), 2},
	{"端午节", lunar(5, 5), 1}, {"中秋节", lunar(8, 15), 1}, {"国庆节", solar(10, 1), 3},
}

// HolidaysAnnounced reports whether this build holds the year's official holidays and make-up working days (调休).
func HolidaysAnnounced(year int) bool { return HolidayUtil.GetHolidaysByYear(year).Len() > 0 }

// DayOff reports whether mainland China rests on a day, and names the holiday that it belongs to or makes up for.
// In a year that is not announced, only weekends and the statutory days are off.
func DayOff(day time.Time) (holiday string, off bool) {
	weekend := day.Weekday() == time.Saturday || day.Weekday() == time.Sunday
	if HolidaysAnnounced(day.Year()) {
		if listed := HolidayUtil.GetHoliday(format(day)); listed != nil {
			return listed.GetName(), !listed.IsWork()
		}
		return "", weekend
	}
	for _, s := range statutory {
		if since := day.YearDay() - s.first(day.Year()).YearDay(); since >= 0 && since < s.days {
			return s.name, true
		}
	}
	return "", weekend
}

var festivalForm = regexp.MustCompile(
	`^(?:(今年|明年)?(` + strings.Join(slices.Sorted(maps.Keys(festivals)), "|") + `)节?(?:(?:放假|假期)?[之以]?([前后])|(当天|那天))?|年(前))`)

// scanFestival reads 中秋, 春节前 or 国庆节后. Before a festival is the last working day before it, and after it the first.
func scanFestival(text string, today time.Time) (Date, int) {
	m := festivalForm.FindStringSubmatch(text)
	if m == nil {
		return Date{}, 0
	}
	name, side := m[2], m[3]+m[5]
	if name == "" {
		name = "春节"
	}
	day := festivals[name](today.Year())
	switch m[1] {
	case "明年":
		day = festivals[name](today.Year() + 1)
	case "":
		day = comingFestival(festivals[name], today)
	}
	switch side {
	case "前":
		day = workingDayFrom(day, -1)
	case "后":
		day = workingDayFrom(day, +1)
	}
	return Date{Day: format(day), MayBeWord: side == "" && m[4] == "" && name != "元旦" || m[5] != ""}, len(m[0])
}

func comingFestival(in festival, today time.Time) time.Time {
	for year := today.Year() - 1; ; year++ {
		if day := in(year); day.After(today.AddDate(0, 0, -justPassed)) {
			return day
		}
	}
}

func workingDayFrom(day time.Time, step int) time.Time {
	for {
		day = day.AddDate(0, 0, step)
		if _, off := DayOff(day); !off {
			return day
		}
	}
}
