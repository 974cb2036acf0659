// Package signing keeps the keys that sign links and sessions. They live in the database and are read at each use,
// so every node follows a rotation at once.
package signing

import (
	"crypto/rand"
	"fmt"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// Ring is the keys of one purpose. A key's id is the ring's name and a number, as in link-2.
type Ring string

// The rings.
const (
	Links    Ring = "link"
	Sessions Ring = "session"
)

var rings = []Ring{Links, Sessions}

// Keys returns at least one key. The first signs, and all verify.
func (r Ring) Keys(c *action.Call) ([]db.SigningKey, error) {
	keys, err := c.DB.SigningKeys(c, r.id("%"))
	if err == nil && len(keys) == 0 {
		return nil, fmt.Errorf("there is no %s key; restart the server to make one", r)
	}
	return keys, err
}

// Ensure gives each empty ring its first key.
func Ensure(c *action.Call) error {
	return eachRing(c, func(r Ring, keys []db.SigningKey) error {
		if len(keys) > 0 {
			return nil
		}
		return c.DB.AddSigningKey(c, r.id("1"), newSecret())
	})
}

// Rotate gives each ring a new first key. With dropOld, that is its only one.
func Rotate(c *action.Call, dropOld bool) error {
	return eachRing(c, func(r Ring, keys []db.SigningKey) error {
		var newest int
		for _, key := range keys {
			number, _ := strconv.Atoi(strings.TrimPrefix(key.ID, r.id("")))
			newest = max(newest, number)
		}
		if dropOld {
			if err := c.DB.DropSigningKeys(c, r.id("%")); err != nil {
				return err
			}
		}
		return c.DB.AddSigningKey(c, r.id(strconv.Itoa(newest+1)), newSecret())
	})
}

func eachRing(c *action.Call, change func(Ring, []db.SigningKey) error) error {
	if err := c.Lock("signing keys"); err != nil {
		return err
	}
	for _, r := range rings {
		keys, err := c.DB.SigningKeys(c, r.id("%"))
		if err != nil {
			return err
		}
		if err := change(r, keys); err != nil {
			return err
		}
	}
	return nil
}

func (r Ring) id(number string) string { return string(r) + "-" + number }

func newSecret() []byte {
	secret := make([]byte, 32)
	_, _ = rand.Read(secret) // It never fails.
	return secret
}
