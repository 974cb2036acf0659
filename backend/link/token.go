package link

import (
	"context"
	"errors"
	"strings"

	"github.com/golang-jwt/jwt/v5"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/signing"
)

var errUnknownKey = errors.New("no key has that id")

func sign(c *action.Call, row db.PageLink) (Link, error) {
	keys, err := signing.Links.Keys(c)
	if err != nil {
		return Link{}, err
	}
	return signWith(c, keys[0], row)
}

func signWith(c *action.Call, key db.SigningKey, row db.PageLink) (Link, error) {
	claims := jwt.RegisteredClaims{ID: action.KindLink.Code(row.ID), IssuedAt: jwt.NewNumericDate(row.CreatedAt.Time)}
	if row.Task == "" {
		claims.ExpiresAt = jwt.NewNumericDate(row.ExpiresAt.Time)
	}
	token := jwt.NewWithClaims(jwt.SigningMethodHS256, claims)
	token.Header["kid"] = key.ID
	signed, err := token.SignedString(key.Secret)
	return newLink(c, row, signed), err
}

// Open checks the token from a link's address, and returns the link even if it has expired.
// It says nothing of who may see the page: the actions that the page calls decide that.
func Open(ctx context.Context, r *action.Runner, token string) (l Link, err error) {
	err = r.View(ctx, action.System(), func(c *action.Call) error {
		claims, err := verify(c, token)
		if err != nil {
			return err
		}
		row, err := live(c, claims.ID)
		switch {
		case action.HasCode(err, action.CodeNotFound):
			return gone()
		case err != nil:
			return err
		case claims.IssuedAt == nil || claims.IssuedAt.Unix() != row.CreatedAt.Unix():
			// After a restore, a new link takes the id of one that was made since the backup.
			return gone()
		}
		l = newLink(c, row, token)
		return nil
	})
	return l, err
}

// verify checks the signature alone. The row holds the expiry too, and to the millisecond.
func verify(c *action.Call, token string) (claims jwt.RegisteredClaims, err error) {
	keys, err := signing.Links.Keys(c)
	if err != nil {
		return claims, err
	}
	_, err = jwt.ParseWithClaims(token, &claims, func(t *jwt.Token) (any, error) {
		for _, key := range keys {
			if t.Header["kid"] == key.ID {
				return key.Secret, nil
			}
		}
		return nil, errUnknownKey
	}, jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Name}), jwt.WithStrictDecoding(), jwt.WithoutClaimsValidation())
	if errors.Is(err, errUnknownKey) {
		return claims, gone()
	} else if err != nil || strings.ContainsAny(token, "\r\n") { // Even strict base64 skips line breaks.
		return claims, action.Forbidden("这个链接不完整或被改动过。请回到聊天里重新点开，或向发链接的人再要一个。")
	}
	return claims, nil
}

func gone() error {
	return action.Forbidden("这个链接已经失效。请向 Hermes 或发链接的人再要一个。")
}
