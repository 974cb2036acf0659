// Package link makes and checks the signed, expiring links that lead from chat to a page.
//
// A link names one page and one object, and is backed by a row so that it can be revoked.
// It never signs anyone in: whoever opens it does so with their own session and their own rights.
// A guest link is the exception: it lets a factory into one sample task, for as long as that is open.
package link

import (
	"context"
	"errors"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// KeyID names the signing key of links.
const KeyID = "link-1"

// Link leads to a page.
type Link struct {
	ID   string `json:"id"`
	Page Page   `json:"page"`
	// Subject is the code of the project or inspiration that the page shows, if it shows one.
	Subject string `json:"subject,omitempty"`
	// Task is the code of the sample task that a guest link grants. Such a link has no ExpiresAt.
	Task      string    `json:"task,omitempty"`
	URL       string    `json:"url"`
	ExpiresAt time.Time `json:"expires_at,omitzero"`
	// Expired marks a link that is good for nothing but [Renew].
	Expired bool `json:"expired,omitempty"`

	token, creator string
}

// Path is the link's address without the host.
func (l Link) Path() string { return "/p/" + l.token }

func newLink(c *action.Call, row db.PageLink, token string) Link {
	l := Link{
		ID: action.KindLink.Code(row.ID), Page: Page(row.Page), Subject: row.Subject, Task: row.Task,
		ExpiresAt: c.Local(row.ExpiresAt), Expired: row.Task == "" && !c.Now.Before(row.ExpiresAt.Time), token: token, creator: row.Creator,
	}
	l.URL = c.Site.PublicURL + l.Path()
	return l
}

func sign(c *action.Call, row db.PageLink) (Link, error) {
	key, err := c.DB.SigningKey(c, KeyID)
	if err != nil {
		return Link{}, err
	}
	claims := jwt.RegisteredClaims{ID: action.KindLink.Code(row.ID)}
	if row.Task == "" {
		claims.ExpiresAt = jwt.NewNumericDate(row.ExpiresAt.Time)
	}
	token := jwt.NewWithClaims(jwt.SigningMethodHS256, claims)
	token.Header["kid"] = KeyID
	signed, err := token.SignedString(key)
	return newLink(c, row, signed), err
}

// Open checks the token from a link's address, and returns the link even if it has expired.
// It says nothing of who may see the page: the actions that the page calls decide that.
func Open(ctx context.Context, r *action.Runner, token string) (l Link, err error) {
	err = r.View(ctx, action.System(), func(c *action.Call) error {
		id, err := verify(c, token)
		if err != nil {
			return err
		}
		row, err := live(c, id)
		if err == nil {
			l = newLink(c, row, token)
		}
		return err
	})
	return l, err
}

// verify checks the signature alone. The row holds the expiry too, and to the millisecond.
func verify(c *action.Call, token string) (id string, err error) {
	key, err := c.DB.SigningKey(c, KeyID)
	if err != nil {
		return "", err
	}
	var claims jwt.RegisteredClaims
	_, err = jwt.ParseWithClaims(token, &claims, func(t *jwt.Token) (any, error) {
		if t.Header["kid"] != KeyID {
			return nil, errors.New("unknown key")
		}
		return key, nil
	}, jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Name}), jwt.WithStrictDecoding(), jwt.WithoutClaimsValidation())
	if err != nil {
		return "", action.Forbidden("这个链接不完整或被改动过。请回到聊天里重新点开，或向发链接的人再要一个。")
	}
	return claims.ID, nil
}

func live(c *action.Call, code string) (db.PageLink, error) {
	id, err := action.KindLink.Parse(code)
	if err != nil {
		return db.PageLink{}, err
	}
	row, err := c.DB.PageLink(c, id)
	switch {
	case db.Missing(err):
		return row, action.KindLink.NotFound(id)
	case err == nil && !row.RevokedAt.IsZero() && row.Task != "":
		return row, action.Forbidden("这个链接已被作废。需要的话，请向工作室再要一个。")
	case err == nil && !row.RevokedAt.IsZero():
		return row, action.Forbidden("这个链接已被作废。需要的话，请向 Hermes 再要一个。")
	}
	return row, err
}
