package web_test

import (
	"slices"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestAnAdminPageOpenedEarlierWritesOnlyWhatWasEdited(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	s := site.Studio
	other := s.Hire("另一位管理员", "ou_other", action.Admin)
	tab, address := site.Tab(s.Admin, webtest.Phone), site.Link(link.Admin, "")
	user := func(id int64) team.User {
		return team.Roster(backendtest.Do(s, other, team.ListUsers, struct{}{}).Items).User(id)
	}
	retire := func(person action.Actor) {
		in := team.UpdateUserInput{User: person.Name, Roles: []action.Role{action.Member}, Active: new(false)}
		backendtest.Do(s, other, team.UpdateUser, in)
	}

	tab.Open(address)
	retire(s.Buyer)
	tab.Click("采购", "#U-5-fold")
	tab.Fill("飞书 open_id", "", "#U-5")
	tab.Click("保存", "#U-5")
	tab.Sees("更新了成员 采购：解绑了飞书账号。")
	if got := user(s.Buyer.UserID); got.Active || len(got.Roles) != 1 || got.FeishuOpenID != "" {
		t.Errorf("the buyer is %+v", got)
	}

	retire(s.Designer)
	tab.Click("设计师", "#U-3-fold")
	tab.Click("主管", "#U-3")
	tab.Click("保存", "#U-3")
	tab.Sees("另一位管理员 角色从「设计师」改为「成员」", "没有生效")
	if got := user(s.Designer.UserID); len(got.Roles) != 1 {
		t.Errorf("after the clash, the designer is %+v", got)
	}
	tab.Click("保存", "#U-3")
	tab.Sees("更新了成员 设计师")
	if got := user(s.Designer.UserID); got.Active || !slices.Contains(got.Roles, action.Manager) {
		t.Errorf("after insisting on the roles, the designer is %+v", got)
	}

	tab.Open(address + "?tab=rules")
	backendtest.Do(s, other, team.UpdateSettings, team.UpdateSettingsInput{
		QuietUntil: new(7), AllowSkipLevel: new(true), ApprovalLevels: []team.Level{{Name: "初审"}, {Name: "终审"}},
	})
	tab.Click("允许审批自己提交的申请")
	tab.Click("保存审批链")
	tab.Sees("审批链改为「初审（任何审批人） → 终审（任何审批人）」", "没有生效")
	backendtest.Do(s, other, team.UpdateSettings, team.UpdateSettingsInput{DigestHour: new(8)})
	tab.Fill("免打扰从", "22:00")
	tab.Click("保存通知时间")
	tab.Sees("设置已保存：免打扰开始从 21 点改为 22 点。")
	got := backendtest.Do(s, other, team.GetSettings, struct{}{})
	if len(got.ApprovalLevels) != 2 || !got.AllowSkipLevel || got.QuietUntil != 7 || got.DigestHour != 8 {
		t.Errorf("the settings are %+v", got)
	}
}
