package invitation

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// invite returns the link of the guest's invitation. A modeler or a factory keeps one invitation, and so their own work.
func invite(c *action.Call, p *state.Project, in LinkInput) (product.GuestLink, error) {
	if !p.TakesGuestsWork() {
		return product.GuestLink{}, action.Refused("%s 现在是「%s」，不能再请外面的人。%s", p.Label(), p.StageLabel(p.Stage()), p.Advice())
	}
	find := map[product.Purpose]func(*action.Call, *state.Project, LinkInput) (state.Invitation, error){
		product.ForModel: modelersInvitation, product.ForQuote: factorysInvitation, product.ForReview: licensorsInvitation,
	}[in.Purpose]
	invited, err := find(c, p, in)
	if err != nil {
		return product.GuestLink{}, err
	}
	if !invited.Open() { // A link that has ended must not come back to life.
		if err := link.End(c, invited.Code()); err != nil {
			return product.GuestLink{}, err
		}
	}
	withModel := *cmp.Or(in.WithModel, new(invited.WithModel && invited.Open())) && in.Purpose == product.ForQuote
	if withModel && !invited.WithModel {
		c.Caution(p.Kind().Reword(invited.Guest + " 也看得到模型"))
	}
	if err := c.DB.ReviseInvitation(c, invited.ID, cmp.Or(in.Note, invited.Note), withModel); err != nil {
		return product.GuestLink{}, err
	}
	granted, err := grant(c, p, in, invited.Code(), invited.Guest)
	return p.InvitationLink(invited, granted), err
}

func add(c *action.Call, p *state.Project, purpose product.Purpose, name string, factory db.Factory) (state.Invitation, error) {
	id, err := c.DB.AddInvitation(c, db.AddInvitationParams{
		ProjectID: p.ID, Purpose: string(purpose), Name: name, FactoryID: storage.OptionalID(factory.ID), Basis: state.Encode(p.Basis()),
		InvitedBy: c.Actor.UserID, CreatedAt: c.Stamp(),
	})
	return state.Invitation{Invitation: db.Invitation{ID: id, Purpose: string(purpose)}, Guest: cmp.Or(factory.Name, name)}, err
}

func latestOf(p *state.Project, purpose product.Purpose, guest string) (state.Invitation, bool) {
	return seq.Last(p.InvitationsFor(purpose), func(i state.Invitation) bool { return text.Key(i.Guest) == text.Key(guest) })
}

func modelersInvitation(c *action.Call, p *state.Project, in LinkInput) (state.Invitation, error) {
	if _, err := p.NeedBrief(); err != nil {
		return state.Invitation{}, err
	}
	if !state.Confirmed(p.AgreedBrief()) {
		c.Caution("需求单确认之后对方才看得到")
	}
	if earlier, found := latestOf(p, product.ForModel, in.Name); found {
		return earlier, nil
	}
	return add(c, p, product.ForModel, in.Name, db.Factory{})
}

func factorysInvitation(c *action.Call, p *state.Project, in LinkInput) (none state.Invitation, _ error) {
	if !state.Confirmed(p.AgreedBrief()) {
		return none, action.Refused("%s 的%s还没有确认，请先确认再询价。", p.Label(), p.BriefName())
	}
	factory, err := state.EnsureFactory(c, in.Factory)
	if err != nil {
		return none, err
	}
	if factory.Archived {
		return none, action.Refused("%s 已经归档。要再找它询价，请先恢复这家工厂。", factory.Name)
	}
	if t, found := seq.Last(p.OpenTasks(), func(t state.Task) bool { return t.FactoryID == factory.ID && !t.Alongside }); found {
		return none, action.Refused("%s 已经在打样（%s），可以在它的工厂链接里报价。", factory.Name, t.Code())
	}
	if earlier, found := latestOf(p, product.ForQuote, factory.Name); found {
		return earlier, nil
	}
	return add(c, p, product.ForQuote, "", factory)
}

// licensorsInvitation fixes what is shown, so that an answer is about just that. Other files make another invitation.
func licensorsInvitation(c *action.Call, p *state.Project, in LinkInput) (none state.Invitation, _ error) {
	v, err := p.View(c)
	if err != nil {
		return none, err
	}
	files, err := filesToReview(v, in.Assets)
	if err != nil {
		return none, err
	}
	earlier, _ := latestOf(p, product.ForReview, in.Name)
	sameFiles := slices.EqualFunc(files, v.Files(asset.Reviewed.Of(earlier.ID)), func(a, b asset.Asset) bool { return a.ID == b.ID })
	if earlier.Open() && (in.Reissue && in.Assets == nil || sameFiles && earlier.Answer == "" && !p.ReviewIsOutdated(earlier)) {
		return earlier, nil
	}
	ended, err := state.EndInvitations(c, []state.Invitation{earlier})
	if err != nil {
		return none, err
	}
	if ended > 0 {
		c.Caution("上一次监修的链接随之结束")
	}
	invited, err := add(c, p, product.ForReview, in.Name, db.Factory{})
	if err == nil {
		_, err = p.Place(asset.Reviewed.Of(invited.ID)).Attach(c, files)
	}
	return invited, err
}

// filesToReview returns the chosen files, or else all that a licensor would usually get.
func filesToReview(v state.View, chosen *[]string) ([]asset.Asset, error) {
	if chosen == nil {
		files, err := reviewable(v)
		if err == nil && len(files) == 0 {
			err = action.Refused("%s 还没有可以送审的图、模型或样品照片，请先传上来。", v.Label()).In("assets")
		}
		return files, err
	}
	files, err := asset.Find(v.Call, *chosen)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if priced, err := asset.IsPriced(v.Call, file); err != nil {
			return nil, err
		} else if priced || !file.IsViewable() {
			return nil, action.Invalid("「%s」是报价或付款的凭证，或不是图片、视频和 3D 文件，不能送审。请去掉它。", text.Clip(file.Name, 30)).In("assets")
		}
	}
	return files, nil
}

// reviewable returns the chosen concepts, the models and the photos of the last sample that has arrived.
func reviewable(v state.View) (files []asset.Asset, err error) {
	add := func(more ...asset.Asset) {
		for _, file := range more {
			if file.IsViewable() && !slices.ContainsFunc(files, func(a asset.Asset) bool { return a.ID == file.ID }) {
				files = append(files, file)
			}
		}
	}
	for _, row := range v.Concepts {
		if row.Selected || slices.ContainsFunc(v.Figures, func(f db.Figure) bool { return int64(f.ConceptID) == row.ID }) {
			add(v.Concept(row.ID).Image)
		}
	}
	deliveries, err := v.UsableDeliveries()
	for _, row := range v.LatestAmong(deliveries) {
		add(v.Files(asset.Models.Of(row.ID))...)
	}
	add(v.Files(asset.Rounds.Of(v.Basis().RoundID))...)
	return files, err
}
