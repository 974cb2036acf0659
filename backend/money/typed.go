package money

import (
	"database/sql"
	"math/big"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// tooMuch keeps every sum within the integer that stores it.
const tooMuch Yuan = "1000000000000"

// Fen returns a sum as it is stored, or refuses the named field of the input.
// It reads what people say: 1,280.50, 1.2万, 3万8 or 十二块五.
func (y Yuan) Fen(field string) (sql.NullInt64, error) {
	return y.stored(field, fenPlaces, "最多两位小数，如 1280.50 或 1.2万")
}

// Hao is [Yuan.Fen] for a unit price, which is stored in ten-thousandths of a yuan.
func (y Yuan) Hao(field string) (sql.NullInt64, error) {
	return y.stored(field, haoPlaces, "最多四位小数，如 12.5 或 0.385")
}

// FromNumber returns a number that was found in a text as a price, or the zero Yuan if it cannot be one.
func FromNumber(n chinese.Number) Yuan {
	hao, _ := Yuan(n).Hao("") // What is refused is not valid.
	return FromHao(hao)
}

func (y Yuan) stored(field string, places int, advice string) (sql.NullInt64, error) {
	if y == "" {
		return sql.NullInt64{}, nil
	}
	typed := strings.TrimSuffix(strings.ReplaceAll(text.Key(string(y)), "圆", "元"), "整")
	n, length := chinese.ScanMoney(typed)
	if length == 0 {
		n, length = chinese.ScanNumber(typed)
	}
	units := new(big.Rat).Mul(Yuan(n).exact(), scale(places))
	if length == 0 || length < len(typed) || !units.IsInt() || Yuan(n).Compare(tooMuch) >= 0 {
		return sql.NullInt64{}, action.Invalid("「%s」不是有效的金额。请以元为单位，%s。", text.Clip(string(y), 30), advice).In(field)
	}
	return sql.NullInt64{Int64: units.Num().Int64(), Valid: true}, nil
}
