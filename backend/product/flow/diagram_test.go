package flow_test

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func TestTheManualDrawsTheTable(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/reference/workflow.md")
	if err != nil {
		t.Fatal(err)
	}
	if want := "```mermaid\n" + diagram() + "```"; !strings.Contains(string(manual), want) {
		t.Errorf("docs/reference/workflow.md should hold:\n%s", want)
	}
}

// diagram draws the table in Mermaid. A high-risk move is marked "!", and an automatic one "(auto)".
func diagram() string {
	highRisk := map[string]bool{}
	for _, def := range backend.Catalogue() {
		highRisk[def.Name] = def.HighRisk
	}
	var b strings.Builder
	b.WriteString("stateDiagram-v2\n")
	for _, stage := range flow.Stages() {
		fmt.Fprintf(&b, "    %s: %s %s\n", stage, stage, stage.Label())
	}
	flow.EachMove(func(label string, from, to flow.Stage, automatic bool) {
		if highRisk[label] {
			label += " !"
		} else if automatic {
			label += " (auto)"
		}
		fmt.Fprintf(&b, "    %s --> %s: %s\n", cmp.Or(from, "[*]"), to, label)
	})
	return b.String()
}
