package server

import (
	"context"
	"errors"
	"log/slog"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/backup"
)

// Operator is who runs a command. Whoever can read the data folder has an admin's rights anyway.
var Operator = action.Request{Actor: action.System(), Via: action.ViaCommand}

// Studio is the open data and the backend on it.
type Studio struct {
	*backend.Backend

	Settings config.Settings
	Store    *storage.Store
	model    *model.Client
	log      *slog.Logger
}

// Models are the outside services that write and draw. Either may be nil.
type Models struct {
	Language *model.Client
	Images   imagegen.Provider
}

// Open opens the data, creating it if need be, with the models that the settings name. The caller closes it.
func Open(ctx context.Context, s config.Settings, log *slog.Logger) (*Studio, error) {
	images, imagesErr := imagegen.New(s.Images())
	language, modelErr := model.New(s.Model())
	if err := errors.Join(imagesErr, modelErr); err != nil {
		return nil, err
	}
	return OpenWith(ctx, s, Models{Language: language, Images: images}, log)
}

// OpenWith is like [Open] with the given models.
func OpenWith(ctx context.Context, s config.Settings, models Models, log *slog.Logger) (*Studio, error) {
	store, err := backup.Open(ctx, s.Store())
	if err != nil {
		return nil, err
	}
	b, err := backend.New(ctx, store, backend.Config{
		PublicURL:   s.SiteURL(),
		Zone:        s.Zone,
		Images:      models.Images,
		Model:       models.Language,
		ChainRPCURL: s.ChainRPCURL,
		FeishuQuota: s.FeishuQuota,
	})
	if err != nil {
		return nil, errors.Join(err, store.Close())
	}
	return &Studio{Backend: b, Settings: s, Store: store, model: models.Language, log: log}, nil
}

// Close closes the data.
func (st *Studio) Close() error { return st.Store.Close() }

// Roster lists the studio's people.
func (st *Studio) Roster(ctx context.Context) (team.Roster, error) {
	people, err := team.ListUsers.Read(ctx, st.Runner, Operator.Actor, struct{}{})
	return people.Items, err
}

// NewBot returns Hermes, for a studio that has a Feishu app.
func (st *Studio) NewBot() (*bot.Bot, error) {
	return bot.New(bot.Config{
		Backend:     st.Backend,
		Store:       st.Store,
		App:         st.Settings.Feishu(),
		Model:       st.model,
		ModelBudget: st.Settings.ModelBudget,
		Log:         st.log,
	})
}
