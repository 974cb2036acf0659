package product

import "slices"

// last returns the last item that fits.
func last[T any](items []T, fits func(T) bool) (item T, found bool) {
	for _, candidate := range slices.Backward(items) {
		if fits(candidate) {
			return candidate, true
		}
	}
	return item, false
}

// where returns the items that fit.
func where[T any](items []T, fits func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !fits(item) })
}

// prefer returns the items that fit, or all of them if none does.
func prefer[T any](items []T, fits func(T) bool) []T {
	if slices.ContainsFunc(items, fits) {
		return where(items, fits)
	}
	return items
}

// each returns the items converted, never nil, so that an empty list is [] in JSON.
func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// without returns the items that are not among the others.
func without[T comparable](items, others []T) []T {
	return where(items, func(item T) bool { return !slices.Contains(others, item) })
}
