package link_test

import (
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func TestLinksOutlastEveryRotationThatDoesNotEndThem(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		task := product.TaskInput{Project: s.ProjectAt("醒狮", flow.Sampling)}
		backendtest.Do(s, s.Buyer, invitation.CreateLink, invitation.LinkInput{TaskInput: task})
		guestToken := func() string {
			var guest link.Link
			check(t, s.Runner.View(t.Context(), s.Buyer, func(c *action.Call) (err error) {
				guest, err = link.OfTask(c, "S-1")
				return err
			}))
			return tokenOf(guest)
		}
		tokens := map[string]bool{tokenOf(backendtest.Do(s, s.Member, link.Create, link.CreateInput{Page: link.ProgressBoard})): true}
		for range 11 { // Key 10 sorts before key 9 as text.
			tokens[guestToken()] = true
			check(t, s.People.RotateKeys(t.Context(), team.RotateKeysInput{}))
		}
		if len(tokens) != 12 {
			t.Errorf("%d different tokens: a rotation did not change the key that signs", len(tokens))
		}
		for token := range tokens {
			_, err := link.Open(t.Context(), s.Runner, token)
			check(t, err)
		}

		check(t, s.People.RotateKeys(t.Context(), team.RotateKeysInput{EndOld: true}))
		for token := range tokens {
			_, err := link.Open(t.Context(), s.Runner, token)
			wantCode(t, "an ended link", err, action.CodeForbidden)
		}
		_, err := link.Open(t.Context(), s.Runner, guestToken())
		check(t, err)
		if live := backendtest.Do(s, s.Admin, link.List, link.ListInput{}).Items; len(live) != 1 || live[0].Task != "S-1" {
			t.Errorf("the admin is shown %+v, want only the guest link", live)
		}
	})
}

func TestALinkNeverOpensAnotherThatTookItsIDAfterARestore(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		lost := backendtest.Do(s, s.Member, link.Create, link.CreateInput{Page: link.ProgressBoard})
		s.Skip(time.Minute)
		later := backendtest.Do(s, s.Admin, link.Create, link.CreateInput{Page: link.Admin})
		for _, statement := range []string{"DELETE FROM page_links WHERE id = 1", "UPDATE page_links SET id = 1"} {
			check(t, s.Store.Write(t.Context(), func(tx *storage.Tx) error {
				_, err := tx.ExecContext(t.Context(), statement)
				return err
			}))
			_, err := link.Open(t.Context(), s.Runner, tokenOf(lost))
			wantCode(t, lost.ID+" in place of "+later.ID, err, action.CodeForbidden)
		}
	})
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
