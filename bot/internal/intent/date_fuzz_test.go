package intent_test

import (
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

func FuzzADateIsARealDayThatReadsBack(f *testing.F) {
	for i, seed := range []string{
		"", "明天", "下周三", "下下个月底", "2月29日", "2028年2月29日", "2027-02-30", "31号", "半个月后", "99999999天后", "9999个月后",
		"next friday", "Jan 5th", "１２／３１", "0000-01-01", "十三月一日", "年底前", "\xff月\xff日",
	} {
		f.Add(seed, uint16(i*61))
	}
	f.Fuzz(func(t *testing.T, text string, daysOn uint16) {
		morning := time.Date(2027, 1, 1+int(daysOn), 0, 0, 1, 0, time.FixedZone("UTC+8", 8*60*60))
		day, ok := intent.ParseDate(text, morning)
		if atNight, _ := intent.ParseDate(text, morning.Add(23*time.Hour)); atNight != day {
			t.Errorf("%q is %q in the morning, and %q at night", text, day, atNight)
		}
		if !ok {
			return
		}
		if _, err := time.Parse(time.DateOnly, day); err != nil {
			t.Fatalf("%q gave %q: %v", text, day, err)
		}
		if again, _ := intent.ParseDate(day, morning); again != day {
			t.Errorf("%q gave %q, which reads as %q", text, day, again)
		}
	})
}
