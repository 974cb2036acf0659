// Package intent turns words into names, values and ranked verbs. It does no I/O, and takes the clock as an argument.
//
// [Read] finds the names and values in a message. A [Ranker], trained on example sentences, says which verbs the rest
// may mean, and [Phrase.Mood] whether the speaker means them.
package intent

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/backend/chinese"
)

// Kind is a kind of name or value. It is also the one character that stands for such a thing in a [Pattern].
type Kind rune

// The kinds.
const (
	Project Kind = 0xE000 + iota
	Factory
	Person
	Inspiration
	Concept
	Task
	Revision
	// Work is the code of an idea or a plan.
	Work
	// Ordinal is a picture's number, and Item the number of a line in a list.
	Ordinal
	Item
	// Numbered is 3号, which is a day or a picture.
	Numbered
	Date
	// Stamp is the time at which someone wrote a pasted message.
	Stamp
	Number
	Money
	Tracking
	Phone
	URL
	Address
	// Quotation is text in quotation marks. It is never an order.
	Quotation
)

// Value is a name or a value in a message.
type Value struct {
	Kind Kind
	// Typed is the user's own characters.
	Typed string
	// Text is the normal form: a code (P-12), a day (2027-01-05), an exact decimal, or the inside of a quotation.
	Text string
	// Number is the value of a whole number or an ordinal, and Days that of a length of time.
	Number, Days int
	// Ahead is 1 for a day to come, -1 for one that is past, and 0 for today.
	Ahead int
	// Names holds the records that a name may mean. It is empty for a name that matches nothing.
	Names []Name
	// Figures holds the figures of a series that a project was named by.
	Figures []string
	// Faint marks a name that only sounds like a record's, or is only guessed from its place.
	Faint bool

	// start and end count characters of the message.
	start, end int
	// mayBeWord marks a date that needs the words around it to be one.
	mayBeWord bool
}

// window is as much text as a code, a number or a date can take up. Looking no further keeps reading linear.
const window = 32

// scanValue reads the value that folded text starts with. Its end is 0 if there is none.
func scanValue(text []rune, now time.Time) Value {
	if closing, ok := closingMarks[text[0]]; ok {
		return scanQuotation(text, closing)
	}
	ahead := string(text[:min(len(text), window)])
	if strings.HasPrefix(ahead, "http://") || strings.HasPrefix(ahead, "https://") {
		return scanURL(text)
	}
	if strings.HasPrefix(ahead, "0x") {
		length := run(text, func(r rune) bool { return isLetter(r) || isDigit(r) })
		return Value{Kind: Address, Text: string(text[:length]), end: length}
	}
	if !isLetter(text[0]) && !isDigit(text[0]) && !strings.ContainsRune(valueStarts, text[0]) {
		return Value{}
	}
	var best Value
	for _, v := range []Value{
		scanStamp(ahead), scanCode(ahead), scanDigits(ahead), scanDate(ahead, now), scanOrdinal(ahead), scanAmount(ahead),
	} {
		if v.end > best.end {
			best = v
		}
	}
	return best
}

const valueStarts = "一二两三四五六七八九十零半俩第图方项专明今昨前听上下这本月周星礼后大年元春过除清劳端中国双圣#¥￥"

var closingMarks = map[rune]rune{'「': '」', '『': '』', '“': '”', '‘': '\'', '"': '"', '《': '》', '【': '】', '`': '`'}

// scanQuotation runs to the end of the message if the quotation is never closed.
func scanQuotation(text []rune, closing rune) Value {
	inside := slices.Index(text[1:], closing)
	if inside < 0 {
		return Value{Kind: Quotation, end: len(text)}
	}
	return Value{Kind: Quotation, end: inside + 2}
}

func scanURL(text []rune) Value {
	length := run(text, func(r rune) bool { return r < unicode.MaxASCII && !strings.ContainsRune(` ,;"<>()`, r) })
	for strings.ContainsRune(".!?", text[length-1]) {
		length--
	}
	return Value{Kind: URL, end: length}
}

func found(kind Kind, written, normal string) Value {
	return Value{Kind: kind, Text: normal, end: utf8.RuneCountInString(written)}
}

var stampForm = regexp.MustCompile(
	`^(?:(?:\d{2,4}[-/.年])?\d{1,2}[-/.月]\d{1,2}日?|[今昨前]天|(?:周|星期)[一二三四五六日天])? ?(?:[上中下]午|[早晚]上)? ?[0-2]?\d:[0-5]\d(?::[0-5]\d)?\b`)

func scanStamp(ahead string) Value { return found(Stamp, stampForm.FindString(ahead), "") }

var (
	// An idea or a plan needs its hyphen: R2 is as often the radius of a corner.
	letterCode = regexp.MustCompile(`^(?:([picsf]) ?[-_#]? ?|([rw])-)(\d{1,9})\b`)
	spokenCode = regexp.MustCompile(`^(?:(?:项目|专案|project) ?(?:编号|#)? ?(\d{1,9})号?|第?(\d{1,9}|[一二三四五六七八九十]{1,3}) ?号 ?(?:项目|专案|产品))`)
	codeKinds  = map[string]Kind{"p": Project, "i": Inspiration, "c": Concept, "s": Task, "f": Revision, "r": Work, "w": Work}
	// In 项目3天后 the number belongs to what follows it.
	measured = regexp.MustCompile(`^ ?[月天周张个件版/.下起样般直些批共并点十号]`)
)

