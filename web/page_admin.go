package web

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/handover"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/pages"
	"github.com/lingxi-zaowu/lingxi/pages/adminpage"
)

var admin = page{
	show: showAdmin,
	actions: []*action.Definition{
		team.AddUser.Definition, team.UpdateUser.Definition, handover.Transfer.Definition, team.UpdateSettings.Definition,
		factory.Save.Definition, team.RevokeToken.Definition, link.Revoke.Definition, team.RetryJob.Definition,
		sheet.Import.Definition, sheet.UndoImport.Definition, team.UpdateRoute.Definition,
		factory.Rename.Definition, factory.UpdateShortNames.Definition, factory.SetBreak.Definition,
		factory.Archive.Definition, factory.Restore.Definition, factory.Merge.Definition,
	},
	adjust: func(form url.Values) {
		closeUpLevels(form)
		listSampleTypes(form)
		listAlongside(form)
	},
}

func showAdmin(v *visit) (templ.Component, error) {
	if !v.actor.Has(action.Admin) {
		return nil, action.Forbidden("这个页面只有管理员可以打开。需要改角色或设置，请找管理员。")
	}
	switch adminpage.Tab(v.query("tab")) {
	case adminpage.TabRules:
		return showRules(v)
	case adminpage.TabFactories:
		factories, err := read(v, factory.List, product.Paging{})
		return adminpage.Factories(factories.Items), err
	case adminpage.TabImport:
		return showImport(v)
	case adminpage.TabTokens:
		return showTokens(v, team.NewToken{})
	case adminpage.TabLinks:
		links, err := read(v, link.List, link.ListInput{GuestsOnly: v.query("all") == "", Before: int64(v.number("before"))})
		return adminpage.Links(links), err
	case adminpage.TabHealth:
		return showHealth(v)
	case adminpage.TabAudit:
		log, err := read(v, team.ListAuditLog, team.AuditInput{Subject: v.query("subject"), Before: int64(v.number("before"))})
		return adminpage.Audit(log, backend.Catalogue()), err
	}
	return showPeople(v)
}

func showPeople(v *visit) (_ templ.Component, err error) {
	if v.frame.Seen, err = v.Backend.People.Version(v.r.Context()); err != nil {
		return nil, err
	}
	people, err := read(v, team.ListUsers, struct{}{})
	return adminpage.People(people.Items), err
}

func showRules(v *visit) (_ templ.Component, err error) {
	if v.frame.Seen, err = v.Backend.People.Version(v.r.Context()); err != nil {
		return nil, err
	}
	settings, err := read(v, team.GetSettings, struct{}{})
	if err != nil {
		return nil, err
	}
	people, err := read(v, team.ListUsers, struct{}{})
	return adminpage.Rules(settings, people.Items), err
}

func showHealth(v *visit) (templ.Component, error) {
	jobs, err := read(v, team.ListFailedJobs, struct{}{})
	if err != nil {
		return nil, err
	}
	notices, err := read(v, notice.List, notice.ListInput{Status: notice.Failed})
	if err != nil {
		return nil, err
	}
	usage, err := read(v, notice.GetUsage, struct{}{})
	return adminpage.Health(jobs.Items, notices.Items, usage), err
}

func showTokens(v *visit, fresh team.NewToken) (templ.Component, error) {
	tokens, err := read(v, team.ListTokens, struct{}{})
	if err != nil {
		return nil, err
	}
	people, err := read(v, team.ListUsers, struct{}{})
	return adminpage.Tokens(tokens.Items, people.Items, fresh), err
}

// enterAdmin is enter for a form that has a route of its own, and answers with its tab.
func (v *visit) enterAdmin(tab adminpage.Tab) error {
	if err := v.enter(); err != nil {
		return err
	}
	if v.link.Page != link.Admin {
		return errNotThisPage
	}
	v.frame.Query.Set("tab", string(tab))
	return nil
}

// createToken has a route of its own, because it answers with the page and not with a redirect:
// the secret is in that one answer, and in no cookie, address or record.
func createToken(v *visit) error {
	if err := v.enterAdmin(adminpage.TabTokens); err != nil {
		return err
	}
	if v.link.Expired {
		return v.render(http.StatusGone, pages.Expired(v.link, nil))
	}
	typed, err := v.readForm()
	if err != nil {
		return err
	}
	req := v.request()
	req.Key = typed.last("_nonce")
	days, _ := strconv.Atoi(typed.last("days"))
	fresh, err := v.Backend.People.CreateTokenAs(v.r.Context(), req, team.TokenInput{
		User: typed.last("user"), Agent: typed.last("agent"), Team: typed.last("team") == "true",
		Scope: team.Scope(typed.last("scope")), Tools: typed.last("tools"), Days: days,
	})
	status := http.StatusOK
	if err != nil {
		status = v.refuse(typed, err)
	} else {
		v.frame.Done = pages.Done{Form: typed.id(), Summary: "已创建令牌 " + fresh.ID + "。"}
	}
	content, err := showTokens(v, fresh)
	if err != nil {
		return err
	}
	return v.render(status, content)
}
