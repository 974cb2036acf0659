package chainapi

import (
	"errors"
	"net/url"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/chain"
)

// listInput reads the task API's query parameters. The action checks their values.
func listInput(query url.Values) (in chain.ListInput, err error) {
	get := func(name string) string { return strings.TrimSpace(query.Get(name)) }
	// A client that forgets to escape the + of a time zone sends a space.
	instant := func(name string) string { return strings.ReplaceAll(get(name), " ", "+") }
	in.Filter = chain.Filter{Since: instant("since"), Until: instant("until"), Query: get("q"), Project: get("project")}
	in.Order = strings.ToLower(get("order"))
	for status := range strings.SplitSeq(strings.Join(query["status"], ","), ",") {
		status = strings.ToLower(strings.TrimSpace(status))
		if status != "" {
			in.Status = append(in.Status, chain.Status(status))
		}
	}
	if get("has_result") != "" {
		hasResult, err := strconv.ParseBool(get("has_result"))
		if err != nil {
			return in, action.Invalid("has_result 应是 true 或 false。").In("has_result")
		}
		in.HasResult = &hasResult
	}
	if get("limit") != "" {
		// A number too large to hold is clamped like any other.
		in.Limit, err = strconv.Atoi(get("limit"))
		if in.Limit < 1 || errors.Is(err, strconv.ErrSyntax) {
			return in, action.Invalid("limit 应是 1 到 %d 的整数。", action.MaxListLength).In("limit")
		}
	}
	if get("offset") != "" {
		if in.Offset, err = strconv.Atoi(get("offset")); err != nil {
			return in, action.Invalid("offset 应是不小于 0 的整数。").In("offset")
		}
	}
	return in, nil
}
