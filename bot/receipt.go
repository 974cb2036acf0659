package bot

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
)

// acknowledge answers material that came with no request, with a button for each place that it could go.
func (t *turn) acknowledge() (view, error) {
	given := t.material()
	switch last := t.latest(picturesFollow, isReply); {
	case t.fresh.Empty() && t.in.Remarked():
		return view{Tone: card.Warning, Title: "没有收到"}, nil
	case t.fresh.Empty():
		return help(), nil
	case last.View.Pictureless && t.words == "" && len(t.fresh.Pictures) > 0 && t.quoted.Message.ID == "":
		return t.perform(attach(given, last.Subject))
	}
	if len(t.fresh.Spreadsheets) > 0 && !t.InGroup() {
		return t.offerImport()
	}
	return t.receipt(given)
}

func (t *turn) receipt(given material) (view, error) {
	if earlier := t.tray(); earlier.View.Receipt {
		t.answered = append(t.answered, earlier)
	}
	v := view{
		Memo: memo{Received: given, Receipt: true}, Tone: card.Info, Title: "收到了",
		Text: given.String() + "。要放到哪里？点一下，或直接告诉我。", Buttons: []button{personal("放进灵感库", capture(given, ""))},
	}
	v.Buttons[0].Primary = true
	if length := len([]rune(given.Text)); length > 0 && length <= mostDraftedRunes {
		v.Buttons = append(v.Buttons, personal(draft.Inspiration.Title, inspirationDraft(capture(given, ""))))
	}
	if len(given.Assets())+len(given.Links) == 0 {
		return v, nil
	}
	if code := t.inspiration(); code != "" {
		v.Buttons = append(v.Buttons, personal("加到灵感 "+code, attach(given, code)))
	}
	code := t.quotedSubject()
	if recent := t.memory.projects(); !is(action.KindProject, code) && len(recent) > 0 {
		code = recent[0]
	}
	if !is(action.KindProject, code) {
		v.Buttons = append(v.Buttons, personal("加到项目…", attach(given, "")))
		return v, nil
	}
	p, err := t.project(t.reader(), code)
	if err == nil && !p.Result.Stage.Closed() {
		v.Buttons, v.Note = append(v.Buttons, placesIn(p, given)...), p.Subject+" 是「"+p.Result.Title+"」。"
	}
	return v, unlessRefusal(err)
}

// placesIn offers what the material could be to a project at its stage.
func placesIn(p project, given material) []button {
	buttons := []button{personal("作为 "+p.Subject+" 的参考资料", attach(given, p.Subject))}
	offer := func(label string, req request, assets []string) {
		if len(assets) > 0 && p.allows(req.Action) {
			buttons = append(buttons, personal(label, spending(req.With("project", p.Subject), assets)))
		}
	}
	switch p.Result.Stage {
	case flow.Collecting, flow.Concept:
		offer("作为 "+p.Subject+" 的方案图", ask(product.AddConcepts.Name, nil), given.Pictures)
	case flow.Modeling:
		offer("作为 "+p.Subject+" 的模型文件", ask(product.DeliverModel.Name, nil), given.Files)
	case flow.Sampling:
		offer("给 "+p.Subject+" 提修改意见", ask(product.RecordFeedback.Name, input{"text": given.Text}), given.Assets())
		offer("作为 "+p.Subject+" 的样品照片", ask(product.UpdateRound.Name, nil), given.Assets())
	}
	return buttons
}
