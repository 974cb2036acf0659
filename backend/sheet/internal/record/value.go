package record

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/grid"
)

// fault says in Chinese what is wrong with a cell. It follows the cell's text.
type fault string

func (f fault) Error() string { return string(f) }

var (
	// blanks are what people type for "nothing yet".
	blanks        = strings.Fields("- -- — —— / \\ ? 无 暂无 待定 未定 tbd tba n/a #n/a none")
	asNumber      = regexp.MustCompile(`(?i)^(?:(\d+)\.0|(\d)\.?(\d*)e\+(\d+))$`)
	bareAddress   = regexp.MustCompile(`(?i)^(www\.[a-z0-9.-]+|[a-z0-9.-]+\.(com|cn|net|org)|[a-z0-9.-]+\.[a-z]{2,}/\S*)$`)
	tagSeparators = regexp.MustCompile(`[,，、;；|｜/\n\t#＃]|\s{2,}`)
	spacedChinese = regexp.MustCompile(`(\p{Han})[ \x{3000}]`)
)

// readCell adds a cell to a record's values.
func (s source) readCell(values map[Field]string, field Field, row grid.Row, column int) (err error) {
	value := row.Cell(column)
	if value == "" || field != Title && field != Note && slices.Contains(blanks, text.Key(value)) {
		return nil
	}
	switch field {
	case picture:
		return nil
	case Title, Factory:
		value = strings.Join(strings.Fields(value), " ")
		if field == Title && s.kind == Inspirations && !s.has(Link) {
			add(values, Link, s.address(row, column))
		}
	case Link:
		if !isAddress(value) {
			value = cmp.Or(s.address(row, column), value)
		}
	case Tags:
		value = splitTags(value)
	case Due, Launch:
		value, err = parseDate(s.Day(row, column), s.order)
	case Stage:
		value, err = parseStage(value)
	case Private:
		value, err = parseYes(value)
	case Phone:
		value, err = parsePhone(value)
	}
	if err == nil {
		add(values, field, value)
	}
	return err
}

// address returns the web address behind a cell's text, or "".
func (s source) address(row grid.Row, column int) string {
	if link := s.Link(row, column); isAddress(link) {
		return link
	}
	return ""
}

func add(values map[Field]string, field Field, value string) {
	if values[field] != "" && value != "" {
		values[field] += joiners[field]
	}
	if value != "" {
		values[field] += value
	}
}

func isAddress(s string) bool {
	return !strings.ContainsAny(s, " \n\t") && asset.CheckLink("", s) == nil
}

// settleLink completes an address that lacks its https://, and keeps anything else, such as a share text, in the note.
func settleLink(values map[Field]string) {
	switch link := values[Link]; {
	case link == "" || isAddress(link):
	case bareAddress.MatchString(link) && isAddress("https://"+link):
		values[Link] = "https://" + link
	default:
		delete(values, Link)
		add(values, Note, link)
	}
}

// splitTags puts each tag on a line. A space ends a Chinese tag, but not an English one such as "blind box".
func splitTags(cell string) string {
	var tags []string
	for _, tag := range tagSeparators.Split(spacedChinese.ReplaceAllString(cell, "$1,"), -1) {
		if tag = strings.TrimSpace(tag); tag != "" {
			tags = append(tags, tag)
		}
	}
	return strings.Join(tags, "\n")
}

// parsePhone undoes what a program does to a phone number that it takes for a quantity, unless digits were lost.
func parsePhone(cell string) (string, error) {
	parts := asNumber.FindStringSubmatch(cell)
	if parts == nil {
		return cell, nil
	}
	if exponent, _ := strconv.Atoi(parts[4]); exponent != len(parts[3]) {
		return "", fault("被表格软件变成了科学计数法，号码不完整。请把这一列设为文本，重新填写。")
	}
	return parts[1] + parts[2] + parts[3], nil
}

func parseYes(cell string) (string, error) {
	switch key := text.Key(cell); {
	case slices.Contains(strings.Fields("是 保密 √ ✓ ✔ ✅ y yes true 1"), key):
		return "true", nil
	case slices.Contains(strings.Fields("否 不 不保密 公开 × ✗ n no false 0"), key):
		return "", nil
	}
	return "", fault("看不出是不是保密。请写「是」或「否」。")
}
