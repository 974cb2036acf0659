package product

import (
	"database/sql"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

var yuanPattern = regexp.MustCompile(`^¥?(\d{1,12}|\d{1,3}(?:,\d{3}){1,3})(?:\.(\d{1,2})0*)?[元块]?$`)

// parseYuan reads an amount such as 1,280.5 into fen, exactly. An empty one is NULL.
func parseYuan(field, amount string) (sql.NullInt64, error) {
	if amount == "" {
		return sql.NullInt64{}, nil
	}
	parts := yuanPattern.FindStringSubmatch(text.Key(amount))
	if parts == nil {
		return sql.NullInt64{}, action.Invalid("「%s」不是有效的金额。请以元为单位，最多两位小数，如 1280.50。", text.Clip(amount, 30)).In(field)
	}
	fen, err := strconv.ParseInt(strings.ReplaceAll(parts[1], ",", "")+(parts[2] + "00")[:2], 10, 64)
	return sql.NullInt64{Int64: fen, Valid: true}, err
}

func formatYuan(fen sql.NullInt64) string {
	if !fen.Valid {
		return ""
	}
	return fmt.Sprintf("%d.%02d", fen.Int64/100, fen.Int64%100)
}
