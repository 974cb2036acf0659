package asset

import (
	"net/url"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

const maxLinkBytes = 2000

// ReferenceInput names files and links, and the inspiration or project that they are references of.
type ReferenceInput struct {
	To     string   `json:"to" label:"灵感或项目" jsonschema:"An inspiration or a project, such as I-12 or P-12."`
	Assets []string `json:"assets,omitempty" label:"文件" jsonschema:"Ids of uploaded files, such as A-3."`
	Links  []string `json:"links,omitempty" label:"链接" jsonschema:"Web addresses. They are stored, never fetched."`
}

func (in ReferenceInput) count() int { return len(in.Assets) + len(in.Links) }

// Validate checks that there is something to attach.
func (in ReferenceInput) Validate() error {
	if in.count() == 0 {
		return action.Invalid("还没有图片、文件或链接，请至少给一个。").In("assets").Hinting("Give assets or links.")
	}
	for _, link := range in.Links {
		if err := CheckLink("links", link); err != nil {
			return err
		}
	}
	return nil
}

// CheckLink refuses what is not a web address, so that a stored link is always safe to put in a page.
func CheckLink(field, link string) error {
	u, err := url.Parse(link)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return action.Invalid("「%s」不是网址，请用 http:// 或 https:// 开头的完整地址。", text.Clip(link, 40)).In(field)
	}
	if len(link) > maxLinkBytes {
		return action.Errorf(action.CodeTooLarge, "网址超过 %d 个字符，请换成短链接，或贴在备注里。", maxLinkBytes).In(field)
	}
	return nil
}

// ReferenceList is all the references of an inspiration or a project.
type ReferenceList struct {
	Assets []Asset  `json:"assets"`
	Links  []string `json:"links"`
}

// receiver is a subject that has work to do when it gets new reference files, as an inspiration has.
type receiver interface {
	Received(c *action.Call, files []Asset) error
}

// AttachReferences adds references. It also restores one that was removed.
var AttachReferences = action.DefineOn(action.Spec{
	Name: flow.AttachReferenceAssets, Title: "添加参考资料", Who: action.Only(action.Member),
	Description: "Attach files or links to an inspiration or a project.",
}, findOwner, attachReferences)

// RemoveReferences takes references away. The files stay stored, and attaching them again restores them.
var RemoveReferences = action.DefineOn(action.Spec{
	Name: flow.RemoveReferenceAssets, Title: "移除参考资料", Who: action.Only(action.Member), HighRisk: true,
	Description: "Remove files or links from an inspiration or a project. Others' files are for its owner or a designer to remove.",
}, findOwner, removeReferences)

func findOwner(c *action.Call, in ReferenceInput) (action.Subject, error) { return c.Find(in.To) }

func attachReferences(c *action.Call, to action.Subject, in ReferenceInput) (ReferenceList, error) {
	files, err := Find(c, in.Assets)
	if err != nil {
		return ReferenceList{}, err
	}
	added := ReferenceInput{To: to.Code()}
	added.Assets, err = Place{to.Code(), References}.AttachNew(c, files)
	if err != nil {
		return ReferenceList{}, err
	}
	if subject, ok := to.(receiver); ok && len(added.Assets) > 0 {
		if err := subject.Received(c, files); err != nil {
			return ReferenceList{}, err
		}
	}
	for _, link := range in.Links {
		n, err := c.DB.AddReferenceLink(c, to.Code(), link, c.Actor.Caller())
		if err != nil {
			return ReferenceList{}, err
		}
		if n > 0 {
			added.Links = append(added.Links, link)
		}
	}
	if added.count() == 0 {
		c.Say("这些参考资料已经在里面了")
		return listReferences(c, to)
	}
	c.Record(action.Aside, "添加了 %d 份参考资料", added.count())
	own, err := UploadedBy(c, added.Assets...)
	if err != nil {
		return ReferenceList{}, err
	}
	if !own && !curates(c.Actor, to) {
		c.ForgoReversal()
	}
	if err := c.Reverse(flow.RemoveReferenceAssets, added); err != nil {
		return ReferenceList{}, err
	}
	return listReferences(c, to)
}

// curates reports whether the actor may remove the references that others added.
func curates(actor action.Actor, subject action.Subject) bool {
	return subject.OwnedBy(actor) || actor.Has(action.Designer)
}

func removeReferences(c *action.Call, from action.Subject, in ReferenceInput) (ReferenceList, error) {
	mayRemoveAny := curates(c.Actor, from)
	forbidden := action.Forbidden("只有负责人和设计师可以移除别人的参考资料和链接，请找他们处理。")
	removed := ReferenceInput{To: from.Code()}
	for _, code := range in.Assets {
		file, err := visible(c, code)
		if err != nil {
			return ReferenceList{}, err
		}
		if !mayRemoveAny && file.Uploader != c.Actor.Caller() {
			return ReferenceList{}, forbidden
		}
		n, err := c.DB.Detach(c, db.DetachParams{Subject: from.Code(), Slot: string(References), AssetID: file.ID, RemovedAt: c.Stamp()})
		if err != nil {
			return ReferenceList{}, err
		}
		if n > 0 {
			removed.Assets = append(removed.Assets, code)
		}
	}
	for _, link := range in.Links {
		adder, err := c.DB.ReferenceLinkAdder(c, from.Code(), link)
		if err != nil && !db.Missing(err) {
			return ReferenceList{}, err
		}
		if !mayRemoveAny && adder != c.Actor.Caller() {
			return ReferenceList{}, forbidden
		}
		n, err := c.DB.RemoveReferenceLink(c, from.Code(), link, c.Stamp())
		if err != nil {
			return ReferenceList{}, err
		}
		if n > 0 {
			removed.Links = append(removed.Links, link)
		}
	}
	if removed.count() == 0 {
		return ReferenceList{}, action.Refused("%s 里没有这些参考资料，可能已经移除了。", from.Label())
	}
	// Unconfirmed, the runner rolls the removal back.
	if err := c.Confirm("移除 %d 份参考资料，之后可以重新添加", removed.count()); err != nil {
		return ReferenceList{}, err
	}
	c.Record(action.Aside, "移除了 %d 份参考资料", removed.count())
	if err := c.Reverse(flow.AttachReferenceAssets, removed); err != nil {
		return ReferenceList{}, err
	}
	return listReferences(c, from)
}

func listReferences(c *action.Call, of action.Subject) (ReferenceList, error) {
	all, err := LoadAttachments(c, of.Code())
	return ReferenceList{Assets: all.Files(of.Code(), References), Links: all.Links(of.Code())}, err
}
