package team

import (
	"context"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/signing"
)

// SessionKeys returns the secrets of session cookies as they are now. The first signs, and all verify.
func (d *Directory) SessionKeys(ctx context.Context) (secrets [][]byte, err error) {
	err = d.runner.View(ctx, action.System(), func(c *action.Call) error {
		keys, err := signing.Sessions.Keys(c)
		for _, key := range keys {
			secrets = append(secrets, key.Secret)
		}
		return err
	})
	return secrets, err
}

// RotateKeysInput says what becomes of all that the old keys have signed.
type RotateKeysInput struct {
	// EndOld signs everyone out and ends every link. Each guest link gets a new address, to be sent to its factory.
	EndOld bool `json:"end_old,omitempty"`
}

// RotateKeys signs links and sessions with new keys from now on, on every node.
func (d *Directory) RotateKeys(ctx context.Context, in RotateKeysInput) error {
	_, err := asSystem(ctx, d, rotateKeys, action.ViaCommand, in)
	return err
}

var rotateKeys = action.Define(systemSpec("rotate_keys"), func(c *action.Call, in RotateKeysInput) (none struct{}, err error) {
	c.Say("已更换签名密钥")
	if err := signing.Rotate(c, in.EndOld); err != nil || !in.EndOld {
		return none, err
	}
	c.Say("原有的链接和登录全部失效")
	return none, c.DB.RevokeMembersLinks(c, c.Stamp())
})
