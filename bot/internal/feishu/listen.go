package feishu

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	larkevent "github.com/larksuite/oapi-sdk-go/v3/event"
	"github.com/larksuite/oapi-sdk-go/v3/event/dispatcher"
	"github.com/larksuite/oapi-sdk-go/v3/event/dispatcher/callback"
	"github.com/larksuite/oapi-sdk-go/v3/ws"
)

const maxListenPause = time.Minute

// Listen feeds h from a long connection, reconnecting whenever it drops. When ctx ends, it waits for running handlers
// and returns nil; Feishu delivers their events again. It returns an error only if Feishu refuses the app itself
// before it has ever connected. A later refusal is logged, and tried again.
//
// Feishu gives each event to one of the app's connections at random, so every process that listens with the same
// credentials must share one database.
func (c *Client) Listen(ctx context.Context, h Handler) error {
	var connections atomic.Int64
	pause := time.Second
	for {
		before := connections.Load()
		err := c.listenOnce(ctx, h, func() { connections.Add(1) })
		if ctx.Err() != nil {
			return nil //nolint:nilerr // Being stopped is no failure.
		}
		if refused, ok := errors.AsType[*ws.ClientError](err); ok && connections.Load() == 0 && !isCrowded(refused) {
			message := refused.Msg + "; check the App ID, the App Secret and whether the app is on Feishu or Lark"
			return &Error{Fault: Permanent, Code: refused.Code, Message: message}
		}
		if connections.Load() > before {
			pause = time.Second
		}
		c.config.Logger.ErrorContext(ctx, "Feishu refused the long connection", "retry_in", pause, "error", err)
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return nil
		}
		pause = min(2*pause, maxListenPause)
	}
}

// listenOnce returns when the SDK gives up. A client that has stopped cannot be started again.
func (c *Client) listenOnce(ctx context.Context, h Handler, connected func()) error {
	return ws.NewClient(c.config.AppID, c.config.AppSecret,
		ws.WithDomain(c.config.BaseURL),
		ws.WithEventHandler(c.dispatcher(h)),
		ws.WithLogger(sdkLogger{c.config.Logger}),
		ws.WithOnReady(connected),
		ws.WithOnReconnected(connected),
	).Start(ctx)
}

// isCrowded reports that the app has all the connections that it may have. The SDK may give the status instead.
func isCrowded(refused *ws.ClientError) bool {
	return refused.Code == ws.ExceedConnLimit || refused.Code == ws.AuthFailed
}

// unusedEvents are those that an app is often subscribed to. On a long connection, an event without a handler counts
// as failed and comes again.
var unusedEvents = []string{
	"application.bot.menu_v6",
	"im.chat.access_event.bot_p2p_chat_entered_v1",
	"im.chat.member.bot.added_v1",
	"im.chat.member.bot.deleted_v1",
	"im.message.message_read_v1",
	"im.message.reaction.created_v1",
	"im.message.reaction.deleted_v1",
}

// dispatcher is the only handler that the SDK's long connection takes. Making one prints a line to standard output,
// before a logger can be set, so the webhook does without.
func (c *Client) dispatcher(h Handler) *dispatcher.EventDispatcher {
	d := dispatcher.NewEventDispatcher("", "")
	d.InitConfig(larkevent.WithLogger(sdkLogger{c.config.Logger}))
	for _, eventType := range slices.Concat(Needed.Events, unusedEvents) {
		d.OnCustomizedEvent(eventType, func(ctx context.Context, event *larkevent.EventReq) error {
			_, err := c.dispatch(ctx, h, eventType, event.Body)
			return err
		})
	}
	return d.OnP2CardActionTrigger(func(ctx context.Context, event *callback.CardActionTriggerEvent) (*pressAnswer, error) {
		return c.dispatch(ctx, h, pressEvent, event.Body)
	})
}
