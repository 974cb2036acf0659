package plan

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Create.Definition,
		Split.Definition,
		AddStep.Definition,
		Assign.Definition,
		Claim.Definition,
		GetBriefing.Definition,
		Submit.Definition,
		Approve.Definition,
		Reject.Definition,
		Cancel.Definition,
		Get.Definition,
		List.Definition,
		ListSteps.Definition,
		ListFreeSteps.Definition,
		ListEvents.Definition,
		CreateWorkspace.Definition,
		UpdateMembers.Definition,
		ListWorkspaces.Definition,
		ListPeople.Definition,
	}
}
