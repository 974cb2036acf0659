package draft

import (
	"cmp"
	"fmt"
	"strings"
)

// Text is the items and the notice as plain text. It holds neither Prices nor Words.
func (d Draft) Text() string {
	var paragraphs []string
	for _, item := range d.Items {
		var lines []string
		if len(d.Items) > 1 {
			lines = append(lines, fmt.Sprintf("第 %d 条", item.Number))
		}
		for _, line := range item.Lines {
			lines = append(lines, line.Label+"："+cmp.Or(line.Value, blank))
		}
		paragraphs = append(paragraphs, strings.Join(lines, "\n"))
	}
	return strings.Join(append(paragraphs, d.Notice), "\n\n")
}
