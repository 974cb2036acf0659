package flow

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"testing"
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

// diagram draws the table in Mermaid. A move that needs confirmation is marked "!", and an automatic one "(auto)".
func diagram() string {
	var b strings.Builder
	b.WriteString("stateDiagram-v2\n")
	for _, stage := range Stages() {
		fmt.Fprintf(&b, "    %s: %s %s\n", stage, stage, stage.Label())
	}
	for _, m := range moves {
		label := m.action
		if m.confirmed {
			label += " !"
		} else if m.automatic {
			label += " (auto)"
		}
		for _, from := range m.from {
			for _, to := range m.to {
				fmt.Fprintf(&b, "    %s --> %s: %s\n", cmp.Or(from, "[*]"), to, label)
			}
		}
	}
	return b.String()
}
