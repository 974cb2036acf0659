package outline

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// marker matches 1. 1、 1) (1) 一、 and 第一步：, at the start of a line or after a space or a stop.
var marker = regexp.MustCompile(`(?m)(^|[ \t　:：;；。,，])(?:` +
	`第 ?([0-9０-９一二三四五六七八九十]{1,3}) ?步[:：、.,，]?|[(（]([0-9０-９]{1,3})[)）]|([0-9０-９]{1,3})[.．、)）]|([一二三四五六七八九十]{1,3})、)`)

// span is where an item's marker lies.
type span struct{ start, end int }

// FromList returns a step for each item of the description's numbered list, or none if it has no list.
// An item's first line is its title and the rest its description. It is assigned by @name, or by "name：" at its start.
func FromList(task Task) (steps []Step) {
	spans := markers(task.Description, true)
	inline := markers(task.Description, false)
	if len(spans) < 2 && len(inline) >= 2 {
		spans = inline
	}
	for i, at := range spans {
		end := len(task.Description)
		if i+1 < len(spans) {
			end = spans[i+1].start
		}
		step := task.People.read(task.Description[at.end:end])
		if step.Title != "" {
			steps = append(steps, step)
		}
	}
	return steps
}

// markers finds the list. On lines of their own, items may have any numbers, as in Markdown, and deeper ones are a sub-list.
// Within a line they must count up from 1, or any number in a sentence would start a step.
func markers(description string, ownLines bool) (spans []span) {
	indent := -1
	for _, at := range marker.FindAllStringSubmatchIndex(description, -1) {
		start, end := at[3], at[1]
		before := description[strings.LastIndex(description[:start], "\n")+1 : start]
		switch {
		case isDecimal(description, end), strings.Count(description[:start], "```")%2 == 1:
		case !ownLines:
			if number(description[start:end]) == len(spans)+1 {
				spans = append(spans, span{start, end})
			}
		case strings.Trim(before, " \t　#") == "" && (indent < 0 || len(before) <= indent+1 && before != "\t"):
			indent = len(before)
			spans = append(spans, span{start - len(before), end})
		}
	}
	return spans
}

// isDecimal reports whether the marker that ends here is the start of a number such as 1.5.
func isDecimal(s string, end int) bool {
	return s[end-1] == '.' && end < len(s) && '0' <= s[end] && s[end] <= '9'
}

func number(marker string) int {
	n, _ := chinese.ScanNumber(strings.Trim(text.Key(marker), "第步:、.,()"))
	return n.Int()
}

func (people People) read(item string) (step Step) {
	first, rest, _ := strings.Cut(strings.TrimSpace(item), "\n")
	step.Assignee, first = people.takeName(first)
	first = strings.Trim(first, " \t\r　:：;；。,，")
	step.Title = text.Clip(first, maxTitle)
	step.Description = dedent(rest)
	if utf8.RuneCountInString(first) > maxTitle {
		step.Description = strings.TrimSpace(first + "\n" + step.Description)
	}
	if step.Title == "" { // The line held only a number or a name.
		title, _, _ := strings.Cut(step.Description, "\n")
		step.Title = text.Clip(title, maxTitle)
	}
	return step
}

// takeName returns the longest name that the line assigns, and the line without it.
func (people People) takeName(line string) (found, rest string) {
	names := []string{me}
	for _, person := range people {
		names = append(names, person.names()...)
	}
	rest = line
	for _, name := range names {
		if !strings.Contains(strings.ToLower(line), strings.ToLower(name)) {
			continue
		}
		quoted := regexp.QuoteMeta(name)
		last := name[len(name)-1]
		if last < utf8.RuneSelf && wordByte.Match([]byte{last}) {
			quoted += `\b` // @Ann is not in @Anna.
		}
		mention := regexp.MustCompile(`(?i)\B[@＠]` + quoted + `|^` + quoted + ` ?[:：]`)
		at := mention.FindStringIndex(line)
		if at != nil && len(name) > len(found) && people.Find(name) != 0 {
			found = name
			rest = line[:at[0]] + line[at[1]:]
		}
	}
	return found, rest
}

var wordByte = regexp.MustCompile(`\w`)

// dedent removes the indentation that Markdown would take for a block of code.
func dedent(block string) string {
	block = strings.TrimLeft(block, "\r\n")
	indent := block[:len(block)-len(strings.TrimLeft(block, " \t"))]
	return strings.TrimSpace(strings.ReplaceAll(block, "\n"+indent, "\n"))
}
