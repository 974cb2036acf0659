package web

import (
	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/pages/samplepage"
)

var sampleFeedback = page{
	show: showSampleFeedback,
	actions: []*action.Definition{
		sample.CreateTask.Definition, sample.CancelTask.Definition, approval.Submit.Definition,
		sample.Update.Definition, sample.Receive.Definition, sample.AddPhotos.Definition, sample.RemovePhoto.Definition,
		sample.Pass.Definition, sample.Reject.Definition, sample.OpenRound.Definition,
		sample.UndoPass.Definition, sample.Keep.Definition,
		revision.Record.Definition, revision.Edit.Definition, revision.Pin.Definition,
		revision.Delete.Definition, revision.Restore.Definition, revision.Send.Definition,
		revision.Resolve.Definition, revision.Reopen.Definition, revision.Waive.Definition,
		draft.Feedback.Definition, draft.Accept.Definition,
	},
}

func showSampleFeedback(v *visit) (_ templ.Component, err error) {
	view := samplepage.View{Position: v.number("task"), Round: v.number("round"), Revision: v.query("revision")}
	p := product.Input{Project: v.link.Subject}
	if view.Status, err = read(v, project.GetStatus, p); err != nil {
		return nil, err
	}
	if view.Answers, err = read(v, factory.ListAnswers, p); err != nil {
		return nil, err
	}
	if view.Settings, err = read(v, team.GetSettings, struct{}{}); err != nil {
		return nil, err
	}
	if view.Factories, err = read(v, factory.List, product.Paging{}); err != nil {
		return nil, err
	}
	if view.Links, err = ifPermitted(read(v, invitation.ListLinks, p)); err != nil {
		return nil, err
	}
	view.Draft, err = v.waitingDraft(draft.Feedback.Name)
	return samplepage.Samples(view), err
}
