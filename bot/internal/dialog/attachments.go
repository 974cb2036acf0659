package dialog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// Capture returns the request that keeps a note and attachments as an inspiration.
func Capture(given view.Attachments, note string) view.Request {
	note = view.Lines(note, given.Text)
	for _, other := range view.Tail(given.Links, max(0, len(given.Links)-1)) {
		if !strings.Contains(note, other) {
			note = view.Lines(note, other)
		}
	}
	req := view.NewRequest(inspiration.Create.Name, view.Input{"note": note, "assets": given.Assets(), "url": cmp.Or(given.Links...)})
	req.Spends = true
	return req
}

// Attach returns the request that adds attachments to a project or an inspiration. With neither, it asks.
func Attach(given view.Attachments, to string) view.Request {
	req := view.NewRequest(asset.AttachReferences.Name, view.Input{"to": to, "assets": given.Assets(), "links": given.Links})
	req.Spends = true
	if records.Is(action.KindProject, to) {
		req.About = to
	}
	return req
}

// MaxDrafted is the longest text that a draft takes.
const MaxDrafted = 4000

// DraftInspiration returns the request that drafts what a capture would keep.
func DraftInspiration(captured view.Request) view.Request {
	words := captured.Text("note")
	if url := captured.Text("url"); !strings.Contains(words, url) {
		words = view.Lines(words, url)
	}
	req := view.NewRequest(draft.Inspiration.Name, view.Input{"words": words, "assets": captured.List("assets")})
	req.Spends = true
	return req
}

// acknowledge answers attachments that came with no request.
func (t *turn) acknowledge() (view.View, error) {
	fresh := t.in.Attachments
	last := t.memory.latest(picturesFollow, isReply)
	switch {
	case fresh.Empty() && t.in.Remarked():
		return view.View{Tone: card.Warning, Title: "没有收到"}, nil
	case fresh.Empty():
		return t.perform(view.Request{Verb: "help"})
	case last.View.Pictureless && t.in.Words == "" && len(fresh.Pictures) > 0 && t.in.Quote.Message.ID == "":
		return t.perform(Attach(t.given(), last.Subject))
	}
	v, err := t.askPlace()
	if err != nil || len(fresh.Spreadsheets) == 0 || t.InGroup {
		return v, err
	}
	// What the spreadsheet would add goes on top of that card: it may as well be a factory's price list.
	preview, err := t.perform(view.NewRequest(sheet.Preview.Name, nil))
	if problem := action.Refusal(err); problem != nil {
		v.Text = view.Lines("这个表格没法导入："+problem.Message, v.Text)
		return v, action.UnlessRefusal(err)
	}
	v.Title = preview.Title
	v.Text = preview.Text
	v.Buttons = append(preview.Buttons, v.Buttons[1:]...) // Beside 导入, 放进灵感库 would read like the same thing.
	return v, err
}

// isCaption reports words that ask for nothing, around a picture or a link that still waits for its place.
func (t *turn) isCaption(top option) bool {
	waiting := !t.in.Attachments.Empty() || t.memory.latest(picturesFollow, isReply).View.AsksPlace
	uncued := top.verb != nil && top.verb.About == NoProject && !top.verb.reads() && !t.words.Has(top.verb.Cue)
	weak := !top.sure() && !t.words.Holds(intent.Project, intent.Revision, intent.Factory, intent.Inspiration) && top.share < harmlessShare
	return waiting && (top.verb == nil || uncued || weak)
}

// acknowledgeCaption keeps the words with the attachments.
func (t *turn) acknowledgeCaption() (view.View, error) {
	t.in.Attachments.Text = view.Lines(t.in.Attachments.Text, t.in.Words)
	return t.acknowledge()
}

// askPlace has a button for each place that the waiting attachments could go.
func (t *turn) askPlace() (view.View, error) {
	given := t.given()
	if earlier := t.memory.tray(); earlier.View.AsksPlace {
		t.closes = append(t.closes, earlier)
	}
	v := view.View{Tone: card.Info, Title: "收到了", Text: given.String() + "。要放到哪里？点一下，或直接告诉我。"}
	v.Received = given
	v.AsksPlace = true
	v.Buttons = []view.Button{view.Personal("放进灵感库", Capture(given, ""))}
	v.Buttons[0].Primary = true
	var err error
	if len(given.Assets())+len(given.Links) > 0 {
		err = t.addPlaces(&v, given)
	}
	if length := len([]rune(given.Text)); length > 0 && length <= MaxDrafted {
		v.Buttons = append(v.Buttons, view.Personal(draft.Inspiration.Title, DraftInspiration(Capture(given, ""))))
	}
	return v, err
}

// addPlaces offers what the attachments could be to the inspiration in hand, and to the project at its stage.
func (t *turn) addPlaces(v *view.View, given view.Attachments) error {
	if code := t.memory.subject(); records.Is(action.KindInspiration, code) {
		v.Buttons = append(v.Buttons, view.Personal("加到灵感 "+code, Attach(given, code)))
	}
	found, err := t.namedIn(t.words)
	if err != nil {
		return err
	}
	codes := slices.DeleteFunc(view.Union(found.codes, []string{t.memory.quoted()}, t.memory.projects()), func(code string) bool {
		return !records.Is(action.KindProject, code)
	})
	if len(codes) == 0 {
		v.Buttons = append(v.Buttons, view.Personal("加到项目…", Attach(given, "")))
		return nil
	}
	p, err := t.Project(codes[0])
	if err != nil || p.Stage.Closed() {
		return action.UnlessRefusal(err)
	}
	v.Note = p.ID + " 是「" + p.Title + "」。"
	offer := func(label string, def *action.Definition, text string, assets []string) {
		if len(assets) > 0 && p.Allows(def.Name) {
			req := view.NewRequest(def.Name, view.Input{"project": p.ID, "text": text})
			v.Buttons = append(v.Buttons, view.Personal(label, req.Spending(assets)))
		}
	}
	switch p.Stage {
	case flow.Collecting, flow.Concept:
		offer("作为 "+p.ID+" 的方案图", concept.Add.Definition, "", given.Pictures)
	case flow.Modeling:
		offer("作为 "+p.ID+p.Kind.Reword(" 的模型文件"), modeling.Deliver.Definition, given.Text, given.Files)
	case flow.Sampling:
		offer("给 "+p.ID+" 提修改意见", revision.Record.Definition, given.Text, given.Assets())
		offer("作为 "+p.ID+" 的样品照片", sample.AddPhotos.Definition, "", given.Assets())
	}
	v.Buttons = append(v.Buttons, view.Personal("作为 "+p.ID+" 的参考资料", Attach(given, p.ID)))
	return nil
}
