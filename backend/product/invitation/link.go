package invitation

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// LinkInput says who gets a link, and for what.
type LinkInput struct {
	product.TaskInput
	Terms

	Purpose product.Purpose `json:"purpose,omitempty" label:"用途" jsonschema:"sample (the default), quote, model or review."`
	Factory string          `json:"factory,omitempty" label:"工厂" max:"100" jsonschema:"For quote: the factory. A new name adds one."`
	Name    string          `json:"name,omitempty" label:"对方的名字" max:"100" jsonschema:"For model or review: the modeler or the licensor."`
	Assets  *[]string       `json:"assets,omitempty" label:"送审的文件" jsonschema:"For review: what they see. By default the concept, the model and the latest sample photos."`
	Reissue bool            `json:"reissue,omitempty" label:"换新链接" jsonschema:"End their present link and make another."`
}

// Terms is what an invited guest is told and given. What is left out stays as it was.
type Terms struct {
	Note      string `json:"note,omitempty" label:"给对方的说明" max:"2000" jsonschema:"Written for the guest. A sample task has its own."`
	WithModel *bool  `json:"with_model,omitempty" label:"附上模型" jsonschema:"For quote: whether the factory gets the model. By default it does not."`
}

// Validate checks that the input names the guest as its purpose needs.
func (in *LinkInput) Validate() error {
	in.Purpose = cmp.Or(in.Purpose, product.ForSample)
	switch {
	case in.Purpose.Page() == "":
		return unknownPurpose(in.Purpose)
	case in.Purpose == product.ForSample && (in.Factory+in.Name != "" || in.Terms != Terms{}):
		return action.Invalid("打样的链接跟着打样任务走。要给别人链接，请说明是建模、询价还是监修。").In("purpose")
	case in.Purpose == product.ForQuote && in.Factory == "":
		return action.Invalid("缺少工厂，请补上。").In("factory")
	case (in.Purpose == product.ForModel || in.Purpose == product.ForReview) && in.Name == "":
		return action.Invalid("缺少对方的名字，请补上。").In("name")
	case in.Purpose != product.ForReview && in.Assets != nil:
		return action.Invalid("只有监修链接可以挑选文件，请去掉。").In("assets")
	case in.Assets != nil && len(*in.Assets) == 0:
		return action.Invalid("还没有选给对方看的文件，请至少选一个。").In("assets")
	}
	return nil
}

func unknownPurpose(purpose product.Purpose) error {
	const known = "sample（打样）、quote（询价）、model（建模）、review（监修）"
	return action.Invalid("没有「%s」这种用途。可用的有：%s。", text.Clip(string(purpose), 30), known).In("purpose")
}

// CreateLink returns a guest's link, and makes one if they have none. [link.Revoke] ends it.
var CreateLink = action.DefineOn(action.Spec{
	Name: flow.CreateGuestLink, Title: "生成访客链接", Who: product.ForModel.Who(),
	Description: "Get the link that lets an outsider in, with no account: a factory to its sample task or to quote, " +
		"a modeler, or a licensor. A factory's is for buyers and managers.",
}, state.Find, func(c *action.Call, p *state.Project, in LinkInput) (product.GuestLink, error) {
	if who := in.Purpose.Who(); !who.Allows(c.Actor, p) {
		return product.GuestLink{}, action.Forbidden("你没有生成%s链接的权限，只有%s可以。请找他们处理。", in.Purpose.Label(), who)
	}
	if in.Purpose != product.ForSample {
		return invite(c, p, in)
	}
	t, err := p.PickTask(c, in.TaskInput, state.AnyTask)
	if err != nil {
		return product.GuestLink{}, err
	}
	granted, err := grant(c, p, in, t.Code(), t.Factory.Name)
	return p.TaskLink(t, granted), err
})

// grant returns the link of a sample task or an invitation, by its code.
func grant(c *action.Call, p *state.Project, in LinkInput, code, guest string) (link.Link, error) {
	present, err := link.OfTask(c, code)
	what := in.Purpose.Label() + "链接"
	switch {
	case err != nil:
		return link.Link{}, err
	case present.ID == "":
		c.Record(action.Aside, "给 %s 生成了%s", guest, what)
	case in.Reissue:
		c.Record(action.Aside, "给 %s 换了新的%s，旧的已作废", guest, what)
	default:
		c.Say("%s 已经有%s，仍然有效", guest, what)
		return present, nil
	}
	granted, err := link.Grant(c, in.Purpose.Page(), p.Code(), code)
	if err != nil || present.ID != "" { // The link that was replaced never opens again.
		return granted, err
	}
	return granted, c.Reverse(link.Revoke.Name, link.Input{Link: granted.ID})
}

// QuotesInput names the factories that are asked to quote.
type QuotesInput struct {
	product.Input
	Terms

	Factories []string `json:"factories" label:"工厂" max:"100" jsonschema:"Their names. A new name adds a factory."`
}

// RequestQuotes asks several factories at once.
var RequestQuotes = action.DefineOn(action.Spec{
	Name: flow.RequestQuotes, Title: "询价", Who: product.ForQuote.Who(),
	Description: "Ask factories to quote for the confirmed brief. Each gets a link of its own, and sees nothing of the others.",
}, state.Find, func(c *action.Call, p *state.Project, in QuotesInput) (links product.GuestLinks, err error) {
	for _, name := range in.Factories {
		if name == "" {
			return links, action.Invalid("有一家工厂的名字是空的，请补上或去掉。").In("factories")
		}
		factory, err := state.EnsureFactory(c, name)
		if err != nil {
			return links, err
		}
		if slices.ContainsFunc(links.Items, func(l product.GuestLink) bool { return l.Guest == factory.Name }) {
			continue
		}
		made, err := invite(c, p, LinkInput{Purpose: product.ForQuote, Factory: name, Terms: in.Terms})
		if err != nil {
			return links, err
		}
		links.Items = append(links.Items, made)
	}
	return links, nil
})
