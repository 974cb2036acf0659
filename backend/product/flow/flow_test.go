package flow_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func TestAClosedProjectAllowsNothingThatChangesTheProduct(t *testing.T) {
	const bills = "record_payment void_payment"
	for stage, allowed := range map[flow.Stage]string{
		flow.Cancelled: bills,
		flow.Approved: bills + ` add_project_note delete_project_note restore_project_note
			attach_reference_assets remove_reference_assets copy_as_colourway`,
	} {
		for _, name := range flow.Actions() {
			if flow.Allows(name, stage) != slices.Contains(strings.Fields(allowed), name) {
				t.Errorf("%s is allowed at %s: %t", name, stage, flow.Allows(name, stage))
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
