package team

import (
	"context"
	"crypto/sha256"
	"encoding/hex"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// Directory turns credentials into actors, and issues them. No catalogue action does either,
// so a token can never make another token.
type Directory struct{ runner *action.Runner }

// NewDirectory returns the directory of the runner's studio.
func NewDirectory(runner *action.Runner) *Directory { return &Directory{runner: runner} }

// Actor returns the person with the given id.
func (d *Directory) Actor(ctx context.Context, userID int64) (action.Actor, error) {
	return d.present(ctx, func(c *action.Call) (db.User, error) { return c.DB.User(c, userID) })
}

// present returns the person whom find reads. An unknown one is unauthenticated, one who has left is forbidden.
func (d *Directory) present(ctx context.Context, find func(*action.Call) (db.User, error)) (actor action.Actor, err error) {
	err = d.runner.View(ctx, action.System(), func(c *action.Call) error {
		row, err := find(c)
		switch {
		case db.Missing(err):
			return action.Errorf(action.CodeUnauthenticated, "还不知道你是谁，请先登录。")
		case err != nil:
			return err
		case !row.Active:
			return switchedOff()
		}
		actor = newUser(row).Actor()
		return nil
	})
	return actor, err
}

func switchedOff() error {
	return action.Forbidden("你的账号已停用。如果这是误会，请联系管理员。")
}

// asSystem runs one of the directory's own actions, which leaves an audit entry like any other.
func asSystem[In, Out any](ctx context.Context, d *Directory, a action.Action[In, Out], via action.Channel, in In) (Out, error) {
	reply, err := a.Run(ctx, d.runner, action.Request{Actor: action.System(), Via: via}, in)
	return reply.Result, err
}

func systemSpec(name string) action.Spec {
	return action.Spec{Name: name, Who: action.Only(action.Admin)}
}

// hashSecret is what is stored of a token or a code. These are long and random, so a fast hash is enough.
func hashSecret(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}
