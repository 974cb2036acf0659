package asset

import (
	"slices"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// Slot says where in a subject a file is attached.
type Slot string

// The slots. All but References and Concepts belong to one record, which [Slot.Of] names.
const (
	References  Slot = "reference"
	Concepts    Slot = "concept"
	Generations Slot = "generation"
	Models      Slot = "model"
	Rounds      Slot = "round"
	Revisions   Slot = "revision"
	Quotes      Slot = "quote"
	Payments    Slot = "payment"
	Answers     Slot = "answer"
	Evidence    Slot = "evidence"
	// Reviewed holds what a licensor is shown, and ReviewStills the pictures of their pins on a model.
	Reviewed     Slot = "reviewed"
	ReviewStills Slot = "review-still"
	// PricedEvidence is that of a sign-off with a price, and is hidden like a quote.
	PricedEvidence Slot = Quotes + "-evidence"
)

// Of returns the slot of the record with the given id.
func (s Slot) Of(id int64) Slot { return s + ":" + Slot(strconv.FormatInt(id, 10)) }

func (s Slot) priced() bool {
	return strings.HasPrefix(string(s), string(Quotes)) || strings.HasPrefix(string(s), string(Payments))
}

func (s Slot) visibleTo(actor action.Actor) bool { return !s.priced() || actor.SeesPrices() }

// IsPriced reports whether the file is attached anywhere that is hidden like a quote.
func IsPriced(c *action.Call, file Asset) (bool, error) {
	_, id := action.ParseCode(file.ID)
	places, err := c.DB.PlacesOfAsset(c, id)
	return slices.ContainsFunc(places, func(place db.PlacesOfAssetRow) bool { return Slot(place.Slot).priced() }), err
}

// Place is a slot of a subject.
type Place struct {
	Subject string
	Slot    Slot
}

// Attach puts assets, which came from [Find], in the place, and returns how many were not there yet.
func (p Place) Attach(c *action.Call, assets []Asset) (added int64, err error) {
	for _, a := range assets {
		_, id := action.ParseCode(a.ID)
		n, err := c.DB.Attach(c, p.Subject, string(p.Slot), id)
		if err != nil {
			return 0, err
		}
		added += n
	}
	return added, nil
}

// AttachNew is Attach that returns the codes of those that were not there yet.
func (p Place) AttachNew(c *action.Call, assets []Asset) (added []string, err error) {
	for _, a := range assets {
		n, err := p.Attach(c, []Asset{a})
		if err != nil {
			return nil, err
		}
		if n > 0 {
			added = append(added, a.ID)
		}
	}
	return added, nil
}

// UploadedBy reports whether the actor uploaded each of the files, and so may take them away again.
func UploadedBy(c *action.Call, codes ...string) (bool, error) {
	for _, code := range codes {
		file, err := visible(c, code)
		if err != nil || file.Uploader != c.Actor.Caller() {
			return false, err
		}
	}
	return true, nil
}

// AttachCodes is [Find] and then Attach.
func (p Place) AttachCodes(c *action.Call, codes []string) (added int64, err error) {
	assets, err := Find(c, codes)
	if err != nil {
		return 0, err
	}
	return p.Attach(c, assets)
}

// Attachments holds the files and the reference links of some subjects.
type Attachments struct {
	files map[Place][]Asset
	links map[string][]string
}

// LoadAttachments reads what is attached to subjects that the actor may see, in two queries however many they are.
func LoadAttachments(c *action.Call, subjects ...string) (Attachments, error) {
	all := Attachments{files: map[Place][]Asset{}, links: map[string][]string{}}
	files, err := c.DB.AttachedAssets(c, subjects)
	if err != nil {
		return all, err
	}
	for _, file := range files {
		place := Place{file.Subject, Slot(file.Slot)}
		if place.Slot.visibleTo(c.Actor) {
			all.files[place] = append(all.files[place], newAsset(c, file.Asset))
		}
	}
	links, err := c.DB.ReferenceLinks(c, subjects)
	for _, link := range links {
		all.links[link.Subject] = append(all.links[link.Subject], link.URL)
	}
	return all, err
}

// Files returns the files in a slot of a subject, never nil.
func (a Attachments) Files(subject string, slot Slot) []Asset {
	return append([]Asset{}, a.files[Place{subject, slot}]...)
}

// Links returns a subject's reference links, never nil.
func (a Attachments) Links(subject string) []string { return append([]string{}, a.links[subject]...) }
