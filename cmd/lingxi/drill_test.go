package main

import (
	"bytes"
	"context"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// The crash drill. LINGXI_TEST_KILLS is how often the server is killed on each engine, and LINGXI_TEST_SEED chooses the moments.
func TestKillsUnderLoadLoseAndDoubleNothing(t *testing.T) {
	t.Parallel()
	kills, seed := numberFrom(t, "LINGXI_TEST_KILLS", 3), numberFrom(t, "LINGXI_TEST_SEED", 1)
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		tenant, m := newTenant(t)
		m.env = append(m.env, "LINGXI_DATA="+cfg.Dir, "LINGXI_DATABASE_URL="+cfg.DatabaseURL, "LINGXI_RATE_LIMIT=0", withMetrics)
		server := m.start("serve")
		l := newLoad(m, tenant, server)

		ctx, cancel := context.WithTimeout(t.Context(), storagetest.Patience+time.Duration(kills)*20*time.Second)
		defer cancel()
		people, ctx := errgroup.WithContext(ctx)
		tasks := l.tasks()
		for _, work := range tasks {
			people.Go(func() error { return l.repeat(ctx, work) })
		}
		chance := rand.New(rand.NewPCG(uint64(seed), 0))
		for kill := 1; kill <= kills && ctx.Err() == nil; kill++ {
			// Waiting for someone's progress, and not for seconds, keeps the kills amid the work however slow the machine is.
			watched := tasks[chance.IntN(len(tasks))]
			for due := watched.done.Load() + 1 + chance.Int64N(2); watched.done.Load() < due && ctx.Err() == nil; {
				time.Sleep(time.Millisecond)
			}
			time.Sleep(time.Duration(chance.Int64N(int64(250 * time.Millisecond))))
			l.server.Store(nil)
			server.crash()
			if strings.Contains(server.printed(), "DATA RACE") {
				t.Error(server.printed())
			}
			if kill%3 == 0 {
				m.crashWhileStarting(time.Duration(chance.Int64N(int64(150 * time.Millisecond))))
			}
			server = m.start("serve")
			l.server.Store(server)
		}
		l.closing.Store(true)
		must(t, people.Wait())
		must(t, tenant.Delivered(t.Context()))
		storagetest.Await(t, "every message was answered and every notice sent", func() bool {
			return server.metric("lingxi_inbox_messages") == 0 && server.metric(`lingxi_notices{status="pending"}`) == 0
		})

		l.checkFiles(t, server)
		l.checkFollowUps(t, server)
		m.env = append(m.env, "LINGXI_PUBLIC_URL="+server.url)
		tenant.AllowRedirect(server.url + "/auth/callback")
		m.run("doctor", "--deep")
		server.stop()
		l.checkChats(t)
		store := storagetest.Open(t, cfg)
		checkTitles(t, store, "inspirations", l.inspirations)
		checkTitles(t, store, "projects", l.projects)
		t.Logf("%d kills: %d inspirations, %d projects, %d notices", kills, len(l.inspirations), len(l.projects), len(l.notices))
	})
}

func numberFrom(t *testing.T, variable string, fallback int) int {
	text, set := os.LookupEnv(variable)
	if !set {
		return fallback
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		t.Fatalf("%s is %q: give a number, 1 or more", variable, text)
	}
	return n
}

func (m *machine) crashWhileStarting(after time.Duration) {
	p := &process{t: m.t, cmd: m.command("serve")}
	p.cmd.Stderr = p
	must(m.t, p.cmd.Start())
	time.Sleep(after)
	p.crash()
}

func (l *load) checkFiles(t *testing.T, server *process) {
	for asset, picture := range l.files {
		if !bytes.Equal(server.do(downloadRequest(l.owner, asset)).body, picture) {
			t.Errorf("%s is not the picture that was uploaded", asset)
		}
	}
}

func (l *load) checkFollowUps(t *testing.T, server *process) {
	for _, project := range l.followed {
		audit := string(server.do(actionRequest(l.owner, "list_audit_log", `{"subject": %q}`, project)).body)
		for _, step := range followUps {
			if n := strings.Count(audit, `"action":"`+step[0]+`"`); n != 1 {
				t.Errorf("%s was done to %s %d times", step[0], project, n)
			}
		}
	}
}

func (l *load) checkChats(t *testing.T) {
	for _, chat := range l.chats {
		messages := chat.Messages()
		for _, sent := range messages {
			if n := len(repliesTo(messages, sent)); n != 1 && !sent.FromBot {
				t.Errorf("%q got %d replies", sent.Text, n)
			}
		}
	}
	for _, title := range l.notices {
		cards := slices.DeleteFunc(l.ownersChat.Messages(), func(m emulator.Message) bool {
			return !strings.Contains(m.Text, title+"：设计师 选定了")
		})
		if len(cards) != 1 {
			t.Errorf("the choice in %s was announced %d times", title, len(cards))
		}
	}
}

func repliesTo(messages []emulator.Message, sent emulator.Message) (replies []emulator.Message) {
	for _, m := range messages {
		if m.ParentID == sent.ID {
			replies = append(replies, m)
		}
	}
	return replies
}

// checkTitles fails unless the table holds each title once, and no other.
func checkTitles(t *testing.T, store *storage.Store, table string, want []string) {
	t.Helper()
	surplus := map[string]int{}
	for _, title := range want {
		surplus[title]--
	}
	must(t, store.Read(t.Context(), func(tx *storage.Tx) error {
		rows, err := tx.QueryContext(t.Context(), "SELECT title FROM "+table)
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			var title string
			must(t, rows.Scan(&title))
			surplus[title]++
		}
		return rows.Err()
	}))
	for title, n := range surplus {
		if n != 0 {
			t.Errorf("%s: %+d of %q", table, n, title)
		}
	}
}
