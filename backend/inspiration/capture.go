package inspiration

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// CreateInput is a new inspiration. Any one of its title, note, address and files is enough.
type CreateInput struct {
	Title  string   `json:"title,omitempty" label:"标题" max:"200" jsonschema:"A short name. Without one, it is taken from the note."`
	Note   string   `json:"note,omitempty" label:"备注" jsonschema:"What is good about it, or a share text with a link in it."`
	URL    string   `json:"url,omitempty" label:"来源链接" jsonschema:"Where it was seen. Its title and picture are fetched if it is public."`
	Assets []string `json:"assets,omitempty" label:"图片" jsonschema:"Ids of uploaded files, such as A-3."`
	Tags   []string `json:"tags,omitempty" label:"标签" max:"30" jsonschema:"Words to find it by."`
}

// Validate checks that there is something to keep.
func (in CreateInput) Validate() error {
	if in.Title == "" && in.Note == "" && in.URL == "" && len(in.Assets) == 0 {
		return action.Invalid("灵感还是空的，请至少给一张图、一个链接或一句话。").In("note").
			Hinting("Give assets, url, title or note.")
	}
	if in.URL != "" {
		return asset.CheckLink("url", in.URL)
	}
	return nil
}

// Create captures an inspiration.
var Create = action.Define(action.Spec{
	Name: "create_inspiration", Title: "采集灵感", Who: action.Only(action.Member), Creates: true, TeamMay: true,
	Description: "Capture an inspiration from pictures, a link or a few words.",
}, create)

func create(c *action.Call, in CreateInput) (Inspiration, error) {
	files, err := asset.Find(c, in.Assets)
	if err != nil {
		return Inspiration{}, err
	}
	sameAs, err := holdersOf(c, files)
	if err != nil {
		return Inspiration{}, err
	}
	in.URL = cmp.Or(in.URL, linkIn(in.Note))
	e := &entry{db.Inspiration{Title: in.title(c), Note: in.Note, Tags: joinTags(in.Tags)}}
	e.setURL(in.URL)
	e.Inspiration, err = c.DB.AddInspiration(c, db.AddInspirationParams{
		Title: e.Title, Note: e.Note, URL: e.URL, Tags: e.Tags, LinkState: e.LinkState, SearchText: e.searchText(),
		AuthorID: storage.OptionalID(c.Actor.UserID), Author: c.Actor.Name, CreatedAt: c.Stamp(),
	})
	if err != nil {
		return Inspiration{}, err
	}
	if err := e.derive(c, nil); err != nil {
		return Inspiration{}, err
	}
	if _, err := (asset.Place{Subject: e.Code(), Slot: asset.References}).Attach(c, files); err != nil {
		return Inspiration{}, err
	}
	if err := errors.Join(e.Received(c, files), e.readLinkLater(c)); err != nil {
		return Inspiration{}, err
	}
	if err := c.Reverse("delete_inspiration", Input{e.Code()}); err != nil {
		return Inspiration{}, err
	}
	c.About(e)
	c.Record(action.Life, "已放进灵感库")
	if len(files) > 0 {
		c.Say("含 %d 份图片或文件", len(files))
	}
	if len(sameAs) > 0 {
		c.Say("其中有图在 %s 里也有", strings.Join(sameAs, "、"))
	}
	shown := e.showWith(c, asset.Attachments{})
	shown.Assets = append(shown.Assets, files...)
	shown.SameAs = sameAs
	return shown, nil
}

// title never asks: saving an inspiration must not start a questionnaire.
func (in CreateInput) title(c *action.Call) string {
	if in.Title != "" {
		return in.Title
	}
	words := strings.TrimSpace(linkPattern.ReplaceAllString(in.Note, "\n"))
	firstLine, _, _ := strings.Cut(words, "\n")
	return cmp.Or(text.Clip(firstLine, 30), siteTitle(in.URL), c.Now.Format("1月2日")+"的灵感")
}

// holdersOf returns the inspirations that hold the same content as any of the files.
func holdersOf(c *action.Call, files []asset.Asset) ([]string, error) {
	var holders []string
	for _, file := range files {
		_, id := action.ParseCode(file.ID)
		codes, err := c.DB.InspirationsWithContent(c, id)
		if err != nil {
			return nil, err
		}
		holders = append(holders, codes...)
	}
	slices.Sort(holders)
	return slices.Compact(holders), nil
}
