package factory

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// GuestLinkInput names the task whose factory gets a link.
type GuestLinkInput struct {
	product.TaskInput

	Reissue bool `json:"reissue,omitempty" label:"换新链接" jsonschema:"End the task's present link and make another."`
}

// CreateGuestLink returns a task's guest link, and makes one if there is none. [link.Revoke] ends it.
var CreateGuestLink = action.DefineOn(action.Spec{
	Name: flow.CreateGuestLink, Title: "生成工厂链接", Who: state.Buyers,
	Description: "Get the link that lets a factory into its sample task, with no account, until the task closes.",
}, state.Find, func(c *action.Call, p *state.Project, in GuestLinkInput) (link.Link, error) {
	t, err := p.PickTask(c, in.TaskInput, state.AnyTask)
	if err != nil {
		return link.Link{}, err
	}
	present, err := link.OfTask(c, t.Code())
	switch {
	case err != nil:
		return link.Link{}, err
	case present.ID == "":
		c.Record(action.Aside, "给 %s 生成了工厂链接", t.Factory.Name)
	case in.Reissue:
		c.Record(action.Aside, "给 %s 换了新的工厂链接，旧的已作废", t.Factory.Name)
	default:
		c.Say("%s 已经有工厂链接，仍然有效", t.Factory.Name)
		return present, nil
	}
	granted, err := link.Grant(c, p.Code(), t.Code())
	if err != nil || present.ID != "" { // The link that was replaced never opens again.
		return granted, err
	}
	return granted, c.Reverse(link.Revoke.Name, link.Input{Link: granted.ID})
})

// ListGuestLinks lists the guest links that still open.
var ListGuestLinks = action.DefineOn(action.Spec{
	Name: "list_guest_links", Title: "查看工厂链接", Who: state.Buyers, Reads: true,
	Description: "List the guest links of a project's open sample tasks.",
}, state.Find, func(c *action.Call, p *state.Project, _ product.Input) (product.GuestLinks, error) {
	links := product.GuestLinks{Items: []link.Link{}}
	ofTasks, err := link.OfTasks(c, p.Code())
	if err != nil {
		return links, err
	}
	for _, t := range p.OpenTasks() {
		if l, ok := ofTasks[t.Code()]; ok {
			links.Items = append(links.Items, l)
		}
	}
	c.Say("有 %d 个工厂链接", len(links.Items))
	return links, nil
})