// scanCode reads a code such as p12, P－12 or 12号项目.
func scanCode(ahead string) Value {
	code := func(written, letter, digits string) Value {
		n, _ := chinese.ParseNumber(digits)
		return found(codeKinds[letter], written, strings.ToUpper(letter)+"-"+strconv.Itoa(n.Int()))
	}
	if m := letterCode.FindStringSubmatch(ahead); m != nil {
		return code(m[0], m[1]+m[2], m[3])
	}
	if m := spokenCode.FindStringSubmatch(ahead); m != nil && !measured.MatchString(ahead[len(m[0]):]) {
		return code(m[0], "p", m[1]+m[2])
	}
	return Value{}
}

var (
	phoneForm    = regexp.MustCompile(`^(?:1[3-9]\d[ -]?\d{4}[ -]?\d{4}|0\d{2,3}[ -]\d{7,8})\b`)
	trackingForm = regexp.MustCompile(`^(?:[a-z]{1,4}\d{8,20}[a-z]{0,2}|\d{10,20}|(?:[a-z]{2,3} ?)?\d{3,4}(?: \d{3,4}){2,4})\b`)
)

// scanDigits reads a phone number or a tracking number.
func scanDigits(ahead string) Value {
	if phone := phoneForm.FindString(ahead); phone != "" {
		return found(Phone, phone, strings.ReplaceAll(phone, " ", ""))
	}
	tracking := trackingForm.FindString(ahead)
	return found(Tracking, tracking, strings.ToUpper(strings.ReplaceAll(tracking, " ", "")))
}

func scanDate(ahead string, now time.Time) Value {
	date, length := chinese.ScanDate(ahead, now)
	v := found(Date, ahead[:length], date.Day)
	v.Days = date.Days
	v.mayBeWord = date.MayBeWord
	v.Ahead = strings.Compare(cmp.Or(date.Day, "later"), now.Format(time.DateOnly))
	if date.DayOfMonth > 0 {
		v.Kind = Numbered
		v.Number = date.DayOfMonth
	}
	return v
}

var (
	dateLead   = regexp.MustCompile(`(?:[改推延挪拖放休等][迟后假息]?[到至]|赶在?|交期[是在: ]?|截止|从) ?$`)
	dateFollow = regexp.MustCompile(`^ ?(?:交|寄|给|发货|出样|到货|上市|提醒|开始|起|[上中下]午|[早晚]上)`)
	yearsLead  = regexp.MustCompile(`[\d一二两三四五六七八九十百千半几多数去前今明] ?$`)
)

// usedAsDate tells 改到中秋 from 中秋礼盒, and 年前交 from 三年前.
func usedAsDate(text []rune, start, end int) bool {
	before := string(text[max(0, start-window):start])
	if text[start] == '年' {
		return !yearsLead.MatchString(before)
	}
	return dateLead.MatchString(before) || dateFollow.MatchString(string(text[end:min(len(text), end+window)]))
}

var ordinalForm = regexp.MustCompile(
	`^(?:第 ?(\d{1,3}|[一二三四五六七八九十]{1,3}) ?([张个版幅款号条点轮次批步]?)|(?:图|方案|image|option|concept|no\.|#) ?(\d{1,3}|[一二三四五六七八九十]))`)

func scanOrdinal(ahead string) Value {
	m := ordinalForm.FindStringSubmatch(ahead)
	// In 图一下 and 图4张 the number does not name a picture.
	if m == nil || m[3] != "" && measured.MatchString(ahead[len(m[0]):]) || strings.ContainsAny(m[2], "轮次批步") {
		return Value{}
	}
	n, _ := chinese.ParseNumber(m[1] + m[3])
	v := found(Ordinal, m[0], string(n))
	v.Number = n.Int()
	if strings.ContainsAny(m[2], "条点") {
		v.Kind = Item
	}
	return v
}

var (
	measureWord = regexp.MustCompile(`^ ?[张版幅个件只套份款种条轮克岁厘毫公寸成cm]`)
	article     = regexp.MustCompile(`^一[个份条轮种款块毛角]`)
)

// scanAmount reads money or a number. A lone Chinese digit is a number only before a measure word, so that 一下 and
// 三花猫 stay words.
func scanAmount(ahead string) Value {
	if strings.HasPrefix(ahead, "俩") {
		return Value{Kind: Number, Text: "2", Number: 2, end: 1}
	}
	kind := Money
	n, length := chinese.ScanMoney(ahead)
	if length == 0 {
		kind = Number
		n, length = chinese.ScanNumber(ahead)
	}
	v := found(kind, ahead[:length], string(n))
	v.Number = n.Int()
	lone := v.end == 1 && !isDigit(rune(ahead[0]))
	if lone && !measureWord.MatchString(ahead[length:]) || v.end <= 2 && article.MatchString(ahead) {
		return Value{}
	}
	return v
}

// run counts the leading characters that belong.
func run(text []rune, belongs func(rune) bool) int {
	if i := slices.IndexFunc(text, func(r rune) bool { return !belongs(r) }); i >= 0 {
		return i
	}
	return len(text)
}
