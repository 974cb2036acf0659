package team

import (
	"context"
	"crypto/rand"
	"database/sql"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// SessionLife is how long a browser stays signed in.
const SessionLife = 30 * 24 * time.Hour

// StartSession returns the secret of a new session, for a person who has just proved who they are.
func (d *Directory) StartSession(ctx context.Context, person action.Actor) (string, error) {
	secret := rand.Text()
	return secret, d.runner.Maintain(ctx, func(c *action.Call) error {
		roster, err := LockRoster(c) // Or a session could begin just after all of theirs were ended.
		if err != nil {
			return err
		}
		if !roster.User(person.UserID).Active {
			return switchedOff()
		}
		return c.DB.AddSession(c, hashSecret(secret), person.UserID, storage.At(c.Now.Add(SessionLife)))
	})
}

// BySession returns who is signed in with a session's secret, with the roles that they have now.
// The error is [action.CodeForbidden] while they are switched off,
// and else [action.CodeUnauthenticated] once it has ended.
func (d *Directory) BySession(ctx context.Context, secret string) (action.Actor, error) {
	return d.present(ctx, func(c *action.Call) (db.User, error) {
		session, err := c.DB.SessionHolder(c, hashSecret(secret))
		over := session.Ended || c.Now.After(session.ExpiresAt.Time)
		if err == nil && over && session.User.Active {
			return db.User{}, sql.ErrNoRows
		}
		return session.User, err
	})
}

// EndSession signs one browser out. No copy of its cookie works afterwards.
func (d *Directory) EndSession(ctx context.Context, secret string) error {
	return d.runner.Maintain(ctx, func(c *action.Call) error { return c.DB.EndSession(c, hashSecret(secret)) })
}
