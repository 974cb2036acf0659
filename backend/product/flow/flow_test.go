package flow_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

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
