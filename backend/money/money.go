// Package money has the one type for sums of money. Its arithmetic is exact, and never overflows.
package money

import (
	"cmp"
	"database/sql"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// Yuan is a sum as a decimal. An input holds it as it was typed, until [Yuan.Fen] has checked it.
// Everywhere else it has two places, as in 1280.50. The zero Yuan is a sum that nobody named, and counts as 0.
type Yuan string

var typed = regexp.MustCompile(`^¥?(\d{1,12}|\d{1,3}(?:,\d{3}){1,3})(?:\.(\d{1,2})0*)?[元块]?$`)

// Fen returns the sum as it is stored, or refuses the named field of the input.
func (y Yuan) Fen(field string) (sql.NullInt64, error) {
	if y == "" {
		return sql.NullInt64{}, nil
	}
	parts := typed.FindStringSubmatch(text.Key(string(y)))
	if parts == nil {
		shown := text.Clip(string(y), 30)
		return sql.NullInt64{}, action.Invalid("「%s」不是有效的金额。请以元为单位，最多两位小数，如 1280.50。", shown).In(field)
	}
	fen, err := strconv.ParseInt(strings.ReplaceAll(parts[1], ",", "")+(parts[2] + "00")[:2], 10, 64)
	return sql.NullInt64{Int64: fen, Valid: true}, err
}

// FromFen returns a stored sum.
func FromFen(fen sql.NullInt64) Yuan {
	if !fen.Valid {
		return ""
	}
	return Yuan(fmt.Sprintf("%d.%02d", fen.Int64/100, fen.Int64%100))
}

// Plus adds another sum.
func (y Yuan) Plus(other Yuan) Yuan { return round(new(big.Rat).Add(y.exact(), other.exact())) }

// Times multiplies the sum.
func (y Yuan) Times(n int64) Yuan { return round(new(big.Rat).Mul(y.exact(), big.NewRat(n, 1))) }

// Over divides the sum by a count above zero, to the nearest fen.
func (y Yuan) Over(n int64) Yuan { return round(new(big.Rat).Mul(y.exact(), big.NewRat(1, n))) }

// Compare orders sums as [cmp.Compare] does numbers.
func (y Yuan) Compare(other Yuan) int { return y.exact().Cmp(other.exact()) }

func (y Yuan) exact() *big.Rat {
	value, _ := new(big.Rat).SetString(cmp.Or(string(y), "0")) // It has been checked.
	return value
}

func round(value *big.Rat) Yuan { return Yuan(value.FloatString(2)) }
