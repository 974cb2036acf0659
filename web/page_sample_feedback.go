package web

import (
	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/pages/samplepage"
)

var sampleFeedback = page{
	show: showSampleFeedback,
	actions: []*action.Definition{
		product.CreateTask.Definition, product.CancelTask.Definition, product.Submit.Definition,
		product.UpdateRound.Definition, product.ReceiveRound.Definition, product.AddPhotos.Definition, product.RemovePhoto.Definition,
		product.PassRound.Definition, product.RejectRound.Definition, product.OpenRound.Definition,
		product.UndoPass.Definition, product.KeepRound.Definition,
		product.RecordFeedback.Definition, product.EditRevision.Definition, product.PinRevision.Definition,
		product.DeleteRevision.Definition, product.RestoreRevision.Definition, product.SendRevisions.Definition,
		product.ResolveRevision.Definition, product.ReopenRevision.Definition, product.WaiveRevision.Definition,
		draft.Feedback.Definition, draft.Accept.Definition,
	},
}

func showSampleFeedback(v *visit) (_ templ.Component, err error) {
	view := samplepage.View{Position: v.number("task"), Round: v.number("round")}
	project := product.Input{Project: v.link.Subject}
	if view.Status, err = read(v, product.GetStatus, project); err != nil {
		return nil, err
	}
	if view.Answers, err = read(v, product.ListFactoryAnswers, project); err != nil {
		return nil, err
	}
	if view.Settings, err = read(v, team.GetSettings, struct{}{}); err != nil {
		return nil, err
	}
	if view.Factories, err = read(v, product.ListFactories, product.Paging{}); err != nil {
		return nil, err
	}
	view.Draft, err = v.waitingDraft(draft.Feedback.Name)
	return samplepage.Samples(view), err
}
