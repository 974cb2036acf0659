package showcase

import (
	"context"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// suggestion is something for a role to say while a product is at a stage.
type suggestion struct {
	role    action.Role
	product string
	stage   flow.Stage
	words   string
}

var suggestions = []suggestion{
	{action.Designer, rabbitTitle, flow.Sampling, "打开月兔夜灯的样品反馈"},
	{action.Designer, catTitle, flow.Concept, "看看招财猫的方案图"},
	{action.Designer, catTitle, flow.Modeling, "给招财猫写建模需求单"},
	{action.Designer, pandaTitle, flow.Modeling, "看看熊猫茶宠的模型"},
	{action.Designer, bearTitle, flow.Collecting, "给云朵小熊出几版 AI 图"},
	{action.Designer, bearTitle, flow.Concept, "看看云朵小熊的方案图"},
	{action.Modeler, pandaTitle, flow.Modeling, "看看熊猫茶宠的模型"},
	{action.Buyer, lionTitle, flow.Sampling, "醒狮到哪一步了"},
	{action.Buyer, rabbitTitle, flow.Sampling, "月兔夜灯比价"},
	{action.Buyer, seriesTitle, flow.Sampling, "庙会盲盒的样品到了"},
	{action.Approver, snowmanTitle, flow.Approval, "打开雪人冰箱贴的审批"},
	{action.Manager, lionTitle, flow.Sampling, "哪些项目逾期了"},
	{action.Manager, duckTitle, flow.Approved, "一共花了多少钱"},
	{action.Member, rabbitTitle, flow.Sampling, "月兔夜灯到哪一步了"},
}

// always holds what a role can say in any studio. The designer's are in the order that a product needs them.
var always = map[action.Role][]string{
	action.Designer: {
		"帮我采集这个产品灵感", "基于这个方向出几版 AI 图", "把这张图转成建模打样需求", "查看这个产品现在打样到哪一步了", "提交最终审批",
	},
	action.Manager: {"上周小结"},
	action.Admin:   {"打开管理页"},
	action.Member:  {"把这些图放进灵感库"},
}

// Suggest returns what the person with a Feishu id might say next, as the products stand now.
func Suggest(ctx context.Context, runner *action.Runner, openID string) (phrases []string) {
	role := action.Role(strings.TrimPrefix(openID, OpenID("")))
	listed, _ := board.List.Read(ctx, runner, action.System(), board.ListInput{}) // With no board, the general phrases will do.
	for _, s := range suggestions {
		isThere := func(row board.Row) bool { return row.Title == s.product && row.Stage == s.stage }
		if s.role == role && slices.ContainsFunc(listed.Items, isThere) {
			phrases = append(phrases, s.words)
		}
	}
	return slices.Concat(phrases, always[role], []string{"我的待办", "看一下进度看板", "帮助"})
}
