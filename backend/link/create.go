package link

import (
	"cmp"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const (
	day         = 24 * 60 * 60
	defaultLife = 7 * day
	longestLife = 90 * day
)

// CreateInput says where a link leads.
type CreateInput struct {
	Page        Page   `json:"page" label:"页面" jsonschema:"The page's name, such as ai-image-review."`
	Project     string `json:"project,omitempty" label:"项目" jsonschema:"The project that the page shows."`
	Inspiration string `json:"inspiration,omitempty" label:"灵感" jsonschema:"The inspiration that an inspiration page shows."`
	TTLSeconds  int    `json:"ttl_seconds,omitempty" label:"有效期" jsonschema:"How long it lasts: a week by default, 90 days at most."`
}

// Validate checks the lifetime.
func (in CreateInput) Validate() error {
	if in.TTLSeconds < 0 || in.TTLSeconds > longestLife {
		return action.Invalid("有效期要在 1 到 %d 秒（90 天）之间。", longestLife).In("ttl_seconds")
	}
	return nil
}

// Create makes a link.
var Create = action.Define(action.Spec{
	Name: "create_action_page_link", Title: "生成页面链接", Who: action.Only(action.Member), TeamMay: true,
	Description: "Make a signed, expiring link to a page. Whoever opens it acts with their own rights.",
}, create)

func create(c *action.Call, in CreateInput) (Link, error) {
	rule, err := in.Page.rule()
	if err != nil {
		return Link{}, err
	}
	code := cmp.Or(in.Project, in.Inspiration)
	if code != "" {
		subject, err := c.Find(code)
		if err != nil {
			return Link{}, err
		}
		if kind, _ := action.ParseCode(subject.Code()); !slices.Contains(rule.about, kind) {
			return Link{}, action.Invalid("「%s」页面不能显示 %s，请给一个项目编号。", rule.title, subject.Code()).In("project")
		}
		c.About(subject)
		code = subject.Code()
	} else if rule.needsSubject {
		return Link{}, action.Invalid("「%s」页面要指明项目，请补上。", rule.title).In("project")
	}
	behindButton := c.Via == action.ViaChat || c.Via == action.ViaPage
	if behindButton {
		c.SkipAudit() // There a link is only what lies behind a button, which nobody asked for.
	}
	c.Say("已生成「%s」的链接", rule.title)
	made, err := issue(c, in.Page, code, cmp.Or(in.TTLSeconds, defaultLife))
	if err != nil || behindButton {
		return made, err
	}
	return made, c.Reverse("revoke_page_link", Input{Link: made.ID})
}

// To makes a week's link to a page about the subject, for a verb whose result carries one.
func To(c *action.Call, page Page, subject string) (Link, error) {
	return issue(c, page, subject, defaultLife)
}

func issue(c *action.Call, page Page, subject string, seconds int) (Link, error) {
	row, err := c.DB.AddPageLink(c, db.AddPageLinkParams{
		Page: string(page), Subject: subject, Creator: c.Actor.Caller(), CreatedAt: c.Stamp(),
		ExpiresAt: storage.At(c.Now.Add(time.Duration(seconds) * time.Second)),
	})
	if err != nil {
		return Link{}, err
	}
	return sign(c, row)
}

// Input names a link.
type Input struct {
	Link string `json:"link" label:"链接编号" jsonschema:"The link's id, such as L-12."`
}

// Renew makes a new link to where an old one led, for someone who may see what is there.
var Renew = action.Define(action.Spec{
	Name: "renew_page_link", Title: "续期链接", Who: action.Only(action.Member), TeamMay: true,
	Description: "Make a fresh link to the page and object of an old one.",
}, func(c *action.Call, in Input) (Link, error) {
	old, err := live(c, in.Link)
	if err != nil {
		return Link{}, err
	}
	if old.Task != "" {
		return Link{}, action.Refused("发给外面的链接不会过期，不用续期。要换一个，请找采购或负责人。")
	}
	return create(c, CreateInput{Page: Page(old.Page), Project: old.Subject})
})

// Revoke ends a link for good.
var Revoke = action.Define(action.Spec{
	Name: "revoke_page_link", Title: "作废链接", Who: action.Only(action.Member), Irreversible: true,
	Description: "End a link that you made. A manager can end anyone's, and whoever may make a guest link can end it.",
}, func(c *action.Call, in Input) (struct{}, error) {
	row, err := live(c, in.Link)
	if err != nil {
		return struct{}{}, err
	}
	if row.Task != "" {
		return struct{}{}, revokeGuest(c, row)
	}
	if row.Creator != c.Actor.Caller() && !c.Actor.Has(action.Manager) {
		return struct{}{}, action.Forbidden("只有生成链接的人和主管可以作废它，请找他们处理。")
	}
	c.Say("链接 %s 已作废", action.KindLink.Code(row.ID))
	return struct{}{}, c.DB.RevokePageLink(c, row.ID, c.Stamp())
})
