package verbs

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  team.UpdateUser.Definition,
		Topic:   "管理",
		Says:    []string{"给设计师加上采购角色"},
		Done:    "成员已修改",
		Cue:     pattern(`角色|权限|设[为成]|[改升调][为成]|当|兼|开通?|加上?|去掉|取消|收回|停用|禁用|启用|恢复|离职`),
		Manner:  intent.Staffed | intent.Told,
		Private: true,
		Fill:    fillUser,
	})
}

var (
	roleWords = map[action.Role]intent.Pattern{
		action.Designer: pattern(`设计`),
		action.Modeler:  pattern(`建模`),
		action.Buyer:    pattern(`采购|跟单`),
		action.Approver: pattern(`审批`),
		action.Manager:  pattern(`主管|经理`),
		action.Admin:    pattern(`管理员|admin`),
	}
	losesRole    = pattern(`去掉|取消|收回|撤|拿掉|下掉|不再|不[当做是用]|关掉|移除`)
	switchesOff  = pattern(`停用|禁用|离职|封|关[掉闭]?账号|账号[关停]|走了`)
	switchesOn   = pattern(`启用|恢复|回来|解封`)
	changesRoles = pattern(`[改转换调][成为做去岗]`)
)

func fillUser(s *dialog.Scene) ([]view.Request, error) {
	user, err := s.Names.People.Find("user", cmp.Or(peopleIn(s, s.Words)...))
	if err != nil {
		return nil, action.Invalid("是哪位同事？请带上名字；新同事先给我发一条消息就会加入。")
	}
	s.Doubt() // Rights are too easily given by a remark.
	req := s.Request(view.Input{"user": s.Names.PersonCode(user)})
	roles := []string{string(action.Member)}
	changed := false
	for _, role := range action.Roles()[1:] {
		named := slices.ContainsFunc(s.Words.Clauses(), func(c intent.Phrase) bool { return c.Has(roleWords[role]) })
		lost := slices.ContainsFunc(s.Words.Clauses(), func(c intent.Phrase) bool { return c.Has(roleWords[role]) && c.Has(losesRole) })
		changed = changed || named
		if named && !lost || !named && slices.Contains(user.Roles, role) && !s.Words.Has(changesRoles) {
			roles = append(roles, string(role))
		}
	}
	switch {
	case changed:
		return one(req.With("roles", roles))
	case s.Words.Has(switchesOff):
		return one(req.With("active", false))
	case s.Words.Has(switchesOn):
		return one(req.With("active", true))
	case nameIn(s.Words, renamed) != "":
		return one(req.With("name", nameIn(s.Words, renamed)))
	}
	return nil, action.Invalid("要给%s什么角色？可以是设计师、建模师、采购、审批人、主管或管理员。", user.Name)
}
