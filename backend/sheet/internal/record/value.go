package record

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// cellError says in Chinese what is wrong with a cell. It follows the cell's text.
type cellError string

func (e cellError) Error() string { return string(e) }

var (
	asNumber      = regexp.MustCompile(`(?i)^(?:(\d+)\.0|(\d)\.?(\d*)e\+(\d+))$`)
	bareAddress   = regexp.MustCompile(`(?i)^(www\.[a-z0-9.-]+|[a-z0-9.-]+\.(com|cn|net|org|[a-z]{2,}[/?#]\S*))$`)
	tagSeparators = regexp.MustCompile(`[,，、;；|｜/\n\t#＃]|\s{2,}`)
	spacedChinese = regexp.MustCompile(`(\p{Han})[ \x{3000}]`)
)

// isOneOf reports whether a cell is one of the words, in any case or width.
func isOneOf(cell, words string) bool {
	const longest = 60
	return len(cell) <= longest && slices.Contains(strings.Fields(words), text.Key(cell))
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

// completeLink adds the https:// that an address lacks, and moves anything else, such as a share text, to the note.
func completeLink(values map[Field]string) {
	link := values[Link]
	switch {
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
		tag = strings.TrimSpace(tag)
		if tag != "" {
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
	exponent, _ := strconv.Atoi(parts[4]) // It is 0 when there is none.
	if exponent != len(parts[3]) {
		return "", cellError("被表格软件变成了科学计数法，号码不完整。请把这一列设为文本，重新填写。")
	}
	return parts[1] + parts[2] + parts[3], nil
}

// withUnit gives a size the unit of its column, unless it has its own.
func withUnit(size, unit string) string {
	const digits = "0123456789"
	folded := text.Fold(size)
	switch {
	case unit == "" || unitIn(size) != "" || !strings.ContainsAny(folded, digits):
		return size
	case strings.TrimRight(folded, digits) != folded:
		return size + " " + unit
	}
	return size + "（" + unit + "）"
}

// parsePrivate returns "true" for a project that is private, by a cell of the Private or the public column.
func parsePrivate(field Field, cell string) (string, error) {
	yes := isOneOf(cell, "是 是的 可以 √ ✓ ✔ ✅ ☑ y yes true 1")
	no := isOneOf(cell, "否 不 不是 不可以 × ✗ ✘ ❌ x n no false 0")
	if field == public {
		yes, no = no, yes
	}
	switch {
	case yes || isOneOf(cell, "保密 保密项目 需保密 机密 绝密 秘密 涉密 私密 不公开 未公开 暂不公开 内部 private confidential"):
		return "true", nil
	case no || isOneOf(cell, "不保密 非保密 公开 公开项目 可公开 已公开 public"):
		return "", nil
	}
	return "", cellError("看不出是不是保密。请写「是」或「否」。")
}
