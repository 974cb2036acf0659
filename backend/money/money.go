// Package money has the one type for sums of money. Its arithmetic is exact, and never overflows.
package money

import (
	"cmp"
	"database/sql"
	"math/big"
	"strings"
)

// Yuan is a sum as a decimal. An input holds it as it was typed, until [Yuan.Fen] or [Yuan.Hao] has checked it.
// Everywhere else it has two places, as in 1280.50, or up to four if it is the price of one piece, as in 0.385.
// The zero Yuan is a sum that nobody named, and counts as 0.
type Yuan string

// Zero is a sum that is known to be nothing.
const Zero Yuan = "0.00"

// The places of a sum that can be paid (分), and of a unit price (毫).
const (
	fenPlaces = 2
	haoPlaces = 4
)

// FromFen returns a stored sum.
func FromFen(fen sql.NullInt64) Yuan { return fromStored(fen, fenPlaces) }

// FromHao returns a stored unit price.
func FromHao(hao sql.NullInt64) Yuan { return fromStored(hao, haoPlaces) }

func fromStored(stored sql.NullInt64, places int) Yuan {
	if !stored.Valid {
		return ""
	}
	return round(new(big.Rat).Quo(big.NewRat(stored.Int64, 1), scale(places)), places)
}

// Plus adds another sum.
func (y Yuan) Plus(other Yuan) Yuan {
	return round(new(big.Rat).Add(y.exact(), other.exact()), haoPlaces)
}

// Minus takes another sum away. The result may be negative.
func (y Yuan) Minus(other Yuan) Yuan {
	return round(new(big.Rat).Sub(y.exact(), other.exact()), haoPlaces)
}

// Beyond is by how much the sum exceeds another, or [Zero].
func (y Yuan) Beyond(other Yuan) Yuan {
	if y.Compare(other) < 0 {
		return Zero
	}
	return y.Minus(other)
}

// Times multiplies the sum, to the nearest fen.
func (y Yuan) Times(n int64) Yuan {
	return round(new(big.Rat).Mul(y.exact(), big.NewRat(n, 1)), fenPlaces)
}

// Over divides the sum by a count above zero, to as many places as the price that it will stand beside.
func (y Yuan) Over(n int64, beside Yuan) Yuan {
	_, fraction, _ := strings.Cut(string(beside), ".")
	return round(new(big.Rat).Mul(y.exact(), big.NewRat(1, n)), max(fenPlaces, len(fraction)))
}

// Compare orders sums as [cmp.Compare] does numbers.
func (y Yuan) Compare(other Yuan) int { return y.exact().Cmp(other.exact()) }

// Positive reports whether the sum is above zero.
func (y Yuan) Positive() bool { return y.exact().Sign() > 0 }

// Float returns the nearest binary fraction, which is for drawing and never for adding up.
func (y Yuan) Float() float64 {
	value, _ := y.exact().Float64()
	return value
}

// Label writes a sum such as 12800.00 as ¥12,800. The zero Yuan stays empty.
func (y Yuan) Label() string {
	if y == "" {
		return ""
	}
	if size, negative := strings.CutPrefix(string(y), "-"); negative {
		return "-" + Yuan(size).Label()
	}
	whole, fraction, _ := strings.Cut(string(y), ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		whole = whole[:i] + "," + whole[i:]
	}
	return "¥" + whole + strings.TrimSuffix("."+fraction, ".00")
}

func (y Yuan) exact() *big.Rat {
	value, _ := new(big.Rat).SetString(cmp.Or(string(y), "0")) // It has been checked.
	return value
}

// round writes no zeros after the fen.
func round(value *big.Rat, places int) Yuan {
	written := value.FloatString(places)
	afterFen := len(written) - places + fenPlaces
	return Yuan(written[:afterFen] + strings.TrimRight(written[afterFen:], "0"))
}

func scale(places int) *big.Rat {
	return new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(places)), nil))
}
