package notice

import (
	"context"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// TellRole stores the notice for everyone who holds the role. It is for news that no action causes.
func (n Notice) TellRole(ctx context.Context, runner *action.Runner, role action.Role) error {
	return runner.Maintain(ctx, func(c *action.Call) error {
		roster, err := team.LoadRoster(c)
		if err != nil {
			return err
		}
		return n.Tell(c, roster.With(role)...)
	})
}

// Welcome is the first admin's checklist.
func Welcome() Notice {
	return Notice{Kind: FirstSteps, Page: link.Admin, Once: "first steps", Text: `你是管理员和审批人。开工前还有三件事：
① 同事的角色：请大家各给我发一句话，再到管理页分配设计、建模、采购。
② 审批人：谁来终审，就把审批人的角色给谁。自己提交的申请，自己不能批。
③ 手头的表格：把项目、工厂或灵感的 Excel 发给我，看过预览再导入。`}
}
