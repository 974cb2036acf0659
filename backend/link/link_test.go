package link_test

import (
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
)

func tokenOf(l link.Link) string { return strings.TrimPrefix(l.Path(), "/p/") }

func wantCode(t *testing.T, what string, err error, code action.ErrorCode) {
	t.Helper()
	if !action.HasCode(err, code) {
		t.Errorf("%s: got %v, want %s", what, err, code)
	}
}

func TestAnExpiredLinkIsRenewedByThoseWhoMaySeeItsProject(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		project := backendtest.Do(s, s.Owner, project.Create, project.CreateInput{Title: "醒狮", Private: true}).ID
		old := backendtest.Do(s, s.Owner, link.Create, link.CreateInput{Page: link.ModelBrief, Project: "醒狮"})
		for _, expired := range []bool{false, true} {
			s.Skip(6 * 24 * time.Hour)
			if got, err := link.Open(t.Context(), s.Runner, tokenOf(old)); err != nil || got.Expired != expired || got.Subject != project {
				t.Errorf("got %+v (%v), want expired to be %v", got, err, expired)
			}
		}
		_, err := backendtest.Try(s, s.Member, link.Renew, link.Input{Link: old.ID})
		wantCode(t, "an outsider renews", err, action.CodeNotFound)
		fresh := backendtest.Do(s, s.Owner, link.Renew, link.Input{Link: old.ID})
		if fresh.Expired || fresh.Page != old.Page || fresh.Subject != project {
			t.Errorf("got %+v", fresh)
		}
	})
}

func TestAnAlteredLinkOpensNothing(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		board := link.CreateInput{Page: link.ProgressBoard}
		mine, theirs := backendtest.Do(s, s.Member, link.Create, board), backendtest.Do(s, s.Admin, link.Create, board)
		a, b := strings.Split(tokenOf(mine), "."), strings.Split(tokenOf(theirs), ".")
		resign := func(method jwt.SigningMethod, key any) string {
			token := jwt.NewWithClaims(method, jwt.RegisteredClaims{ID: mine.ID})
			token.Header["kid"] = "link-1"
			signed, err := token.SignedString(key)
			if err != nil {
				t.Fatal(err)
			}
			return signed
		}
		for what, token := range map[string]string{
			"another's claims": a[0] + "." + b[1] + "." + a[2],
			"cut short":        tokenOf(mine)[:len(tokenOf(mine))-1],
			"no signature":     resign(jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType),
			"another key":      resign(jwt.SigningMethodHS256, []byte("another key")),
			"empty":            "",
		} {
			_, err := link.Open(t.Context(), s.Runner, token)
			wantCode(t, what, err, action.CodeForbidden)
		}
	})
}

func TestARevokedLinkNeitherOpensNorRenews(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		made := backendtest.Do(s, s.Member, link.Create, link.CreateInput{Page: link.ProgressBoard})
		_, err := backendtest.Try(s, s.Buyer, link.Revoke, link.Input{Link: made.ID})
		wantCode(t, "a colleague revokes", err, action.CodeForbidden)
		backendtest.Do(s, s.Manager, link.Revoke, link.Input{Link: made.ID})
		_, err = link.Open(t.Context(), s.Runner, tokenOf(made))
		wantCode(t, "opening", err, action.CodeForbidden)
		_, err = backendtest.Try(s, s.Member, link.Renew, link.Input{Link: made.ID})
		wantCode(t, "renewing", err, action.CodeForbidden)
	})
}

func TestALinkNeedsAPageThatFitsItsSubject(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		project := backendtest.Do(s, s.Owner, project.Create, project.CreateInput{Title: "醒狮"}).ID
		for what, in := range map[string]link.CreateInput{
			"no such page":    {Page: "series"},
			"no project":      {Page: link.ApprovalReview},
			"needless one":    {Page: link.Admin, Project: project},
			"too long a life": {Page: link.ProgressBoard, TTLSeconds: 91 * 24 * 60 * 60},
		} {
			_, err := backendtest.Try(s, s.Member, link.Create, in)
			wantCode(t, what, err, action.CodeInvalid)
		}
	})
}

func TestTheAdminPagesThroughTheLinksThatStillOpen(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		backendtest.Do(s, s.Member, link.Create, link.CreateInput{Page: link.ProgressBoard, TTLSeconds: 60})
		s.Skip(time.Hour)
		for range 51 {
			backendtest.Do(s, s.Member, link.Create, link.CreateInput{Page: link.ProgressBoard})
		}
		first := backendtest.Do(s, s.Admin, link.List, link.ListInput{})
		rest := backendtest.Do(s, s.Admin, link.List, link.ListInput{Before: first.Older})
		if len(first.Items) != 50 || len(rest.Items) != 1 || rest.Items[0].ID != "L-2" || rest.Older != 0 {
			t.Errorf("got %d links, and then %+v", len(first.Items), rest)
		}
		_, err := backendtest.Try(s, s.Manager, link.List, link.ListInput{})
		wantCode(t, "a manager lists", err, action.CodeForbidden)
	})
}
