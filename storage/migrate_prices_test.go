package storage_test

import (
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func TestStoredUnitPricesGainTwoPlacesAndOtherSumsNone(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		old, err := storage.OpenAt(t.Context(), cfg, 20)
		must(t, err)
		for statement := range strings.SplitSeq(roundsAndQuotes, ";") {
			must(t, exec(t, old, statement))
		}
		must(t, old.Close())

		const kept = "mould_fee = 2000000 AND unit_price = 160000 OR sample_fee = 80000 AND unit_price IS NULL"
		if got := number(t, storagetest.Open(t, cfg), "SELECT COUNT(*) FROM quotes WHERE "+kept); got != 2 {
			t.Errorf("%d of the 2 quotes read as before", got)
		}
	})
}
