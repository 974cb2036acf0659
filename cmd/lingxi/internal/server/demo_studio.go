package server

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/showcase"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// ensureDemoStudio builds the demo's studio, unless there is one. It gets its name when it is whole,
// so a start that was interrupted leaves no half of one.
func ensureDemoStudio(ctx context.Context, s config.Settings, empty bool) error {
	if _, err := os.Stat(s.DataDir); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	unfinished := s.DataDir + ".new"
	if err := os.RemoveAll(unfinished); err != nil {
		return err
	}
	store, err := storage.Open(ctx, storage.Config{Dir: unfinished})
	if err != nil {
		return err
	}
	if err := errors.Join(showcase.Build(ctx, store, showcase.Config{Zone: s.Zone, Empty: empty}), store.Close()); err != nil {
		return fmt.Errorf("build the demo's studio: %w", err)
	}
	return os.Rename(unfinished, s.DataDir)
}

// furnish gives the tenant an account for each of the studio's people, and the chat page its guide.
func (n *node) furnish(tenant *emulator.Emulator) {
	var accounts []*emulator.User
	for _, role := range showcase.Roles {
		accounts = append(accounts, tenant.AddAccount(emulator.Account{OpenID: showcase.OpenID(role), Name: role.Label()}))
	}
	tenant.AddGroup("产品群", accounts...)
	tenant.SetGuide(emulator.Guide{
		Suggest:   func(ctx context.Context, openID string) []string { return showcase.Suggest(ctx, n.Runner, openID) },
		FirstPage: n.boardURL,
		GuestPage: n.factoryURL,
	})
}

// as returns the request of the person with a Feishu id.
func (n *node) as(ctx context.Context, openID string) (action.Request, error) {
	person, err := n.People.ByFeishu(ctx, openID)
	if action.Refusal(err) != nil {
		err = errors.New("这个账号已经不在工作室里了，请换一个身份")
	}
	return action.Request{Actor: person, Via: action.ViaPage}, err
}

func (n *node) boardURL(ctx context.Context, openID string) (string, error) {
	visitor, err := n.as(ctx, openID)
	if err != nil {
		return "", err
	}
	reply, err := link.Create.Run(ctx, n.Runner, visitor, link.CreateInput{Page: link.ProgressBoard})
	return reply.Result.URL, err
}

// factoryURL is the guest link of a sample task, as the buyer would send it. One with revisions to answer has the most to show.
func (n *node) factoryURL(ctx context.Context) (string, error) {
	buyer, err := n.as(ctx, showcase.OpenID(action.Buyer))
	if err != nil {
		return "", err
	}
	listed, err := board.List.Read(ctx, n.Runner, buyer.Actor, board.ListInput{Stage: flow.Sampling})
	if err != nil {
		return "", err
	}
	slices.SortStableFunc(listed.Items, func(a, b board.Row) int { return b.Blockers - a.Blockers })
	for _, row := range listed.Items {
		reply, err := invitation.CreateLink.Run(ctx, n.Runner, buyer, invitation.LinkInput{TaskInput: product.TaskInput{Project: row.ID}})
		if err == nil {
			return reply.Result.URL, nil
		}
	}
	return "", errors.New("还没有工厂在打样。给一个项目下了打样任务，就能在这里看到工厂看到的页面")
}
