package pages

import "slices"

// Filter returns the items that fit.
func Filter[T any](items []T, fits func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !fits(item) })
}

// Runs splits a list wherever the key changes.
func Runs[T any](items []T, key func(T) string) (runs [][]T) {
	for i, item := range items {
		if i == 0 || key(item) != key(items[i-1]) {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], item)
	}
	return runs
}
