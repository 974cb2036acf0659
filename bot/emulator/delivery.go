package emulator

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

const ackTimeout = 3 * time.Second

// retryDelays are Feishu's four retries, which it spreads over seven hours.
var retryDelays = []time.Duration{50 * time.Millisecond, time.Second, 5 * time.Second, 30 * time.Second}

var (
	errNoAnswer     = errors.New("200341：应用没有在 3 秒内回应")
	errNotConnected = errors.New("200342：连不上应用")
	errNotAccepted  = errors.New("200671：应用处理失败")
)

// The outbox holds events until the bot can be reached, and sends them one at a time.
type outbox struct {
	ready   []delivery
	held    []delivery
	holding bool
	open    int // ready, under way, or waiting for a retry
}

type delivery struct {
	payload  []byte
	failures int
}

// Delivered waits until every event that is not held has been acknowledged or has used up its retries.
func (e *Emulator) Delivered(ctx context.Context) error {
	if err := e.await(ctx, func() bool { return e.outbox.open == 0 }); err != nil {
		return fmt.Errorf("waiting for the bot to acknowledge its events: %w", err)
	}
	return nil
}

// Redeliver tells the bot of a person's message again, under a new event id.
func (e *Emulator) Redeliver(m Message) {
	e.change(func() { e.queue(messageEvent, e.messages[m.ID].event()) })
}

// Hold keeps new events back until Release.
func (e *Emulator) Hold() {
	e.change(func() { e.outbox.holding = true })
}

// Release delivers the held events out of order, newest first.
func (e *Emulator) Release() {
	e.change(func() {
		slices.Reverse(e.outbox.held)
		e.outbox.ready = append(e.outbox.ready, e.outbox.held...)
		e.outbox.open += len(e.outbox.held)
		e.outbox.held, e.outbox.holding = nil, false
	})
}

func (e *Emulator) queue(eventType string, event object) {
	if !e.has(eventType) {
		return
	}
	d := delivery{payload: e.envelope(eventType, event)}
	if e.outbox.holding {
		e.outbox.held = append(e.outbox.held, d)
		return
	}
	e.outbox.ready = append(e.outbox.ready, d)
	e.outbox.open++
}

func (e *Emulator) deliverEvents() {
	var next delivery
	take := func() bool {
		if len(e.outbox.ready) == 0 || !e.connected() {
			return false
		}
		next, e.outbox.ready = e.outbox.ready[0], e.outbox.ready[1:]
		return true
	}
	for e.await(e.life, take) == nil {
		_, err := e.deliver(e.life, next.payload)
		if err != nil && next.failures < len(retryDelays) {
			retry := delivery{next.payload, next.failures + 1}
			time.AfterFunc(retryDelays[next.failures], func() {
				e.change(func() { e.outbox.ready = append(e.outbox.ready, retry) })
			})
			continue
		}
		if err != nil {
			e.config.Logger.Warn("emulator gave up on an event", "error", err)
		}
		e.change(func() { e.outbox.open-- })
	}
}

func (e *Emulator) connected() bool {
	return !e.faults.down && (e.webhookURL != "" || len(e.sockets) > 0)
}

// deliver makes one attempt and returns the bot's answer.
func (e *Emulator) deliver(ctx context.Context, payload []byte) (answer []byte, err error) {
	e.mu.Lock()
	connected, address, socket := e.connected(), e.webhookURL, e.anySocket()
	e.mu.Unlock()

	ctx, cancel := context.WithTimeout(ctx, ackTimeout)
	defer cancel()
	switch {
	case !connected:
		return nil, errNotConnected
	case address != "":
		answer, err = e.postWebhook(ctx, address, payload, true)
	default:
		answer, err = socket.send(ctx, payload)
	}
	if err != nil && ctx.Err() != nil {
		return nil, errNoAnswer
	}
	return answer, err
}
