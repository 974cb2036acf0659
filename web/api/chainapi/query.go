package chainapi

import (
	"errors"
	"net/url"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/chain"
)

// listInput reads the task API's query parameters. The action checks their values.
func listInput(query url.Values) (in chain.ListInput, err error) {
	get := func(name string) string { return strings.TrimSpace(query.Get(name)) }
	// A client that forgets to escape the + of a time zone sends a space.
	instant := func(name string) string { return strings.ReplaceAll(get(name), " ", "+") }
	in.Filter = chain.Filter{Since: instant("since"), Until: instant("until"), Query: get("q"), Project: get("project")}
	in.Order = strings.ToLower(get("order"))
	for status := range strings.SplitSeq(strings.Join(query["status"], ","), ",") {
		if status = strings.ToLower(strings.TrimSpace(status)); status != "" {
			in.Status = append(in.Status, chain.Status(status))
		}
	}
	if value := get("has_result"); value != "" {
		hasResult, err := strconv.ParseBool(value)
		if err != nil {
			return in, action.Invalid("has_result 应是 true 或 false。").In("has_result")
		}
		in.HasResult = &hasResult
	}
	if value := get("limit"); value != "" {
		// A number too large to hold is clamped like any other.
		if in.Limit, err = strconv.Atoi(value); in.Limit < 1 || errors.Is(err, strconv.ErrSyntax) {
			return in, action.Invalid("limit 应是 1 到 %d 的整数。", action.MaxListLength).In("limit")
		}
	}
	if value := get("offset"); value != "" {
		if in.Offset, err = strconv.Atoi(value); err != nil {
			return in, action.Invalid("offset 应是不小于 0 的整数。").In("offset")
		}
	}
	return in, nil
}
