package link_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
)

// Each run has a key of its own, so the input is an edit to a good token and not a token.
func FuzzOnlyTheSignedTokenOpens(f *testing.F) {
	s := backendtest.New(f, backend.Config{})
	good := tokenOf(backendtest.Do(s, s.Member, link.Create, link.CreateInput{Page: link.ProgressBoard}))
	for _, text := range []string{"", "A", "=", ".", "\n", "\r", "%2E", "\xff", "eyJhbGciOiJub25lIn0"} {
		for _, at := range []int{0, 20, 70, len(good) - 10, len(good) - 1, len(good)} {
			f.Add(uint8(at), uint8(0), text)
			f.Add(uint8(at), uint8(1), text)
		}
	}
	f.Fuzz(func(t *testing.T, at, removed uint8, inserted string) {
		token := good[:min(int(at), len(good))] + inserted + good[min(int(at)+int(removed), len(good)):]
		_, err := link.Open(t.Context(), s.Runner, token)
		if token != good {
			wantCode(t, token, err, action.CodeForbidden)
		} else if err != nil {
			t.Error(err)
		}
	})
}
