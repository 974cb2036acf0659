// Package seq picks from slices and converts them.
package seq

import "slices"

// Last returns the last item that fits.
func Last[T any](items []T, fits func(T) bool) (item T, found bool) {
	for _, candidate := range slices.Backward(items) {
		if fits(candidate) {
			return candidate, true
		}
	}
	return item, false
}

// Where returns the items that fit.
func Where[T any](items []T, fits func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !fits(item) })
}

// Prefer returns the items that fit, or all of them if none does.
func Prefer[T any](items []T, fits func(T) bool) []T {
	if slices.ContainsFunc(items, fits) {
		return Where(items, fits)
	}
	return items
}

// Map returns the items converted, never nil, so that an empty list is [] in JSON.
func Map[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Without returns the items that are not among the others.
func Without[T comparable](items, others []T) []T {
	return Where(items, func(item T) bool { return !slices.Contains(others, item) })
}
