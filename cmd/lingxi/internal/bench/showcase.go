package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"time"

	"github.com/kovidgoyal/imaging"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/script"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/showcase"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func (b *bench) demo(ctx context.Context) error {
	dir, err := os.MkdirTemp(b.scratch, "demo")
	if err != nil {
		return err
	}
	n, err := b.startNode(ctx, []string{"LINGXI_DATA=" + dir, "LINGXI_ADDR=127.0.0.1:0"}, "demo")
	if err != nil {
		return err
	}
	b.table.add("A new demo, from launch to ready", millis(n.startup), "the limit", millis(3*time.Second), atMost(1))
	return n.stop()
}

// buildShowcase builds the demo's studio with pictures as heavy as photos, and adds P-9 and P-10, which are overgrown.
func (b *bench) buildShowcase(ctx context.Context, where storage.Config) (err error) {
	retouch := grainy
	if b.photoFile != "" {
		given, err := imaging.Open(b.photoFile)
		if err != nil {
			return err
		}
		// The drawing in its corner keeps each picture from being taken for the last.
		retouch = func(drawn *image.RGBA) image.Image {
			return imaging.Paste(given, imaging.Resize(drawn, 64, 64, imaging.Box), image.Point{})
		}
	}
	store, err := storage.Open(ctx, where)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	if err := showcase.Build(ctx, store, showcase.Config{Zone: time.UTC, Retouch: retouch}); err != nil {
		return err
	}
	s := &studio{}
	if s.Backend, err = backend.New(ctx, store, backend.Config{PublicURL: "http://127.0.0.1"}); err != nil {
		return err
	}
	system := script.New(ctx, s.Backend)
	as := system.As(script.Do(system, team.AddUser, team.AddUserInput{Name: reader, Roles: []action.Role{action.Manager}}).Actor())
	many := concept.AddInput{Input: product.Input{Project: script.Do(as, project.Create, project.CreateInput{Title: "五百张方案"}).ID}}
	for n := range 500 {
		if many.Assets = append(many.Assets, as.Upload("picture.png", swatch(n))); len(many.Assets) == 50 {
			script.Do(as, concept.Add, many)
			many.Assets = nil
		}
	}
	start := project.StartAtInput{CreateInput: project.CreateInput{Title: "三百条意见"}, Stage: flow.Sampling}
	start.Factory = "工厂"
	task := product.TaskInput{Project: script.Do(as, project.StartAt, start).ID}
	for n := range 300 {
		script.Do(as, revision.Record, revision.RecordInput{TaskInput: task, Text: fmt.Sprint(words(n, 12), n)})
	}
	return errors.Join(as.Err(), s.finishJobs(ctx, store))
}

// grainy gives a drawing the size and the fine detail of a photo.
func grainy(drawn *image.RGBA) image.Image {
	chance := rand.New(rand.NewPCG(1, 2))
	for i := 0; i < len(drawn.Pix); i += 4 {
		grain := chance.IntN(21) - 10
		for c := range 3 {
			drawn.Pix[i+c] = uint8(min(255, max(0, int(drawn.Pix[i+c])+grain)))
		}
	}
	return imaging.Resize(drawn, 2000, 2000, imaging.Linear)
}
