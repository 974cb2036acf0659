package flow_test

import (
	"os"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func TestTheManualDrawsTheTable(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/workflow.md")
	if err != nil {
		t.Fatal(err)
	}
	if diagram := "```mermaid\n" + flow.Diagram() + "```"; !strings.Contains(string(manual), diagram) {
		t.Errorf("docs/workflow.md should hold:\n%s", diagram)
	}
}

func TestAClosedProjectAllowsNothing(t *testing.T) {
	for _, name := range flow.Actions() {
		for _, stage := range []flow.Stage{flow.Approved, flow.Cancelled} {
			if flow.Allows(name, stage) {
				t.Errorf("%s is allowed at %s", name, stage)
			}
		}
	}
}

func TestOnlyAnApprovalLeadsToApproved(t *testing.T) {
	for _, name := range flow.Actions() {
		for _, from := range append(flow.Stages(), flow.New) {
			if want := name == "approve_product" && from == flow.Approval; flow.Leads(name, from, flow.Approved) != want {
				t.Errorf("%s from %q: leads to approved is %t", name, from, !want)
			}
		}
	}
}
