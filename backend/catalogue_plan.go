package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/plan"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func planActions() []*action.Definition {
	return []*action.Definition{
		plan.Create.Definition,
		plan.Split.Definition,
		plan.AddStep.Definition,
		plan.Assign.Definition,
		plan.Claim.Definition,
		plan.GetBriefing.Definition,
		plan.Submit.Definition,
		plan.Approve.Definition,
		plan.Reject.Definition,
		plan.Cancel.Definition,
		plan.Get.Definition,
		plan.List.Definition,
		plan.ListSteps.Definition,
		plan.ListFreeSteps.Definition,
		plan.ListEvents.Definition,
		plan.CreateWorkspace.Definition,
		plan.UpdateMembers.Definition,
		plan.ListWorkspaces.Definition,
		plan.ListPeople.Definition,
	}
}

func (b *Backend) servePlans(queue *storage.Queue) { plan.Serve(queue, b.Runner) }
