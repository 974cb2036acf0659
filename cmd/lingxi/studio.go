package main

import (
	"context"
	"errors"
	"log/slog"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/backup"
)

// operator is who runs a command. Whoever can read the data folder has an admin's rights anyway.
var operator = action.Request{Actor: action.System(), Via: action.ViaCommand}

// studio is the open data and the backend on it.
type studio struct {
	*backend.Backend

	settings settings
	store    *storage.Store
	model    *model.Client
	log      *slog.Logger
}

// openStudio opens the data, creating it if need be. The caller closes its store.
func openStudio(ctx context.Context, s settings, log *slog.Logger) (*studio, error) {
	images, imagesErr := imagegen.New(s.images)
	language, modelErr := model.New(s.model)
	if err := errors.Join(imagesErr, modelErr); err != nil {
		return nil, err
	}
	store, err := backup.Open(ctx, s.store)
	if err != nil {
		return nil, err
	}
	b, err := backend.New(ctx, store, backend.Config{
		PublicURL: s.siteURL(s.addr), Zone: s.zone, Images: images, Model: language, ChainRPCURL: s.chainRPC,
		FeishuQuota: s.feishuQuota,
	})
	if err != nil {
		return nil, errors.Join(err, store.Close())
	}
	return &studio{Backend: b, settings: s, store: store, model: language, log: log}, nil
}

func (st *studio) roster(ctx context.Context) (team.Roster, error) {
	people, err := team.ListUsers.Read(ctx, st.Runner, operator.Actor, struct{}{})
	return people.Items, err
}

// inStudio runs a short command on the data, which a server may be using at the same time. It fails where there is none.
func (in *invocation) inStudio(ctx context.Context, fn func(*studio) error) error {
	s, err := loadSettings(in.console)
	if err != nil {
		return err
	}
	if err := storage.Find(ctx, s.store); err != nil {
		return err
	}
	return in.withStudio(ctx, s, fn)
}

// listInStudio is like inStudio for a command that only lists. Where there is no studio, the list is empty.
func (in *invocation) listInStudio(ctx context.Context, fn func(*studio) error) error {
	err := in.inStudio(ctx, fn)
	if errors.Is(err, storage.ErrNoStudio) {
		in.warnf("lingxi: %v\n", err)
		return nil
	}
	return err
}

// inNewStudio is like inStudio for the command that may be a studio's first.
func (in *invocation) inNewStudio(ctx context.Context, fn func(*studio) error) error {
	s, err := loadSettings(in.console)
	if err != nil {
		return err
	}
	return in.withStudio(ctx, s, fn)
}

func (in *invocation) withStudio(ctx context.Context, s settings, fn func(*studio) error) error {
	st, err := openStudio(ctx, s, in.logger())
	if err != nil {
		return err
	}
	return errors.Join(fn(st), st.store.Close())
}
