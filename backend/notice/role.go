package notice

import (
	"context"

	"github.com/lingxi-zaowu/lingxi/backend/action"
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
