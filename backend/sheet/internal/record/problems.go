package record

import (
	"fmt"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

const maxListedProblems = 10

// Problems collects what is wrong with rows, so that one refusal names them all.
type Problems struct {
	listed []string
	count  int
}

// Add notes what is wrong at a place, and how to put it right.
func (p *Problems) Add(place, format string, args ...any) {
	p.count++
	if len(p.listed) < maxListedProblems {
		p.listed = append(p.listed, place+"："+fmt.Sprintf(format, args...))
	}
}

// Err returns the refusal, or nil if nothing is wrong.
func (p *Problems) Err() error {
	if p.count == 0 {
		return nil
	}
	message := fmt.Sprintf("表格里有 %d 处要先改正，这次什么都没有导入。\n", p.count) + strings.Join(p.listed, "\n")
	if p.count > len(p.listed) {
		message += fmt.Sprintf("\n还有 %d 处没有列出。", p.count-len(p.listed))
	}
	return action.Invalid("%s", message)
}
