package link

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// Page names a page that does one job.
type Page string

// The pages.
const (
	InspirationCapture Page = "inspiration-capture"
	InspirationReview  Page = "inspiration-review"
	ImageReview        Page = "ai-image-review"
	ModelBrief         Page = "model-brief"
	SampleFeedback     Page = "sample-feedback"
	ProgressBoard      Page = "progress-board"
	ApprovalReview     Page = "approval-review"
	SignOffs           Page = "sign-offs"
	Quotes             Page = "quotes"
	Admin              Page = "admin"
	Idea               Page = "idea"
	Plan               Page = "plan"
)

// The pages of guest links. Only [Grant] makes a link to one.
const (
	Factory  Page = "factory"
	Enquiry  Page = "enquiry"
	Modeler  Page = "modeler"
	Licensor Page = "licensor"
)

var guestPages = map[Page]struct {
	title  string
	keptOn Page
}{Factory: {"打样任务", Quotes}, Enquiry: {"询价", Quotes}, Modeler: {"建模任务", ModelBrief}, Licensor: {"监修", SignOffs}}

// KeptOn is the studio's page on which the links to a guest's page are kept.
func (p Page) KeptOn() Page { return guestPages[p].keptOn }

// Inviters says who may make, hold and end a guest link to the page. With a factory's, one can enter and read its prices.
func (p Page) Inviters() action.Who {
	if p == Modeler || p == Licensor {
		return action.OwnerOr(action.Designer, action.Buyer)
	}
	return action.Only(action.Buyer, action.Manager)
}

type pageRule struct {
	page         Page
	title        string
	about        []action.Kind // The kinds of subject that it can show.
	needsSubject bool
}

var (
	aboutProject = []action.Kind{action.KindProject}
	pageRules    = []pageRule{
		{InspirationCapture, "采集灵感", []action.Kind{action.KindInspiration, action.KindProject}, false},
		{InspirationReview, "灵感筛选", []action.Kind{action.KindInspiration, action.KindProject}, false},
		{ImageReview, "AI 图筛选", aboutProject, true},
		{ModelBrief, "建模需求单", aboutProject, true},
		{SampleFeedback, "样品反馈", aboutProject, true},
		{ProgressBoard, "进度看板", aboutProject, false},
		{ApprovalReview, "最终审批", aboutProject, true},
		{SignOffs, "签核", aboutProject, true},
		{Quotes, "报价与工厂", aboutProject, true},
		{Admin, "管理", nil, false},
		{Idea, "想法", []action.Kind{action.KindIdea}, false},
		{Plan, "计划", []action.Kind{action.KindPlan}, false},
	}
)

// Title is the page's Chinese name.
func (p Page) Title() string {
	if guests, ok := guestPages[p]; ok {
		return guests.title
	}
	rule, _ := p.rule()
	return rule.title
}

func (p Page) rule() (pageRule, error) {
	i := slices.IndexFunc(pageRules, func(rule pageRule) bool { return rule.page == p })
	if i >= 0 {
		return pageRules[i], nil
	}
	var names []string
	for _, rule := range pageRules {
		names = append(names, string(rule.page))
	}
	return pageRule{}, action.Invalid("没有「%s」这个页面。可用的页面：%s。", text.Clip(string(p), 40), strings.Join(names, "、")).In("page")
}

// Pages lists the pages that [Create] makes links to.
func Pages() []Page {
	pages := make([]Page, len(pageRules))
	for i, rule := range pageRules {
		pages[i] = rule.page
	}
	return pages
}
