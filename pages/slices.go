package pages

import (
	"slices"
)

// those returns the items that fit.
func those[T any](items []T, fits func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !fits(item) })
}
