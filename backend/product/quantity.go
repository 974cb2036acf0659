package product

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// MaxQuantity is the largest order, in pieces, that a cost is worked out for.
const MaxQuantity = 100_000_000

// Unit is what a quantity counts.
type Unit string

// The units. A set holds one piece of each regular figure.
const (
	Piece Unit = "件"
	Set   Unit = "套"
)

// Quantity is the size of an order. Its count is 0 when that is not known.
type Quantity struct {
	Count int64 `json:"count"`
	Unit  Unit  `json:"unit"`
	// SetSize is how many pieces make a set.
	SetSize int64 `json:"set_size"`
}

// Pieces is the quantity in what a unit price is the price of.
func (q Quantity) Pieces() int64 {
	if q.Unit == Set {
		return q.Count * q.SetSize
	}
	return q.Count
}

// Label writes the quantity as 3000 件, or as 3000 套（18000 件）.
func (q Quantity) Label() string {
	if q.Pieces() == q.Count {
		return fmt.Sprintf("%d %s", q.Count, q.Unit)
	}
	return fmt.Sprintf("%d %s（%d %s）", q.Count, q.Unit, q.Pieces(), Piece)
}

// The parts of the patterns that read what [marked] returns.
const (
	markedCount = `\[(\d{1,9})\]`
	pieceWords  = `只|个|件|盒|枚|张|pcs`
	setWords    = `套|端盒?|中盒|sets?`
	anyUnit     = `(` + pieceWords + `|` + setWords + `)`
	perFigure   = `(每款各?|各|单款)`
)

var (
	plainQuantity = regexp.MustCompile(`^(?:首批|首单|首发|第一批|大?约|一?共|先?做|订|:)*` + perFigure + `?` + markedCount + anyUnit + `?(?:左右)?` +
		`(?:[,;(]*(?:(?:每套|[x×*])` + markedCount + `(?:` + pieceWords + `|款)?|[共即]?` + markedCount + `(?:` + pieceWords + `))\)?)?$`)
	setUnit = regexp.MustCompile(`^(?:` + setWords + `)$`)
)

// Order reads the brief's quantity, if that is plainly one number with its unit. A text that says how many pieces
// its sets hold, as 3000 套（18000 件） does, is taken at its word.
func (s BriefSpec) Order(setSize int64) Quantity {
	unknown := Quantity{Unit: Piece, SetSize: setSize}
	m := plainQuantity.FindStringSubmatch(marked(s.Quantity))
	if m == nil || m[1] != "" && setSize == 1 { // 每款 500 needs the figures.
		return unknown
	}
	q := quantityOf(m[1], m[2], m[3], setSize)
	size, pieces := wholeOf(m[4]), wholeOf(m[5])
	switch {
	case q.Count == 0 || q.Unit != Set && size+pieces > 0 || pieces%q.Count != 0:
		return unknown
	case size+pieces > 0:
		q.SetSize = max(size, pieces/q.Count)
	}
	if q.Pieces() > MaxQuantity {
		return unknown
	}
	return q
}

func quantityOf(eachFigure, count, unit string, setSize int64) Quantity {
	q := Quantity{Count: wholeOf(count), Unit: Piece, SetSize: setSize}
	if eachFigure != "" || setUnit.MatchString(unit) {
		q.Unit = Set
	}
	return q
}

// wholeOf returns 0 for a part of a pattern that matched nothing.
func wholeOf(digits string) int64 {
	n, _ := strconv.ParseInt(digits, 10, 64)
	return n
}

var (
	// Folding would turn 12，500个 into one number.
	unfolded = strings.NewReplacer("，", ";", "、", ";", "\n", ";", "[", "(", "]", ")", " 万", "万", " 千", "千")
	// idiom matches the words whose 一 is no number.
	idiom = regexp.MustCompile(`^(?:第一批|一共|一律|一[个只件盒枚张套])`)
)

// marked rewrites a text for patterns to read: folded, without spaces, with each number as [12000] and each sum as [12.5]元.
func marked(typed string) string {
	var b strings.Builder
	for rest := text.Fold(unfolded.Replace(typed)); rest != ""; {
		_, length := utf8.DecodeRuneInString(rest)
		sum, sumLength := chinese.ScanMoney(rest)
		number, numberLength := chinese.ScanNumber(rest)
		switch words := idiom.FindString(rest); {
		case words != "":
			length = len(words)
			b.WriteString(words)
		case sumLength > 0:
			length = sumLength
			b.WriteString("[" + string(sum) + "]元")
		case numberLength > 0:
			length = numberLength
			b.WriteString("[" + string(number) + "]")
		default:
			b.WriteString(strings.TrimSpace(rest[:length]))
		}
		rest = rest[length:]
	}
	return b.String()
}
