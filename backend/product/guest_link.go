package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
)

// GuestLinkInput names the task whose factory gets a link.
type GuestLinkInput struct {
	TaskInput

	Reissue bool `json:"reissue,omitempty" label:"换新链接" jsonschema:"End the task's present link and make another."`
}

// CreateGuestLink returns a task's guest link, and makes one if there is none. [link.Revoke] ends it.
var CreateGuestLink = action.DefineOn(action.Spec{
	Name: "create_guest_link", Title: "生成工厂链接", Who: buyers,
	Description: "Get the link that lets a factory into its sample task, with no account, until the task closes.",
}, find, func(c *action.Call, p *project, in GuestLinkInput) (link.Link, error) {
	t, err := p.pickTask(c, in.TaskInput, anyTask)
	if err != nil {
		return link.Link{}, err
	}
	present, err := link.OfTask(c, t.code())
	switch {
	case err != nil:
		return link.Link{}, err
	case present.ID == "":
		c.Record(action.Aside, "给 %s 生成了工厂链接", t.factory.Name)
	case in.Reissue:
		c.Record(action.Aside, "给 %s 换了新的工厂链接，旧的已作废", t.factory.Name)
	default:
		c.Say("%s 已经有工厂链接，仍然有效", t.factory.Name)
		return present, nil
	}
	granted, err := link.Grant(c, p.Code(), t.code())
	if err != nil || present.ID != "" { // The link that was replaced never opens again.
		return granted, err
	}
	return granted, c.Reverse(link.Revoke.Name, link.Input{Link: granted.ID})
})

// GuestLinks is the guest links of a project's open tasks.
type GuestLinks struct {
	Items []link.Link `json:"items"`
}

// OfTask returns the link of a sample task, by its code, if it has one.
func (g GuestLinks) OfTask(code string) (link.Link, bool) {
	return last(g.Items, func(l link.Link) bool { return l.Task == code })
}

// ListGuestLinks lists the guest links that still open.
var ListGuestLinks = action.DefineOn(action.Spec{
	Name: "list_guest_links", Title: "查看工厂链接", Who: buyers, Reads: true,
	Description: "List the guest links of a project's open sample tasks.",
}, find, func(c *action.Call, p *project, _ Input) (GuestLinks, error) {
	links := GuestLinks{Items: []link.Link{}}
	ofTasks, err := link.OfTasks(c, p.Code())
	if err != nil {
		return links, err
	}
	for _, t := range p.openTasks() {
		if l, ok := ofTasks[t.code()]; ok {
			links.Items = append(links.Items, l)
		}
	}
	c.Say("有 %d 个工厂链接", len(links.Items))
	return links, nil
})
