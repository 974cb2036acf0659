package team

import (
	"context"
	"crypto/rand"
	"regexp"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const (
	purposeSignIn = "signin"
	purposeAdmin  = "admin"

	signInLife    = time.Hour
	adminCodeLife = 7 * 24 * time.Hour
)

// codeInput holds a code's hash, so that the audit log never holds the code.
type codeInput struct {
	Hash string `json:"hash"`
	User string `json:"user,omitempty" label:"成员"`
}

// SignInURL returns an address that signs the named person in once, within an hour.
func (d *Directory) SignInURL(ctx context.Context, user string) (string, error) {
	code := rand.Text()
	if _, err := asSystem(ctx, d, issueSignIn, action.ViaCommand, codeInput{Hash: hashSecret(code), User: user}); err != nil {
		return "", err
	}
	return d.runner.PublicURL + "/signin/" + code, nil
}

var issueSignIn = action.Define(systemSpec("issue_signin"), func(c *action.Call, in codeInput) (User, error) {
	roster, err := LockRoster(c)
	if err != nil {
		return User{}, err
	}
	user, err := roster.FindActive("user", in.User)
	if err != nil {
		return User{}, err
	}
	c.Say("为 %s 生成了登录链接", user.Name)
	return user, c.DB.AddOneTimeCode(c, db.AddOneTimeCodeParams{
		Hash: in.Hash, Purpose: purposeSignIn, UserID: storage.OptionalID(user.Actor().UserID),
		ExpiresAt: storage.At(c.Now.Add(signInLife)),
	})
})

// PeekSignIn returns whom a sign-in code is for, without using it up.
func (d *Directory) PeekSignIn(ctx context.Context, code string) (action.Actor, error) {
	return d.present(ctx, func(c *action.Call) (db.User, error) { return signInHolder(c, hashSecret(code)) })
}

// SignIn uses up a sign-in code and returns whom it was for.
func (d *Directory) SignIn(ctx context.Context, code string) (action.Actor, error) {
	id, err := asSystem(ctx, d, useSignIn, action.ViaPage, codeInput{Hash: hashSecret(code)})
	if err != nil {
		return action.Actor{}, err
	}
	return d.Actor(ctx, id)
}

var useSignIn = action.Define(systemSpec("sign_in"), func(c *action.Call, in codeInput) (int64, error) {
	user, err := signInHolder(c, in.Hash)
	if err != nil {
		return 0, err
	}
	c.Say("%s 用一次性链接登录", user.Name)
	return user.ID, c.DB.UseOneTimeCode(c, in.Hash, c.Stamp())
})

func signInHolder(c *action.Call, hash string) (db.User, error) {
	code, err := unusedCode(c, hash, purposeSignIn,
		action.Errorf(action.CodeUnauthenticated, "这个登录链接无效、已用过或已过期。请让管理员用 lingxi signin 再生成一个。"))
	if err != nil {
		return db.User{}, err
	}
	return c.DB.User(c, int64(code.UserID))
}

func unusedCode(c *action.Call, hash, purpose string, refusal error) (db.OneTimeCode, error) {
	if err := c.Lock("code " + hash); err != nil {
		return db.OneTimeCode{}, err
	}
	code, err := c.DB.OneTimeCode(c, hash, purpose)
	if db.Missing(err) || err == nil && (!code.UsedAt.IsZero() || c.Now.After(code.ExpiresAt.Time)) {
		return code, refusal
	}
	return code, err
}

// AdminCode returns a code that makes whoever sends it to Hermes admin and approver, or "" if there is an admin.
func (d *Directory) AdminCode(ctx context.Context) (code string, err error) {
	err = d.runner.Maintain(ctx, func(c *action.Call) error {
		roster, err := LoadRoster(c)
		if err != nil || len(roster.With(action.Admin)) > 0 {
			return err
		}
		code = "ADMIN-" + rand.Text()[:16]
		return c.DB.AddOneTimeCode(c, db.AddOneTimeCodeParams{
			Hash: hashSecret(code), Purpose: purposeAdmin, ExpiresAt: storage.At(c.Now.Add(adminCodeLife)),
		})
	})
	return code, err
}

var adminCodePattern = regexp.MustCompile(`admin-[a-z2-7]{16}`)

// FindAdminCode returns what looks like an admin code in a message, or "".
func FindAdminCode(message string) string {
	return strings.ToUpper(adminCodePattern.FindString(text.Fold(message)))
}

// ClaimAdmin makes the request's actor admin and approver, if the code is good and there is still no admin.
func (d *Directory) ClaimAdmin(ctx context.Context, req action.Request, code string) (action.Reply[User], error) {
	return claimAdmin.Run(ctx, d.runner, req, codeInput{Hash: hashSecret(code)})
}

var claimAdmin = action.Define(action.Spec{Name: "claim_admin", Who: action.Only(action.Member)},
	func(c *action.Call, in codeInput) (User, error) {
		roster, err := LockRoster(c)
		if err != nil {
			return User{}, err
		}
		if len(roster.With(action.Admin)) > 0 {
			return User{}, action.Refused("已经有管理员了，这个口令不再有效。需要权限请找管理员。")
		}
		if _, err := unusedCode(c, in.Hash, purposeAdmin, action.Forbidden("口令不对或已过期。请重启服务，从日志里复制新的口令。")); err != nil {
			return User{}, err
		}
		if err := c.DB.UseOneTimeCode(c, in.Hash, c.Stamp()); err != nil {
			return User{}, err
		}
		user := roster.User(c.Actor.UserID)
		user.Roles = append(user.Roles, action.Admin, action.Approver)
		c.Say("%s 现在是管理员和审批人", user.Name)
		return saveUser(c, roster.User(c.Actor.UserID), user)
	})
