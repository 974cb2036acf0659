package product

// Focus is a question that people ask of the board.
type Focus string

// The focuses.
const (
	FocusMine     Focus = "mine"
	FocusLate     Focus = "late"
	FocusAtRisk   Focus = "at_risk"
	FocusArriving Focus = "arriving"
	FocusStuck    Focus = "stuck"
)

// Focuses lists every focus.
func Focuses() []Focus { return []Focus{FocusMine, FocusLate, FocusAtRisk, FocusArriving, FocusStuck} }

// Label is the focus's Chinese name, or "" if it is none.
func (f Focus) Label() string {
	return map[Focus]string{
		FocusMine: "等我处理", FocusLate: "已逾期", FocusAtRisk: "上市告急", FocusArriving: "七天内到样", FocusStuck: "三轮未改好",
	}[f]
}
