package bot

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/chain"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
)

const mostPictures = 3

// report returns the card for a request that succeeded: what was done, to what, and what could come next.
func (t *turn) report(req request, reply action.Reply[any]) (view, error) {
	if isDraft(req.Action) {
		return t.showDraft(req, reply)
	} else if req.Action == draft.Accept.Name {
		req, reply = acceptedVerb(req, reply)
	}
	def, err := t.runner.Lookup(req.Action)
	if err != nil {
		return view{}, err
	}
	v := view{Memo: memo{Subject: reply.Subject}, Tone: card.Success, Title: cmp.Or(req.Title, def.Title), Text: reply.Summary}
	if def.Reads {
		v.Tone, v.Thrifty = card.Info, true
		err = t.addAnswer(&v, req, reply)
		return v, err
	}
	if v.Wrote = req.Action != action.Decline.Name; !v.Wrote {
		v.Tone = card.Muted
	}
	// These are the fields that results of many types share. One of another shape just has none of them.
	made, _ := resultOf[struct {
		ID, URL, Prompt string
		Status          product.GenerationStatus
	}](reply)
	switch {
	case req.Action == link.Create.Name:
		v.Buttons = []button{{Label: "打开页面", URL: made.URL, Primary: true}}
	case req.Action == product.CreateGuestLink.Name:
		v.Fields = []card.Field{{Label: "给工厂的链接", Value: made.URL}}
	case req.Action == chain.Create.Name:
		if v.Fields = []card.Field{{Label: "项目", Value: projectOf(req)}}; string(made.Status) == string(chain.Failed) {
			v.Tone = card.Warning
		}
	case req.Action == sheet.Import.Name:
		var imported sheet.Report
		if imported, err = resultOf[sheet.Report](reply); err == nil {
			err = t.addImport(&v, req, imported)
		}
	case isWork(reply.Subject):
		err = t.addWork(&v, reply.Subject)
	case is(action.KindInspiration, reply.Subject):
		err = t.addInspiration(&v, req, reply)
	case req.Action == product.Generate.Name:
		err = t.addGeneration(&v, made.Prompt, made.Status)
	case is(action.KindProject, reply.Subject):
		var p project
		if p, err = t.project(t.reader(), reply.Subject); err == nil {
			err = t.addProject(&v, p, "")
		}
		v.Thrifty = !v.Numbered
	}
	if back := reverse(req, reply.Subject, made.ID); back != nil && req.Title != undoneTitle {
		back.Seen = reply.Version
		v.Undo, v.Buttons = back, append(v.Buttons, personal("撤销", *back))
	}
	return v, unlessRefusal(err) // The write stands, even if its subject can no longer be shown.
}

func (t *turn) addInspiration(v *view, req request, reply action.Reply[any]) error {
	entry, err := inspiration.Get.Read(t, t.runner, t.reader(), inspiration.Input{Inspiration: reply.Subject})
	if err != nil {
		return err
	}
	if entry.Deleted {
		v.Subject = ""
	} else {
		v.Pictures = head(pictureIDs(entry.Assets), mostPictures)
		v.Pictureless = req.Action == inspiration.Create.Name && len(entry.Assets) == 0
	}
	for _, step := range reply.Next {
		if step.Page == "" {
			v.Buttons = append(v.Buttons, button{Label: step.Label, Request: new(stepRequest(step, 0)), Primary: len(v.Buttons) == 0})
		} else if err := t.addPage(v, link.Page(step.Page), reply.Subject); err != nil {
			return err
		}
	}
	if !entry.Deleted {
		directions := ask(draft.Directions.Name, input{"inspiration": reply.Subject})
		v.Buttons = append(v.Buttons, button{Label: draft.Directions.Title, Request: &directions})
	}
	return nil
}

// addGeneration shows the prompt, to check or to copy. Nothing is offered while the pictures are on their way.
func (t *turn) addGeneration(v *view, prompt string, status product.GenerationStatus) error {
	v.Fields = []card.Field{{Label: "出图描述", Value: prompt}}
	if status != product.AwaitingUpload {
		return nil
	}
	v.Note = "出好的图直接发给我也可以。"
	return t.addPage(v, link.ImageReview, v.Subject)
}
