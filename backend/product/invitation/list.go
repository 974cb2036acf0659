package invitation

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// ListLinks lists the sample tasks' links that still open.
var ListLinks = action.DefineOn(action.Spec{
	Name: "list_guest_links", Title: "查看工厂链接", Who: product.ForSample.Who(), Reads: true,
	Description: "List the guest links of a project's open sample tasks.",
}, state.Find, func(c *action.Call, p *state.Project, _ product.Input) (product.GuestLinks, error) {
	links := product.GuestLinks{Items: []product.GuestLink{}}
	ofTasks, err := link.OfTasks(c, p.Code())
	for _, t := range p.OpenTasks() {
		if l, ok := ofTasks[t.Code()]; ok {
			links.Items = append(links.Items, p.TaskLink(t, l))
		}
	}
	c.Say("有 %d 个工厂链接", len(links.Items))
	return links, err
})

// List shows who has been invited, and what each has answered.
var List = action.DefineOn(action.Spec{
	Name: "list_invitations", Title: "查看外部的答复", Who: action.Only(action.Member), Reads: true,
	Description: "List the modelers, the factories asked to quote and the licensors who were given a link, with their answers.",
}, state.Find, list)

func list(c *action.Call, p *state.Project, _ product.Input) (all product.Invitations, _ error) {
	v, err := p.View(c)
	if err != nil {
		return all, err
	}
	links, err := link.OfTasks(c, p.Code())
	if err != nil {
		return all, err
	}
	holds := func(purpose product.Purpose) bool {
		return purpose.Who().Allows(c.Actor, p) && c.Actor.Token.Permits(CreateLink.Spec) == nil
	}
	all.Items = []product.Invitation{}
	for _, invited := range p.Invitations {
		shown := v.Invitation(invited)
		if l, granted := links[invited.Code()]; granted && invited.Open() && holds(shown.Purpose) {
			shown.Link = new(p.InvitationLink(invited, l))
		}
		all.Items = append(all.Items, shown)
	}
	for _, purpose := range invitable {
		if holds(purpose) && p.TakesGuestsWork() {
			all.MayInvite = append(all.MayInvite, purpose)
		}
	}
	c.Say("请过 %d 位外面的人或工厂", len(all.Items))
	return all, nil
}

var invitable = []product.Purpose{product.ForModel, product.ForQuote, product.ForReview}
