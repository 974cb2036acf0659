package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
)

// load is a studio at work during the drill. Like real people and programs, each repeats what got no answer, and nothing else.
type load struct {
	tenant          *emulator.Emulator
	chats           []emulator.Chat
	ownersChat      emulator.Chat
	owner, designer string // API tokens
	page            request

	// server is nil while none runs.
	server  atomic.Pointer[process]
	rounds  atomic.Int64
	closing atomic.Bool

	// What has been acknowledged.
	mu                              sync.Mutex
	inspirations, projects, notices []string
	// followed holds the codes of the projects that followUp has finished with.
	followed []string
	files    map[string][]byte
}

func newLoad(m *machine, tenant *emulator.Emulator, server *process) *load {
	direct := func(name string) emulator.Chat {
		return tenant.AddAccount(emulator.Account{Name: name, OpenID: "ou_" + name}).Direct()
	}
	m.run("user", "add", "负责人", "--role", "admin", "--feishu", "ou_owner")
	m.run("user", "add", "设计师", "--role", "designer,approver")
	l := &load{
		tenant: tenant, ownersChat: direct("owner"),
		owner: m.run("token", "create", "负责人"), designer: m.run("token", "create", "设计师"), files: map[string][]byte{},
	}
	for i := range 6 {
		l.chats = append(l.chats, direct(fmt.Sprint("member", i)))
	}
	l.server.Store(server)
	server.do(actionRequest(l.owner, "update_settings", `{"quiet_from": 0, "quiet_until": 0}`))

	site, err := url.Parse(server.url)
	must(m.t, err)
	l.page = request{method: http.MethodPost, path: server.pagePath(l.designer, "inspiration-capture"), header: http.Header{
		"Cookie": {m.designersBrowser(server).Jar.Cookies(site)[0].String()}, "Content-Type": {"application/x-www-form-urlencoded"},
	}}
	return l
}

// task is one person's or program's work. Each round has a number of its own, to put in its titles.
type task struct {
	do   func(ctx context.Context, round int) error
	done atomic.Int64
}

func (l *load) tasks() []*task {
	tasks := []*task{{do: l.fillInPage}, {do: l.callAPI}, {do: l.followUp}}
	for i, chat := range l.chats {
		talk := []func(context.Context, emulator.Chat, int) error{l.captureAndStart, l.capturePicture}[i%2]
		tasks = append(tasks, &task{do: func(ctx context.Context, round int) error { return talk(ctx, chat, round) }})
	}
	return tasks
}

// repeat does a task at least once, and until the drill closes.
func (l *load) repeat(ctx context.Context, work *task) error {
	for ; work.done.Load() == 0 || !l.closing.Load(); work.done.Add(1) {
		if err := work.do(ctx, int(l.rounds.Add(1))); err != nil {
			return err
		}
	}
	return nil
}

