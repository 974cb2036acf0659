package feishu

import (
	"context"
	"errors"

	"github.com/larksuite/oapi-sdk-go/v3/ws"
)

// Listen feeds h from a long connection, reconnecting whenever it drops. When ctx ends, it waits for running handlers
// and returns nil; Feishu delivers their events again. It returns an error only if Feishu refuses the app itself.
//
// Feishu gives each event to one of the app's connections at random, so every process that listens with the same
// credentials must share one database.
func (c *Client) Listen(ctx context.Context, h Handler) error {
	err := ws.NewClient(c.config.AppID, c.config.AppSecret,
		ws.WithDomain(c.config.BaseURL),
		ws.WithEventHandler(c.dispatcher(h)),
		ws.WithLogger(sdkLogger{c.config.Logger}),
	).Start(ctx)
	if refused, ok := errors.AsType[*ws.ClientError](err); ok {
		message := refused.Msg + "; check the App ID, the App Secret and whether the app is on Feishu or Lark"
		return &Error{Fault: Permanent, Code: refused.Code, Message: message}
	}
	if err != nil && !errors.Is(err, ctx.Err()) {
		return classified(err)
	}
	return nil
}
