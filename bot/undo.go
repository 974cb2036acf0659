package bot

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/idea"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/plan"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// reverse returns the request that takes a write back, or nil if there is none. id is the code of what the write made.
func reverse(done request, subject, id string) *request {
	const reason = "撤销刚才的操作"
	var back request
	switch done.Action {
	case inspiration.Create.Name:
		back = ask(inspiration.Delete.Name, input{"inspiration": subject})
	case asset.AttachReferences.Name:
		back = ask(asset.RemoveReferences.Name, done.Input)
	case product.Create.Name:
		back = ask(product.Cancel.Name, input{"project": subject, "reason": reason})
	case product.SelectConcept.Name:
		back = ask(product.Return.Name, input{"project": subject, "stage": string(flow.Concept), "reason": reason})
	case product.CreateTask.Name:
		back = ask(product.CancelTask.Name, input{"task": id, "reason": reason})
	case product.ReceiveRound.Name:
		back = ask(product.UpdateRound.Name, input{"task": id, "clear": []string{"received"}})
	case product.RecordFeedback.Name:
		back = ask(product.DeleteRevision.Name, input{"revision": id})
	case product.ResolveRevision.Name:
		back = ask(product.ReopenRevision.Name, input{"revision": id, "reason": reason})
	case product.Hold.Name:
		back = ask(product.Resume.Name, input{"project": subject})
	case product.Resume.Name:
		back = ask(product.Hold.Name, input{"project": subject})
	case product.BindGroup.Name:
		back = ask(product.BindGroup.Name, input{"project": subject})
	case idea.Create.Name:
		back = ask(idea.Cancel.Name, input{"idea_id": subject})
	case plan.Create.Name:
		back = ask(plan.Cancel.Name, input{"plan": subject})
	default:
		return nil
	}
	back.Title = undoneTitle
	return &back
}

const undoneTitle = "已撤销"

// undo takes back the quoted write, or else the speaker's latest.
func (t *turn) undo() (view, error) {
	last := t.latest(questionLife, func(c sentCard) bool { return c.View.Wrote })
	if t.quoted.Card.View.Wrote && t.quoted.Card.OpenID == t.OpenID {
		last = t.quoted.Card
	}
	switch {
	case !last.View.Wrote:
		return view{}, action.Refused("最近半小时没有可以撤销的操作。更早的，请引用那张卡片再说「撤销」。")
	case last.View.Undo == nil:
		return view{}, action.Refused("上一步（%s）不能直接撤销。要改，请打开卡片上的页面处理。", last.View.Title)
	}
	return t.perform(*last.View.Undo)
}