// insist tries until there is an answer.
func (l *load) insist(ctx context.Context, try func() error) error {
	for {
		if err := try(); !errors.Is(err, errNoAnswer) || ctx.Err() != nil {
			return err
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// send gives every attempt at a request the same key.
func (l *load) send(ctx context.Context, r request) (a answer, err error) {
	r.header.Set("Idempotency-Key", rand.Text())
	err = l.insist(ctx, func() (err error) {
		server := l.server.Load()
		if server == nil {
			return errNoAnswer
		}
		a, err = r.send(ctx, server.url)
		return err
	})
	return a, err
}

func (l *load) acknowledged(list *[]string, title string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	*list = append(*list, title)
}

// captured waits for the reply to a message, which Feishu then delivers once more, as it may even after an acknowledgement.
func (l *load) captured(ctx context.Context, chat emulator.Chat, sent emulator.Message, title string) (emulator.Message, error) {
	reply, err := chat.Next(ctx)
	if err != nil || reply.ParentID != sent.ID || !strings.Contains(reply.Text, "已放进灵感库") {
		return reply, errors.Join(fmt.Errorf("%q was answered with %q", sent.Text, reply.Text), err)
	}
	l.acknowledged(&l.inspirations, title)
	l.tenant.Redeliver(sent)
	return reply, nil
}

func (l *load) captureAndStart(ctx context.Context, chat emulator.Chat, round int) error {
	title := fmt.Sprint("熊猫", round, "号")
	card, err := l.captured(ctx, chat, chat.Say("记个灵感："+title), title)
	if err != nil {
		return err
	}
	l.acknowledged(&l.projects, title)
	return l.insist(ctx, func() error {
		if toast, err := chat.Press(ctx, card, "立项"); err != nil || toast.Type == "error" {
			return errors.Join(fmt.Errorf("%w to a press: %s", errNoAnswer, toast.Text), err)
		}
		return nil
	})
}

func (l *load) capturePicture(ctx context.Context, chat emulator.Chat, round int) error {
	title := fmt.Sprint("醒狮", round, "号")
	card, err := l.captured(ctx, chat, chat.Post("记个灵感："+title, numberedPicture(round)), title)
	if err == nil && !strings.Contains(card.Text, "含 1 份") {
		return fmt.Errorf("the picture was lost: %s", card.Text)
	}
	return err
}

func (l *load) fillInPage(ctx context.Context, round int) error {
	title, form := fmt.Sprint("锦鲤", round, "号"), l.page
	form.header = form.header.Clone()
	form.body = []byte(url.Values{"_do": {"create_inspiration"}, "_nonce": {rand.Text()}, "title": {title}}.Encode())
	_, err := l.send(ctx, form)
	l.acknowledged(&l.inspirations, title)
	return err
}

// callAPI takes a project from an upload to a choice, of which its owner is told.
func (l *load) callAPI(ctx context.Context, round int) error {
	title, picture := fmt.Sprint("仙鹤", round, "号"), numberedPicture(-round)
	asset, err := l.send(ctx, uploadRequest(l.owner, picture))
	if err != nil {
		return err
	}
	l.files[asset.Result.ID] = picture
	project, err := l.send(ctx, actionRequest(l.owner, "create_product_project", `{"title": %q}`, title))
	if err != nil {
		return err
	}
	l.acknowledged(&l.projects, title)
	added, err := l.send(ctx, actionRequest(l.owner, "add_concepts", `{"project": %q, "assets": [%q]}`, project.Result.ID, asset.Result.ID))
	if err != nil {
		return err
	}
	_, err = l.send(ctx, actionRequest(l.designer, "select_ai_concept", `{"concept": %q}`, added.Result.Items[0].ID))
	l.acknowledged(&l.notices, title)
	return err
}

// followUps is a series' way through sampling, as each action and the rest of its input.
var followUps = [][2]string{
	{"add_figure", `, "name": "鼓手"`},
	{"add_project_note", `, "text": "赶在展会前"`},
	{"record_quote", `, "factory": "东莞一厂", "unit_price": "12.5"`},
	{"record_payment", `, "factory": "东莞一厂", "amount": "800"`},
	{"create_guest_link", ``},
	{"record_sample_feedback", `, "text": "耳朵太长"`},
	{"request_sign_off", `, "kind": "mould"`},
	{"send_revisions", ``},
}

func (l *load) followUp(ctx context.Context, round int) error {
	title := fmt.Sprint("麒麟", round, "号")
	project, err := l.send(ctx, actionRequest(l.owner, "start_project_at",
		`{"title": %q, "stage": "sampling", "size": "80 mm", "material": "PVC", "factory": "东莞一厂", "due": %q}`,
		title, time.Now().AddDate(0, 1, 0).Format(time.DateOnly)))
	if err != nil {
		return err
	}
	l.acknowledged(&l.projects, title)
	for _, step := range followUps {
		done, err := l.send(ctx, actionRequest(l.owner, step[0], `{"project": %q%s}`, project.Result.ID, step[1]))
		if err == nil && done.Confirmation.ID != "" {
			_, err = l.send(ctx, actionRequest(l.owner, "confirm_action", `{"confirmation": %q}`, done.Confirmation.ID))
		}
		if err != nil {
			return err
		}
	}
	l.acknowledged(&l.followed, project.Result.ID)
	return nil
}
