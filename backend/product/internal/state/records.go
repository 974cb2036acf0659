package state

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// checkRecords fails if a loaded record would not decode, so that it is never shown as empty, nor saved over.
func (p *Project) checkRecords() error {
	var faults []error
	for _, row := range p.Briefs {
		faults = append(faults, checkStored[product.BriefSpec](row.Spec))
	}
	for _, row := range p.ModelNotes {
		faults = append(faults, checkStoredPin(row.Pin))
	}
	for _, row := range p.Rounds {
		faults = append(faults, checkStored[product.RoundDetails](row.Details), checkStored[[]KeptRecord](row.KeptFor))
		faults = append(faults, checkStored[Passes](row.Passes))
	}
	for _, row := range p.Revisions {
		faults = append(faults, checkStored[product.RevisionDetails](row.Details), checkStoredPin(row.Pin))
	}
	for _, row := range p.Approvals {
		faults = append(faults, checkStored[product.Figures](row.LineUp))
		faults = append(faults,
			checkStoredChain(row.Chain), checkStored[[]product.Revision](row.Revisions), checkStored[[]HandOff](row.HandOvers),
			checkStored[[]FrozenSignOff](row.SignOffs))
	}
	for _, row := range p.SignOffs {
		faults = append(faults, checkStored[Basis](row.Basis), checkStored[[]HandOff](row.HandOvers), checkStored[Rules](row.Chain))
		if row.Status == string(product.Pending) {
			faults = append(faults, checkStoredChain(row.Chain))
		}
	}
	for _, row := range p.Invitations {
		faults = append(faults, checkStored[Basis](row.Basis), checkStored[[]StoredRemark](row.Remarks))
	}
	return errors.Join(faults...)
}

// QuoteRows reads the project's quotes, and fails if one would not decode.
func (p *Project) QuoteRows(c *action.Call) ([]db.QuotesRow, error) {
	rows, err := c.DB.Quotes(c, p.ID)
	for _, row := range rows {
		err = errors.Join(err, checkStored[product.QuoteTerms](row.Quote.Terms), checkStored[[]string](row.Quote.Cleared))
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
func checkStoredPin(stored storage.JSON) error {
	return checkStored[*product.Pin](cmp.Or(stored, "null"))
}

func checkStoredChain(stored storage.JSON) error {
	if len(Decode[Rules](stored).Levels) == 0 {
		return fmt.Errorf("%w: an approval has no levels", storage.ErrDamaged)
	}
	return checkStored[Rules](stored)
}
