// Package showcase builds the demo's studio through the actions: a person for each role and, unless it is to be empty,
// eight products as they might stand after two months of work.
package showcase

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/jpeg"
	"slices"
	"sync"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/notice"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot/emulator/toy"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/script"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Roles are those of the studio's people, who are named after them. The chat opens as the first.
var Roles = []action.Role{
	action.Designer, action.Modeler, action.Buyer, action.Approver, action.Manager, action.Admin, action.Member,
}

// OpenID is the Feishu id of the person with a role.
func OpenID(role action.Role) string { return "ou_" + string(role) }

// Config says what to build.
type Config struct {
	Zone *time.Location
	// Empty leaves the products out.
	Empty bool
	// Retouch, if set, changes each picture before it is uploaded.
	Retouch func(*image.RGBA) image.Image
}

// studio is the showcase while it is built. Its clock stands at the day of the step that is being run.
type studio struct {
	Config

	today, now time.Time
	steps      []step
	pictures   []picture

	designer, modeler, buyer, approver, manager script.Script
}

type step struct {
	day int
	run func()
}

// Build fills a new store.
func Build(ctx context.Context, store *storage.Store, cfg Config) error {
	s := &studio{Config: cfg, today: time.Now().In(cfg.Zone)}
	s.now = s.today
	b, err := backend.New(ctx, store, backend.Config{PublicURL: "http://127.0.0.1", Zone: cfg.Zone, Now: func() time.Time { return s.now }})
	if err != nil {
		return err
	}
	system := script.New(ctx, b)
	if !cfg.Empty {
		s.planProducts()
	}
	var drawing sync.WaitGroup
	defer drawing.Wait()
	drawing.Go(func() {
		for _, p := range s.pictures {
			p()
		}
	})
	slices.SortStableFunc(s.steps, func(a, b step) int { return a.day - b.day })
	if len(s.steps) > 0 {
		s.now = s.today.AddDate(0, 0, s.steps[0].day-1)
	}
	s.hire(system)
	for i, next := range s.steps {
		// Only the last step is told in the chat.
		if err := cmp.Or(system.Err(), notice.SkipPending(ctx, b.Runner, "示例工作室的往事")); err != nil {
			return err
		}
		year, month, day := s.today.AddDate(0, 0, next.day).Date()
		s.now = time.Date(year, month, day, 10, 7*i, 0, 0, cfg.Zone)
		next.run()
	}
	return system.Err()
}

func (s *studio) hire(system script.Script) {
	people := map[action.Role]script.Script{}
	for _, role := range Roles {
		person := team.AddUserInput{Name: role.Label(), FeishuOpenID: OpenID(role), Roles: []action.Role{role}}
		people[role] = system.As(script.Do(system, team.AddUser, person).Actor())
	}
	s.designer = people[action.Designer]
	s.modeler = people[action.Modeler]
	s.buyer = people[action.Buyer]
	s.approver = people[action.Approver]
	s.manager = people[action.Manager]
	// Someone who tries the demo in the evening should not wait until morning for a notice.
	script.Do(system, team.UpdateSettings, team.UpdateSettingsInput{QuietFrom: new(0), QuietUntil: new(0)})
}

// on plans a step for a day before today.
func (s *studio) on(day int, run func()) { s.steps = append(s.steps, step{day, run}) }

// date is that of a day, counted from today.
func (s *studio) date(day int) string { return s.today.AddDate(0, 0, day).Format(time.DateOnly) }

// picture returns a picture's content. It is drawn in the background, while the steps before its own are run.
type picture func() []byte

const pictureSide = 720

func (s *studio) draw(t toy.Toy, backdrop toy.Colour, turn float64) picture {
	p := sync.OnceValue(func() []byte {
		drawn := t.Draw(toy.Shot{Width: pictureSide, Height: pictureSide, Backdrop: backdrop, Turn: turn})
		var img image.Image = drawn
		if s.Retouch != nil {
			img = s.Retouch(drawn)
		}
		var file bytes.Buffer
		_ = jpeg.Encode(&file, img, &jpeg.Options{Quality: 92}) // A buffer takes every write.
		return file.Bytes()
	})
	s.pictures = append(s.pictures, p)
	return p
}

func upload(as script.Script, pictures ...picture) (ids []string) {
	for _, p := range pictures {
		ids = append(ids, as.Upload("示例图.jpg", p()))
	}
	return ids
}
