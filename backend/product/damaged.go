package product

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// checkRecords fails if a loaded record would not decode, so that it is never shown as empty, nor saved over.
func (p *project) checkRecords() error {
	var faults []error
	for _, row := range p.briefs {
		faults = append(faults, checkStored[BriefSpec](row.Spec))
	}
	for _, row := range p.modelNotes {
		faults = append(faults, checkStoredPin(row.Pin))
	}
	for _, row := range p.rounds {
		faults = append(faults, checkStored[RoundDetails](row.Details), checkStored[[]keeping](row.KeptFor))
	}
	for _, row := range p.revisions {
		faults = append(faults, checkStored[RevisionDetails](row.Details), checkStoredPin(row.Pin))
	}
	for _, row := range p.approvals {
		faults = append(faults,
			checkStoredChain(row.Chain), checkStored[[]Revision](row.Revisions), checkStored[[]handOff](row.HandOvers))
	}
	return errors.Join(faults...)
}

// quoteRows reads the project's quotes, and fails if one would not decode.
func (p *project) quoteRows(c *action.Call) ([]db.QuotesRow, error) {
	rows, err := c.DB.Quotes(c, p.ID)
	for _, row := range rows {
		err = errors.Join(err, checkStored[QuoteTerms](row.Quote.Terms), checkStored[[]string](row.Quote.Cleared))
	}
	return rows, err
}

func checkStored[T any](stored storage.JSON) error {
	var record T
	if err := json.Unmarshal([]byte(stored), &record); err != nil {
		return fmt.Errorf("%w: it is no %T: %w", storage.ErrDamaged, record, err)
	}
	return nil
}

// checkStoredPin allows the empty text of a note that has no pin.
func checkStoredPin(stored storage.JSON) error { return checkStored[*Pin](cmp.Or(stored, "null")) }

func checkStoredChain(stored storage.JSON) error {
	if len(decode[chain](stored).Levels) == 0 {
		return fmt.Errorf("%w: an approval has no levels", storage.ErrDamaged)
	}
	return checkStored[chain](stored)
}
