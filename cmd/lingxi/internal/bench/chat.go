package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
)

const (
	feishuDeadline = 3 * time.Second
	burstEvents    = 1000
	// uploaders keep the server's picture decoders busy.
	uploaders = 4
	// timeout is how long a reply may take before it counts as lost.
	timeout = 2 * time.Minute
)

// phrase is a message, and words that its reply must hold.
type phrase struct{ said, heard string }

// phraseFor goes through what the rules answer at once. A capture is not among them: it waits two seconds for pictures.
func phraseFor(n int) phrase {
	project, title := fmt.Sprint("P-", n%len(spread)+1), fmt.Sprint("新品", n, "号")
	phrases := []phrase{
		{project + " 到哪一步了", project},
		{"看一下进度看板", "进度看板"},
		{"搜灵感 " + rareWord, fmt.Sprint(rareHits, " 条")},
		{"立项，叫" + title, "已立项"},
		{"我的待办", "待办"},
	}
	return phrases[n%len(phrases)]
}

// exchange says a phrase, and waits for its reply.
func exchange(ctx context.Context, chat emulator.Chat, p phrase) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	sent := chat.Say(p.said)
	for {
		reply, err := chat.Next(ctx)
		switch {
		case err != nil:
			return err
		case reply.ParentID != sent.ID: // A notice, or the greeting.
		case !strings.Contains(reply.Text, p.heard):
			return fmt.Errorf("%q was answered with %q", p.said, reply.Text)
		default:
			return nil
		}
	}
}

func (b *bench) reply(ctx context.Context, s *site) error {
	times, err := b.replyTimes(ctx, s)
	if err == nil {
		b.table.add(s.label+"A message to its reply, ten a second, p99", millis(percentile(times, 0.99)),
			"Feishu's deadline", millis(feishuDeadline), atMost(0.05))
	}
	return err
}

// replyTimes sends ten messages a second, whether or not the earlier ones have been answered.
func (b *bench) replyTimes(ctx context.Context, s *site) ([]time.Duration, error) {
	const people, interval = 21, time.Second / 10
	chats, err := s.feishu.chats(ctx, "同事", people)
	if err != nil {
		return nil, err
	}
	times, start := make([]time.Duration, 4*b.span/interval), time.Now()
	group, ctx := errgroup.WithContext(ctx)
	for person, chat := range chats {
		group.Go(func() error {
			for n := person; n < len(times); n += people {
				due := start.Add(time.Duration(n) * interval)
				time.Sleep(time.Until(due))
				if err := exchange(ctx, chat, phraseFor(n)); err != nil {
					return err
				}
				times[n] = time.Since(due)
			}
			return nil
		})
	}
	return times, group.Wait()
}

func (b *bench) burst(ctx context.Context, s *site) error {
	chats, err := s.feishu.chats(ctx, "成员", 50)
	if err != nil {
		return err
	}
	events, err := s.feishu.record(ctx, func() {
		for n := range burstEvents {
			chats[n%len(chats)].Say(fmt.Sprint("记个灵感：熊猫", n, "号"))
		}
	})
	if err != nil {
		return err
	}
	if err := s.uploadPhoto(ctx, 0); err != nil { // The first one is drawn, which must not hold up the others.
		return err
	}
	times := make([]time.Duration, len(events))
	err = during(ctx, uploaders, s.uploadPhoto, func(ctx context.Context) error {
		time.Sleep(300 * time.Millisecond) // Until the photos have arrived, and are being decoded.
		return inParallel(ctx, len(events), func(ctx context.Context, n int) error {
			defer func(start time.Time) { times[n] = time.Since(start) }(time.Now())
			return s.deliver(ctx, events[n], nil)
		})
	})
	if err != nil {
		return err
	}
	b.table.add(s.label+"1,000 events, 32 at a time, during photo uploads: p99 acknowledgement", millis(percentile(times, 0.99)),
		"Feishu's deadline", millis(feishuDeadline), atMost(0.05))
	b.table.add(s.label+"Of those, captured and answered", quantity{float64(captures(ctx, chats)), "%.0f"},
		"sent", quantity{burstEvents, "%.0f"}, atLeast(1))
	return nil
}

// captures waits for the burst's replies, and counts the messages that got theirs.
func captures(ctx context.Context, chats []emulator.Chat) int {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	answered := map[string]bool{}
	for _, chat := range chats {
		for goal := len(answered) + burstEvents/len(chats); len(answered) < goal; {
			reply, err := chat.Next(ctx)
			if err != nil {
				break
			}
			if strings.Contains(reply.Text, "已放进灵感库") {
				answered[reply.ParentID] = true
			}
		}
	}
	return len(answered)
}
