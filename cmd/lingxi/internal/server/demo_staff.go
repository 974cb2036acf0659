package server

import (
	"context"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot/emulator"
)

// demoRoles are the demo's accounts. The chat opens as the first.
var demoRoles = []action.Role{
	action.Designer, action.Modeler, action.Buyer, action.Approver, action.Manager, action.Admin, action.Member,
}

// demoPhrases are offered above the chat's text box, in the order that a product needs them.
var demoPhrases = []string{
	"帮我采集这个产品灵感",
	"把这些图放进灵感库",
	"基于这个方向出几版 AI 图",
	"把这张图转成建模打样需求",
	"查看这个产品现在打样到哪一步了",
	"把这轮样品打回修改",
	"提交最终审批",
	"看一下进度看板",
	"帮助",
}

// staffDemo gives the tenant an account for each role, and on the first start makes them the studio's people.
func (n *node) staffDemo(ctx context.Context, tenant *emulator.Emulator) error {
	var accounts []*emulator.User
	for _, role := range demoRoles {
		accounts = append(accounts, tenant.AddAccount(emulator.Account{OpenID: "ou_" + string(role), Name: role.Label()}))
	}
	tenant.AddGroup("产品群", accounts...)

	people, err := n.Roster(ctx)
	if err != nil || len(people) >= len(accounts) {
		return err
	}
	for i := len(people); i < len(accounts); i++ {
		person := team.AddUserInput{Name: accounts[i].Name, FeishuOpenID: accounts[i].OpenID, Roles: demoRoles[i : i+1]}
		if _, err := team.AddUser.Run(ctx, n.Runner, Operator, person); err != nil {
			return err
		}
	}
	// Someone who tries the demo in the evening should not wait until morning for a notice.
	neverQuiet := team.UpdateSettingsInput{QuietFrom: new(0), QuietUntil: new(0)}
	_, err = team.UpdateSettings.Run(ctx, n.Runner, Operator, neverQuiet)
	return err
}
