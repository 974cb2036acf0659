package notice

import (
	"cmp"
	"context"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/services"
)

// defaultQuota is the lowest monthly quota that Feishu's free plan has been known to have.
const defaultQuota = 10_000

const monthLayout = "2006-01"

// Usage is how much of Feishu's monthly quota the bot has spent.
type Usage struct {
	// Month is this month in the studio, as YYYY-MM.
	Month string `json:"month"`
	Calls int64  `json:"calls"`
	// Quota is the one in the settings. Feishu does not tell an app its tenant's.
	Quota int64 `json:"quota"`
	// Exhausted is set while Feishu refuses calls because the quota is spent.
	Exhausted bool `json:"exhausted"`
}

// GetUsage shows the admin this month's calls to Feishu.
var GetUsage = action.Define(action.Spec{
	Name: "get_feishu_usage", Title: "查看飞书用量", Who: action.Only(action.Admin), Reads: true,
	Description: "Count this month's calls to Feishu against the tenant's quota.",
}, func(c *action.Call, _ struct{}) (Usage, error) {
	month := c.Now.Format(monthLayout)
	row, err := c.DB.FeishuUsage(c, month)
	if err != nil && !db.Missing(err) {
		return Usage{}, err
	}
	quota := cmp.Or(services.Of(c.Site).FeishuQuota, defaultQuota)
	c.Say("本月已调用飞书 %d 次，额度按每月 %d 次估算。实际额度以飞书管理后台为准，由企业的所有自建应用共用", row.Calls, quota)
	if row.Refused {
		c.Say("额度已经用完，飞书正在拒绝发送，请升级飞书版本或等到下月 1 日")
	}
	return Usage{Month: month, Calls: row.Calls, Quota: quota, Exhausted: row.Refused}, nil
})

// CountCall records a call that Feishu counted against the quota.
func CountCall(ctx context.Context, runner *action.Runner) error {
	return runner.Maintain(ctx, func(c *action.Call) error { return c.DB.CountFeishuCalls(c, c.Now.Format(monthLayout), 1, false) })
}

// MarkExhausted records that Feishu refused a call because the quota is spent. The next counted call clears that.
func MarkExhausted(ctx context.Context, runner *action.Runner) error {
	return runner.Maintain(ctx, func(c *action.Call) error { return c.DB.CountFeishuCalls(c, c.Now.Format(monthLayout), 0, true) })
}
