package inbox

import (
	"context"
	"errors"
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
)

var errOutsider = action.Forbidden("Hermes 只为本企业的成员服务。请换用本企业的飞书账号。")

// Identify spends the code that a browser brought back to redirect. Someone of the app's own tenant
// joins on first contact, and anyone else is refused.
func (in *Inbox) Identify(ctx context.Context, code, redirect string) (action.Actor, error) {
	who, err := in.feishu.Exchange(ctx, code, redirect)
	if err != nil {
		failed := action.Errorf(action.CodeUnauthenticated, "飞书登录没有成功，请重新打开链接；一直不行请让管理员运行 lingxi doctor。")
		return action.Actor{}, errors.Join(failed, err)
	}
	return in.Member(ctx, feishu.Sender{OpenID: who.OpenID, TenantKey: who.TenantKey}, who.Name)
}

// Member returns the person behind a sender. Only a first contact costs a call to Feishu.
func (in *Inbox) Member(ctx context.Context, who feishu.Sender, name string) (action.Actor, error) {
	actor, err := in.backend.People.ByFeishu(ctx, who.OpenID)
	if !action.HasCode(err, action.CodeUnauthenticated) {
		return actor, err
	}
	own, err := in.feishu.TenantKey(ctx)
	switch {
	case feishu.FaultOf(err) == feishu.Permanent:
		in.log.ErrorContext(ctx, "cannot admit anyone: grant tenant:tenant:readonly and publish the app", "error", err)
		return actor, action.Refused("我还没有读取企业信息的权限，认不出你是不是本企业的成员。请管理员运行 lingxi doctor，按提示开通。")
	case err != nil:
		return actor, err
	case who.TenantKey != own:
		return actor, errOutsider
	}
	if name == "" {
		if name, err = in.feishu.UserName(ctx, who.OpenID); feishu.IsTransient(err) && !in.isOnlyFailure(ctx, err) {
			return actor, err
		} else if err != nil {
			in.log.WarnContext(ctx, "cannot read a name: check the contact scopes and the contact range", "error", err)
		}
	}
	return in.backend.People.Join(ctx, who.OpenID, name)
}

// UserLeft tells the managers first: if that fails, the event comes again and still finds the person.
func (in *Inbox) UserLeft(ctx context.Context, openID string) error {
	leaver, err := in.backend.People.ByFeishu(ctx, openID)
	if err != nil {
		return action.UnlessRefusal(err)
	}
	news := notice.Notice{
		Kind: notice.HandOver, Page: link.ProgressBoard, Once: "left " + openID,
		Text: fmt.Sprintf("%[1]s 已离职，账号已停用。要交接手上的项目，请对我说：把%[1]s的工作交给某某", leaver.Name),
	}
	if err := news.TellRole(ctx, in.runner, action.Manager); err != nil {
		return err
	}
	_, err = in.backend.People.Leave(ctx, openID)
	return err
}
