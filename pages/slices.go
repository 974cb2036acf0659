package pages

import "slices"

// Filter returns the items that fit.
func Filter[T any](items []T, fits func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !fits(item) })
}
