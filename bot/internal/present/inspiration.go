package present

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// Inspiration adds an inspiration's pictures, and what could be done with it next.
func Inspiration(r *records.Reader, v *view.View, code string, next []action.Step) error {
	entry, err := records.Read(r, inspiration.Get, inspiration.Input{Inspiration: code})
	if err != nil || entry.Deleted {
		v.Subject = ""
		return err
	}
	v.Pictures = view.Head(records.PictureIDs(entry.Assets), maxPictures)
	var pages []link.Page
	for _, step := range next {
		if step.Page == "" {
			v.Buttons = append(v.Buttons, view.Button{Label: step.Label, Request: new(view.StepRequest(step, 0)), Primary: len(v.Buttons) == 0})
		} else {
			pages = append(pages, link.Page(step.Page))
		}
	}
	directions := view.NewRequest(draft.Directions.Name, view.Input{"inspiration": code})
	v.Buttons = append(v.Buttons, view.Button{Label: draft.Directions.Title, Request: &directions})
	if len(pages) == 0 {
		return nil
	}
	return Page(r, v, pages[0], code)
}

// Matches lists inspirations, with a link to the library.
func Matches(r *records.Reader, v *view.View, found inspiration.Matches) error {
	for _, entry := range found.Items {
		v.Text += "\n" + entry.ID + " " + view.Clip(entry.Title, 30) + "｜" + entry.Author
		v.Pictures = append(v.Pictures, view.Head(records.PictureIDs(entry.Assets), 1)...)
	}
	if found.Total == 1 {
		v.Subject = found.Items[0].ID
		start := view.NewRequest(project.Create.Name, view.Input{"inspirations": []string{v.Subject}})
		v.Buttons = append(v.Buttons, view.Button{Label: project.Create.Title, Request: &start})
	}
	return Page(r, v, link.InspirationReview, "")
}
