package main

import (
	"fmt"
	"log"
	"math"
	"slices"
	"strings"
	"time"
)

// quantity is a figure with its unit.
type quantity struct {
	value float64
	// format prints the value.
	format string
}

func (q quantity) String() string { return fmt.Sprintf(q.format, q.value) }

func perSecond(rate float64) quantity { return quantity{rate, "%.0f/s"} }

func millis(d time.Duration) quantity { return quantity{d.Seconds() * 1000, "%.1f ms"} }

func megabytes(bytes int64) quantity { return quantity{float64(bytes) / 1e6, "%.0f MB"} }

func kilobytes(bytes int64) quantity { return quantity{float64(bytes) / 1e3, "%.0f kB"} }

func score(value float64) quantity { return quantity{value, "%.4f"} }

func millimetres(length float64) quantity { return quantity{length, "%.4f mm"} }

// target bounds the ratio of a figure to its yardstick.
type target struct {
	words string
	holds func(ratio float64) bool
}

func atLeast(bound float64) target {
	return target{fmt.Sprint("≥ ", bound), func(ratio float64) bool { return ratio >= bound }}
}

func atMost(bound float64) target {
	return target{fmt.Sprint("≤ ", bound), func(ratio float64) bool { return ratio <= bound }}
}

// table holds the rows so far, in Markdown.
type table []string

func (t *table) add(work string, measured quantity, beside string, yardstick quantity, goal target) {
	ratio, result := measured.value/yardstick.value, "**missed**"
	if goal.holds(ratio) {
		result = "met"
	}
	row := fmt.Sprintf("| %s | %s | %s, %s | %.3f | %s | %s |", work, measured, beside, yardstick, ratio, goal.words, result)
	log.Println(row)
	*t = append(*t, row)
}

func (t *table) String() string {
	return "| Work | Measured | Beside | Ratio | Target | Result |\n|---|---|---|---|---|---|\n" + strings.Join(*t, "\n") + "\n"
}

// percentile returns the shortest of the times that at least the given share of them do not exceed.
func percentile(times []time.Duration, share float64) time.Duration {
	return slices.Sorted(slices.Values(times))[int(math.Ceil(share*float64(len(times))))-1]
}
